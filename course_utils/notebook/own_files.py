"""Bring a teacher's pictures and files along with the chapter that shows them or links to them."""

import copy
import posixpath
import re
import sys
from collections.abc import Callable, Mapping
from html import escape, unescape
from urllib.parse import quote, unquote, urlsplit

from nbformat import NotebookNode

from course_utils import paths

# Each pattern matches code and maths first, so that what looks like a link in them is passed over.
CODE_OR_MATHS = r"(?s)(`+).*?\1|\$\$.*?\$\$"
TARGET = r"\[(?P<words>[^\[\]]*)\]\((?P<to><[^>\n]+>|(?:[^()\s]|\([^()\s]*\))+)(?:\s+\"[^\"]*\")?\)"
TAG_START = r"""(?P<start><(?:img|a|video|audio)\b[^>]*?\s(?:src|href)=["'])"""
PICTURE = re.compile(f"{CODE_OR_MATHS}|!{TARGET}")
LINK = re.compile(f"{CODE_OR_MATHS}|(?<!!){TARGET}")
TAG = re.compile(f"""{CODE_OR_MATHS}|{TAG_START}(?P<to>[^"']+)""")
PAGE = re.compile(r"notebooks/\d\d_[^/]*\.ipynb|(docs|notebooks)/[^/]+\.md|data/README\.md")
DOWNLOAD = re.compile(r"notebooks/(?P<name>[^/]+\.ipynb)")  # A project, or a teacher's own.


def _readdressed(text: str, new_address: Callable[[str], str | None]) -> str:
    """Give pictures and links the addresses that a function finds for them, if it finds any."""

    def rewrite(found: re.Match[str], template: str) -> str:
        if not found["to"]:  # It is code or maths.
            return found[0]
        new = new_address(unescape(found["to"].strip("<>")))
        if not new:
            return found[0]
        parts = found.groupdict()
        return template.format(**parts, new=escape(new), alt=escape(parts.get("words", "")))

    # Alone on its line, an <img> would stop the lines after it from being read as Markdown.
    picture = '<span><img src="{new}" alt="{alt}"></span>'
    text = TAG.sub(lambda found: rewrite(found, "{start}{new}"), text)
    text = PICTURE.sub(lambda found: rewrite(found, picture), text)
    return LINK.sub(lambda found: rewrite(found, '<a href="{new}">{words}</a>'), text)


def _addresses_in(texts: list[str]) -> list[str]:
    """Return the address of every picture and link."""
    addresses: list[str] = []
    for text in texts:
        _readdressed(text, addresses.append)  # It is shown each address, and changes none.
    return addresses


def _project_path(address: str) -> str | None:
    """Return the path in the project that an address in a chapter means, unless it is a page."""
    if re.match(r"[a-zA-Z][\w+.-]+:|//|#", address):
        return None
    path = posixpath.normpath(posixpath.join("notebooks", unquote(urlsplit(address).path)))
    return None if PAGE.fullmatch(path) else path


def _may_publish(path: str) -> bool:
    """Say whether a path leads to a file in the course's own folders that is not hidden."""
    file, root = (paths.ROOT / path).resolve(), paths.ROOT.resolve()
    inside = any(file.is_relative_to(root / name) for name in ("notebooks", "data", "docs"))
    hidden = any(part.startswith(".") for part in path.split("/"))
    return inside and file.is_file() and not hidden and not path.startswith("/")


def _source_with_pictures(cell: NotebookNode) -> str:
    pictures = {
        f"attachment:{name}": f"data:{kind};base64,{''.join(content.split())}"
        for name, forms in cell.attachments.items()
        for kind, content in forms.items()
    }
    return _readdressed(cell.source, lambda address: pictures.get(unquote(address)))


def with_pasted_pictures(notebook: NotebookNode) -> NotebookNode:
    """Return a chapter with each pasted picture written into the text that shows it."""
    notebook = copy.deepcopy(notebook)
    for cell in notebook.cells:
        if "attachments" in cell:
            cell.source = _source_with_pictures(cell)
            del cell["attachments"]
    return notebook


def with_own_files(text: str) -> str:
    """Point a chapter's Markdown at the copies that `own_files` makes, from a page or a deck."""

    def address_of_copy(address: str) -> str | None:
        path = _project_path(address)
        if path and (notebook := DOWNLOAD.fullmatch(path)):
            return f"../downloads/{quote(notebook['name'])}"
        if not path or not _may_publish(path):
            return None
        _, hash_sign, fragment = address.partition("#")
        return f"../files/{quote(path)}{hash_sign}{fragment}"

    return _readdressed(text, address_of_copy)


def _markdown_by_file(chapters: Mapping[str, NotebookNode]) -> dict[str, list[str]]:
    """Return the Markdown in each script of slides and in each chapter."""
    texts = {}
    for script in paths.SLIDES.glob("*.md"):
        if script.stem in chapters or not script.match(paths.CHAPTER_NAME):
            texts[f"slides/{script.name}"] = [script.read_text(encoding="utf-8-sig")]
    for name, worked in chapters.items():
        prose = [cell.source for cell in worked.cells if cell.cell_type == "markdown"]
        texts[f"{name}.ipynb"] = prose
    return texts


def own_files(chapters: Mapping[str, NotebookNode]) -> dict[str, bytes]:
    """Return the files that chapters use, by their paths in the site. Warn of any left out."""
    files = {}
    for name, texts in _markdown_by_file(chapters).items():
        for address in _addresses_in(texts):
            path = _project_path(address)
            if not path or DOWNLOAD.fullmatch(path):
                continue
            if _may_publish(path):
                files[f"files/{path}"] = (paths.ROOT / path).read_bytes()
            else:
                print(
                    f"{name} uses {address}, which the site leaves out. It must be a file in "
                    "notebooks/, data/ or docs/, and not a hidden one.",
                    file=sys.stderr,
                )
    return files
