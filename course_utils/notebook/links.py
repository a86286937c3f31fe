"""Keep a text free of links to the notebooks that a course leaves out."""

import re
from collections.abc import Callable
from pathlib import Path, PurePosixPath
from urllib.parse import unquote, urlsplit

from nbformat import NotebookNode

from course_utils import paths
from course_utils.notebook.contents import Contents
from course_utils.notebook.own_files import LINK

ANCHOR = re.compile(r"""(?s)<a\s[^>]*?href=["'](?P<to>[^"']+)[^>]*>(?P<words>.*?)</a>""")
NEXT = re.compile(r"(?m)^Next: \[.+\]\((?P<to>[^()\s]+)\)$")  # The line that ends a chapter.
NEEDS = "needs:"  # A cell with the tag "needs:project_1" is left out with that notebook.


def _is_left_out(address: str, contents: Contents) -> bool:
    """Say whether an address leads to a notebook that the course lacks, or to its page or deck."""
    if re.match(r"[a-zA-Z][\w+.-]+:|//", address):
        return False
    file = PurePosixPath(unquote(urlsplit(address.strip("<>")).path))
    if str(file.parent) not in (".", "../notebooks", "../downloads"):
        return False
    is_notebook = file.suffix == ".ipynb" or file.match(f"{paths.CHAPTER_NAME}.html")
    return is_notebook and all(file.stem != path.stem for path in contents.notebooks)


def _link_or_words(link: re.Match[str], contents: Contents) -> str:
    is_dead = link["to"] and _is_left_out(link["to"], contents)  # Code has no "to".
    return link["words"] if is_dead else link[0]


def relinked_html(markup: str, contents: Contents) -> str:
    """Turn each link to a notebook that is left out into its words alone."""
    return ANCHOR.sub(lambda link: _link_or_words(link, contents), markup)


def relinked_markdown(text: str, contents: Contents) -> str:
    """Do the same in Markdown, which may have HTML in it."""
    return relinked_html(LINK.sub(lambda link: _link_or_words(link, contents), text), contents)


def reference_page(path: Path, contents: Contents) -> str:
    """Return a page such as the glossary, as this course has it."""
    return relinked_markdown(path.read_text(encoding="utf-8"), contents)


def _has_its_needs(cell: NotebookNode, contents: Contents) -> bool:
    tags = cell.metadata.get("tags", [])
    needs = [tag.removeprefix(NEEDS) for tag in tags if tag.startswith(NEEDS)]
    names = [path.stem for path in contents.notebooks]
    return all(any(name.startswith(start) for name in names) for start in needs)


def relink(notebook: NotebookNode, contents: Contents, next_line: Callable[[], str]) -> None:
    """Make a notebook lead only to those that the course has.

    `next_line` gives what replaces a closing link whose chapter is left out. That may be nothing.
    """

    def onward(line: re.Match[str]) -> str:
        return next_line() if _is_left_out(line["to"], contents) else line[0]

    cells = []
    for cell in notebook.cells:
        was_empty = not cell.source
        if cell.cell_type == "markdown":
            cell.source = relinked_markdown(NEXT.sub(onward, cell.source), contents)
        if _has_its_needs(cell, contents) and (cell.source or was_empty):
            cells.append(cell)
    notebook.cells = cells
