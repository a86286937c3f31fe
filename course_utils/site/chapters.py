"""Write a chapter's page in Markdown: the learner's edition, with forms and saved results."""

import re
from base64 import b64encode
from collections.abc import Set
from dataclasses import dataclass, field

from nbformat import NotebookNode

from course_utils.exercises.catalogue import catalogue
from course_utils.exercises.dependencies import Cell, libraries_needed, parts_needed
from course_utils.notebook.cells import fold
from course_utils.notebook.files import notebook_bytes, tagged
from course_utils.notebook.guesses import GUESS_FIRST
from course_utils.notebook.outputs import is_figure, output_html
from course_utils.notebook.own_files import with_pasted_pictures
from course_utils.site.answers import cell_form, form, form_without, libraries_for, work_panel
from course_utils.site.notebooks import KERNEL, open_link

# A paragraph for the notebook, and directly below it a comment with the words for the page.
TWO_WORDINGS = re.compile(r"(?m)^(?:.+\n)+?<!-- On the website:(?P<page>(?s:.*?))-->")


def for_page(text: str) -> str:
    """Return a cell's text as a page should have it."""
    text = text.replace(GUESS_FIRST, "# Guess, then open the result.")
    return TWO_WORDINGS.sub(lambda passage: passage["page"].strip(), text)


def fence(kind: str, text: str) -> str:
    """Put text in a fence that is longer than any run of backticks inside it."""
    longest_run = max((len(run) for run in re.findall("`+", text)), default=0)
    ticks = "`" * max(3, longest_run + 1)
    return f"{ticks}{kind}\n{text}\n{ticks}"


def raw_html(markup: str) -> str:
    """Pass HTML through Sphinx unchanged."""
    return fence("{raw} html", markup) if markup else ""


def deck_and_download_links(name: str, learner: NotebookNode) -> tuple[str, str]:
    """Link to the deck and the download. From a folder, a browser will only save a data: link."""
    copy = b64encode(notebook_bytes(learner)).decode()
    swap = f"if (location.protocol == 'file:') href = 'data:application/x-ipynb+json;base64,{copy}'"
    return (
        f'<a href="../slides/{name}.html">Slides</a>',
        f'<a href="../downloads/{name}.ipynb" download="{name}.ipynb" onclick="{swap}">'
        "Download the blank notebook</a>",
    )


def _results_html(cell: NotebookNode, outputs: list[NotebookNode]) -> str:
    """Return what a cell shows, folded if the reader is to guess it first."""
    markup = "".join(output_html(output) for output in outputs)
    if markup and tagged(cell, "reveal"):
        return fold("Show the result", markup)
    return markup


def _is_shown_code(cell: NotebookNode) -> bool:
    return cell.cell_type == "code" and bool(cell.source.strip()) and not tagged(cell, "loader")


def _code_markdown(cell: NotebookNode) -> str:
    """Return a cell's code, folded if the notebook has it collapsed."""
    code = fence("ipython3", for_page(cell.source))
    if cell.metadata.get("jupyter", {}).get("source_hidden"):
        return fold("Show the code (optional)", code)
    return code


def _is_editable(cell: NotebookNode) -> bool:
    return tagged(cell, "editable") or tagged(cell, "parameters")


@dataclass
class _Body:
    """Lays out a chapter's cells in order. `above` has the code so far, with the solutions."""

    worked: dict[str, NotebookNode]
    available: Set[str]
    above: list[Cell] = field(default_factory=list)

    def blocks(self, cell: NotebookNode) -> list[str]:
        """Return the Markdown for the next cell of the learner's edition."""
        if tagged(cell, "answer"):
            return [raw_html(self._answer(cell))]
        if cell.cell_type == "markdown":
            return [for_page(cell.source)]
        if not _is_shown_code(cell):
            return []
        blocks = self._code(cell)
        self.above.append(Cell(cell.source, f"cell-{cell.id}" if _is_editable(cell) else ""))
        return blocks

    def _answer(self, cell: NotebookNode) -> str:
        """Return an exercise's form, and then any figure that its solution draws, folded."""
        exercise, worked = catalogue()[cell.metadata.exercise], self.worked[cell.id]
        libraries = libraries_for(exercise, self.above)
        if missing := libraries - self.available:
            markup = form_without(exercise, cell.source, missing)
        else:
            markup = form(exercise, cell.source, libraries)
        if worked.cell_type == "code":
            self.above.append(Cell(worked.source, exercise.name))
        figures = "".join(output_html(out) for out in worked.get("outputs", []) if is_figure(out))
        return markup + (fold("What it should look like", figures) if figures else "")

    def _code(self, cell: NotebookNode) -> list[str]:
        """Return a cell and its results. One that rests on the learner's work can be run."""
        outputs, editable = self.worked[cell.id].outputs, _is_editable(cell)
        if not editable and not any(p.cell.name for p in parts_needed(cell.source, self.above)):
            return [_code_markdown(cell), raw_html(_results_html(cell, outputs))]
        libraries = libraries_needed(cell.source, self.above)
        can_run = libraries <= self.available
        blocks = [] if editable and can_run else [_code_markdown(cell)]
        if can_run:
            blocks.append(raw_html(cell_form(cell, libraries, editable=editable)))
        if results := "".join(map(output_html, outputs)):
            whose = "before any change" if editable else "with the course's own answers"
            blocks.append(raw_html(fold(f"Show the result {whose}", results)))
        return blocks


def chapter_page(
    name: str, worked: NotebookNode, learner: NotebookNode, libraries: Set[str]
) -> str:
    """Return a chapter, with its links and the panel of the learner's work under its title.

    `libraries` has those that the site's Python can import.
    """
    body = _Body({cell.id: cell for cell in worked.cells}, libraries)
    cells = with_pasted_pictures(learner).cells
    text = "\n\n".join(block for cell in cells for block in body.blocks(cell))
    opening = [open_link(name, "Open as a notebook", up="../")] if KERNEL in libraries else []
    companions = " ".join([*opening, *deck_and_download_links(name, learner)])
    links = f'<p class="companions">{companions}</p>'
    under_title = f"\n\n{links}\n\n{raw_html(work_panel(name, learner))}\n"
    return re.sub(r"(?m)^# .+", lambda heading: heading[0] + under_title, text, count=1)
