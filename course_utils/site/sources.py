"""Write the Markdown from which Sphinx makes the pages: chapters, docs and the reference."""

import posixpath
import re
from collections.abc import Collection, Mapping, Set
from pathlib import Path
from urllib.parse import quote, unquote

from nbformat import NotebookNode

from course_utils import paths
from course_utils.notebook.companions import companions
from course_utils.notebook.contents import Contents, summary, whole_course
from course_utils.notebook.editions import title
from course_utils.notebook.own_files import with_own_files
from course_utils.site.chapters import chapter_page, deck_and_download_links, fence, raw_html
from course_utils.site.notebooks import KERNEL, REMINDER, YOUR_WORK, file_list, notebook_list
from course_utils.site.practice import practice_area
from course_utils.slides.decks import KEYS

# The sidebar's sections, after the chapters. Any other page in docs/ joins the last.
SECTIONS = {
    "For learners": [
        "practice",
        "../notebooks/glossary",
        "../notebooks/notation",
        "reading-tables",
        "troubleshooting",
        "accessibility",
        "reference",
        "../data/README",
    ],
    "For teachers": [
        "slides",
        "teaching",
        "running-a-class",
        "website",
        "marking",
        "tests",
        "your-own-course",
        "adding-an-exercise",
        "writing-slides",
        "taking-updates",
    ],
    "The project": ["contributing", "speed"],
}
MODULES = {
    "course_utils": "Data, maths and checks",
    "course_utils.plots": "Still figures",
    "course_utils.explore": "Explorers",
    "course_utils.exercises": "Writing exercises",
}
CODE_OR_LINK = re.compile(
    r"(?s)(`+).*?\1|(?P<image>!?)\[(?P<words>[^\]]*)\]\((?!\w+:|#)(?P<to>[^)#\s]+)(?P<rest>[^)]*)\)"
)
SLIDES_PAGE = """\
# Slides and downloads

Each chapter has a deck of slides, and a notebook with its exercises left blank. The notebooks run
wherever the course is installed.
{lecture}

| chapter | slides | notebook |
| --- | --- | --- |
{rows}

## Presenting

{keys}

A clicker is enough. Its forward button takes a figure to each value that the slide or its notes ask
about. A figure with a Play button plays up to each of them, and waits there.

The speaker's view is a second window, so allow pop-ups if the browser asks. What you do to a slide
in either window shows in both.
"""
LECTURE = "[The 75-minute lecture](../notebooks/slides/lecture.md) is a deck of its own."


def _slides_page(learners: Mapping[str, NotebookNode], decks: Collection[str]) -> str:
    rows = []
    for name, learner in learners.items():
        deck, download = deck_and_download_links(name, learner)
        rows.append(f"| [{title(learner)}](../notebooks/{name}.ipynb) | {deck} | {download} |")
    lecture = LECTURE if "lecture" in decks else ""
    return SLIDES_PAGE.format(rows="\n".join(rows), lecture=lecture, keys=KEYS)


def _reference_page() -> str:
    blocks = ["# Reference"]
    for name, heading in MODULES.items():
        members = fence("{eval-rst}", f".. automodule:: {name}\n   :members:")
        blocks += [f"## {heading}: `{name}`", members]
    return "\n\n".join(blocks)


def _sidebar_sections(pages: Collection[str]) -> dict[str, list[str]]:
    """Return the pages under each caption of the sidebar."""
    sections = {"Chapters": [page for page in pages if re.match(r"notebooks/\d", page)]}
    for caption, names in SECTIONS.items():
        wanted = [posixpath.normpath(f"docs/{name}.md") for name in names]
        sections[caption] = [page for page in wanted if page in pages]
    placed = {"index.md"}.union(*sections.values())
    last_caption = list(SECTIONS)[-1]
    sections[last_caption] += [page for page in pages if page not in placed]
    return sections


def _navigation(pages: Collection[str]) -> str:
    return "\n\n".join(
        fence("{toctree}", f":hidden:\n:caption: {caption}\n\n" + "\n".join(entries))
        for caption, entries in _sidebar_sections(pages).items()
        if entries
    )


def _source_path(path: str) -> str:
    """Say where a file of the project goes in the site's source."""
    return "index.md" if path == "docs/index.md" else re.sub(r"\.ipynb$", ".md", path)


def _page_anchor(rest: str) -> str:
    """Respell the end of a link to a notebook's heading, from Jupyter's way to Sphinx's."""
    return re.sub(r"^#(\S+)", lambda to: "#" + re.sub(r"[^\w-]", "", unquote(to[1]).lower()), rest)


def _relink(path: str, text: str, present: Collection[str], elsewhere: Mapping[str, str]) -> str:
    """Point links at their new places.

    A link to a file that is not on the site keeps its words. `elsewhere` has the address of each
    file that is there but is not a page: a script's deck, or a notebook's download.
    """

    def moved(link: re.Match[str]) -> str:
        if not link["to"]:  # It is code.
            return link[0]
        target = posixpath.normpath(posixpath.join(posixpath.dirname(path), unquote(link["to"])))
        if target in elsewhere:
            up = "../" * _source_path(path).count("/")
            return f'<a href="{up}{quote(elsewhere[target])}">{link["words"]}</a>'
        if target not in present:
            return link["words"]
        rest = _page_anchor(link["rest"]) if target.endswith(".ipynb") else link["rest"]
        return f"{link['image']}[{link['words']}](/{_source_path(target)}{rest})"

    return CODE_OR_LINK.sub(moved, text)


def _with_chosen_chapters(
    text: str, learners: Mapping[str, NotebookNode], contents: Contents
) -> str:
    """If any notebook is left out, list the chapters in place of the whole course's overview."""
    has = summary(contents)
    if not has:
        return text
    before, _, after = text.split("<!-- overview -->")
    links = [
        f"- [{title(learners[path.stem])}](/notebooks/{path.stem}.md)" for path in contents.chapters
    ]
    note = f"{has} Any others that these pages mention are not part of it."
    return "\n".join([before, note, "", *links, after])


def _front_page(
    text: str, learners: Mapping[str, NotebookNode], contents: Contents, can_open: bool
) -> str:
    """Fill the places that docs/index.md marks. A section whose place is left empty is dropped."""

    def listing(originals: list[Path]) -> str:
        notebooks = {path.stem: learners[path.stem] for path in originals if path.stem in learners}
        return notebook_list(notebooks, can_open=can_open) if notebooks else ""

    parts = {
        "continue": f'<p id="continue"></p>{REMINDER}',
        "projects": listing(contents.projects),
        "own notebooks": listing(contents.own) + file_list(companions(contents)),
        "your work": YOUR_WORK,
    }
    sections = re.split(r"(?m)^(?=## )", _with_chosen_chapters(text, learners, contents))
    for place, markup in parts.items():
        marker = f"<!-- {place} -->"
        sections = [each for each in sections if markup or marker not in each]
        sections = [each.replace(marker, raw_html(markup)) for each in sections]
    return "".join(sections)


def sources(
    chapters: Mapping[str, NotebookNode],
    learners: Mapping[str, NotebookNode],
    libraries: Set[str],
    contents: Contents | None = None,
    decks: Collection[str] = (),
) -> dict[str, bytes]:
    """Return Sphinx's source files by their paths.

    `learners` has the learner's edition of each notebook in `contents`. `libraries` has those that
    the site's Python can import, and `decks` names the site's decks.
    """
    texts = {
        "docs/index.md": "# Where to Open Next",
        "docs/reference.md": _reference_page(),
        "docs/slides.md": _slides_page({name: learners[name] for name in chapters}, decks),
        "data/README.md": (paths.DATA / "README.md").read_text(encoding="utf-8"),
    }
    for path in paths.reference_pages():
        texts[f"notebooks/{path.name}"] = path.read_text(encoding="utf-8")
    for name, worked in chapters.items():
        page = chapter_page(name, worked, learners[name], libraries)
        texts[f"notebooks/{name}.ipynb"] = with_own_files(page)
    others = {f"data/{path.name}": path.read_bytes() for path in paths.DATA.glob("*.csv")}
    practice = raw_html(practice_area(chapters))
    for path in sorted(paths.DOCS.glob("*")):
        if path.suffix == ".md":
            text = path.read_text(encoding="utf-8")
            texts[f"docs/{path.name}"] = text.replace("<!-- practice -->", practice)
        elif path.suffix in {".png", ".jpg", ".gif", ".svg"}:
            others[f"docs/{path.name}"] = path.read_bytes()
    present = {*texts, *others}
    elsewhere = {f"notebooks/slides/{name}.md": f"slides/{name}.html" for name in decks}
    for name in learners.keys() - chapters.keys():
        elsewhere[f"notebooks/{name}.ipynb"] = f"downloads/{name}.ipynb"
    pages = {
        _source_path(path): _relink(path, text, present, elsewhere) for path, text in texts.items()
    }
    contents = contents or whole_course()
    front_page = _front_page(pages["index.md"], learners, contents, KERNEL in libraries)
    pages["index.md"] = f"{front_page}\n\n{_navigation(pages)}"
    return others | {path: f"{text}\n".encode() for path, text in pages.items()}
