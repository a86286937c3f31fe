"""Write the Markdown from which Sphinx makes the pages: chapters, docs and the reference."""

import posixpath
import re
from base64 import b64encode
from collections.abc import Collection, Mapping

from nbformat import NotebookNode

from course_utils import paths
from course_utils.exercises.catalogue import catalogue
from course_utils.notebook.cells import fold
from course_utils.notebook.editions import handed_out, title
from course_utils.notebook.files import notebook_bytes, tagged
from course_utils.notebook.names import defined_by
from course_utils.notebook.outputs import is_figure, output_html
from course_utils.notebook.own_files import with_own_files, with_pasted_pictures
from course_utils.site.answers import form, work_panel
from course_utils.site.wording import for_page

# The sidebar's sections, after the chapters. Any other page in docs/ joins the last.
SECTIONS = {
    "For learners": [
        "notation",
        "reading-tables",
        "troubleshooting",
        "reference",
        "../data/README",
    ],
    "For teachers": [
        "slides",
        "teaching",
        "running-a-class",
        "marking",
        "adding-an-exercise",
        "writing-slides",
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
[The 75-minute lecture](../notebooks/slides/lecture.md) is a deck of its own.

| chapter | slides | notebook |
| --- | --- | --- |
{rows}

## Presenting

| key | does |
| --- | --- |
| Space or Page Down | goes on: moves a figure, shows an answer, or opens the next slide or deck |
| Shift+Space or Page Up | goes back |
| → and ← | go on and back, and leave figures as they are |
| 1, 2, 3, … or Shift+A, B, C, … | picks an option, and shows why it is right or wrong |
| ↑ and ↓ | move a slider, or with Shift the second slider |
| P | plays or pauses a figure that has a Play button |
| 0 | brings back all the options, or puts a figure back as it began |
| S | opens the speaker's view: the notes, what comes next, and a clock |
| J, K and T | scroll the notes down and up, and restart the clock, in the speaker's view |
| F | fills the screen until the deck changes (the browser's own full screen lasts) |
| O | shows all the slides |
| G | goes to a slide by its number |
| B or . | blanks the screen |
| Ctrl+P | prints the deck, or saves it as a PDF, with the answers shown |

A clicker is enough. Its forward button plays a run, or takes a slider through a few stops. Where
there are two sliders, one press sets the first moving and the next stops it, and then the same for
the second.

The speaker's view is a second window, so allow pop-ups if the browser asks. What you do to a slide
in either window shows in both.
"""


def _fence(kind: str, text: str) -> str:
    ticks = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{ticks}{kind}\n{text}\n{ticks}"


def _companions(name: str, learner: NotebookNode) -> tuple[str, str]:
    """Link to the deck and the download. From a folder, a browser will only save a data: link."""
    copy = b64encode(notebook_bytes(learner)).decode()
    swap = f"if (location.protocol == 'file:') href = 'data:application/x-ipynb+json;base64,{copy}'"
    return (
        f'<a href="../slides/{name}.html">Slides</a>',
        f'<a href="../downloads/{name}.ipynb" download="{name}.ipynb" onclick="{swap}">'
        "Download the notebook</a>",
    )


def _chapter(name: str, worked: NotebookNode, learner: NotebookNode) -> str:
    """Lay out the learner's edition with the worked outputs. Any that answers a question folds."""
    saved = {cell.id: cell.get("outputs", []) for cell in worked.cells}
    blocks, names = [], set[str]()
    for cell in with_pasted_pictures(learner).cells:
        if cell.cell_type == "markdown":
            blocks.append(for_page(cell.source))
        elif cell.cell_type == "code" and cell.source.strip() and not tagged(cell, "loader"):
            answer = tagged(cell, "answer")
            shown = "".join(
                output_html(each) for each in saved[cell.id] if is_figure(each) or not answer
            )
            if shown and (answer or tagged(cell, "reveal")):
                shown = fold("What it should look like" if answer else "Show the result", shown)
            if answer:
                shown = form(catalogue()[cell.metadata.exercise], cell.source, names) + shown
            else:
                names |= defined_by(cell)
                blocks.append(_fence("ipython3", for_page(cell.source)))
            blocks.append(_fence("{raw} html", shown) * bool(shown))
    links = f'<p class="companions">{" ".join(_companions(name, learner))}</p>'
    top = f"\n\n{links}\n\n{_fence('{raw} html', work_panel(name, learner))}\n"
    return re.sub(r"(?m)^# .+", lambda heading: heading[0] + top, "\n\n".join(blocks), count=1)


def _slides(learners: Mapping[str, NotebookNode]) -> str:
    rows = [
        [f"[{title(learner)}](../notebooks/{name}.ipynb)", *_companions(name, learner)]
        for name, learner in learners.items()
    ]
    return SLIDES_PAGE.format(rows="\n".join(f"| {' | '.join(row)} |" for row in rows))


def _reference() -> str:
    blocks = ["# Reference"]
    for name, heading in MODULES.items():
        members = _fence("{eval-rst}", f".. automodule:: {name}\n   :members:")
        blocks += [f"## {heading}: `{name}`", members]
    return "\n\n".join(blocks)


def _navigation(pages: Collection[str]) -> str:
    sections = {"Chapters": [page for page in pages if page.startswith("notebooks/")]}
    for caption, names in SECTIONS.items():
        wanted = [posixpath.normpath(f"docs/{name}.md") for name in names]
        sections[caption] = [page for page in wanted if page in pages]
    placed = {"index.md"}.union(*sections.values())
    sections[list(SECTIONS)[-1]] += [page for page in pages if page not in placed]
    return "\n\n".join(
        _fence("{toctree}", f":hidden:\n:caption: {caption}\n\n" + "\n".join(entries))
        for caption, entries in sections.items()
        if entries
    )


def _place(path: str) -> str:
    """Say where a file of the project goes in the site's source."""
    return "index.md" if path == "docs/index.md" else re.sub(r"\.ipynb$", ".md", path)


def _relink(path: str, text: str, present: Collection[str]) -> str:
    """Point links at their new places. One to a script leads to its deck.

    A link to a file that is not on the site keeps its words.
    """

    def moved(link: re.Match[str]) -> str:
        if not link["to"]:
            return link[0]
        target = posixpath.normpath(posixpath.join(posixpath.dirname(path), link["to"]))
        if deck := re.fullmatch(r"notebooks/slides/(\w+)\.md", target):
            up = "../" * _place(path).count("/")
            return f'<a href="{up}slides/{deck[1]}.html">{link["words"]}</a>'
        if target not in present:
            return link["words"]
        return f"{link['image']}[{link['words']}](/{_place(target)}{link['rest']})"

    return CODE_OR_LINK.sub(moved, text)


def sources(chapters: Mapping[str, NotebookNode]) -> dict[str, bytes]:
    """Return Sphinx's source files, and the notebooks that they offer, by their paths."""
    learners = {name: handed_out(worked, "learner") for name, worked in chapters.items()}
    texts = {
        "docs/index.md": "# Where to Open Next",
        "docs/reference.md": _reference(),
        "docs/slides.md": _slides(learners),
        "data/README.md": (paths.DATA / "README.md").read_text(encoding="utf-8"),
    }
    for name, worked in chapters.items():
        texts[f"notebooks/{name}.ipynb"] = with_own_files(_chapter(name, worked, learners[name]))
    others = {f"data/{path.name}": path.read_bytes() for path in paths.DATA.glob("*.csv")}
    others |= {f"downloads/{name}.ipynb": notebook_bytes(each) for name, each in learners.items()}
    for path in sorted(paths.DOCS.glob("*")):
        if path.suffix == ".md":
            texts[f"docs/{path.name}"] = path.read_text(encoding="utf-8")
        elif path.suffix in {".png", ".jpg", ".gif", ".svg"}:
            others[f"docs/{path.name}"] = path.read_bytes()
    present = {*texts, *others}
    pages = {_place(path): _relink(path, text, present) for path, text in texts.items()}
    pages["index.md"] += f"\n\n{_navigation(pages)}"
    return others | {path: f"{text}\n".encode() for path, text in pages.items()}
