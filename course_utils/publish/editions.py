"""Derive the learner's edition from the worked chapters, and copy an edition to a folder."""

import copy
import re
import textwrap
from pathlib import Path
from typing import Literal

import nbformat
from nbformat import NotebookNode

from course_utils import paths

Edition = Literal["learner", "worked", "homework"]

SOLUTION = re.compile(
    r"^(?P<indent>[ \t]*)### BEGIN SOLUTION[ \t]*\n(?P<code>.*?)^[ \t]*### END SOLUTION[ \t]*$",
    re.MULTILINE | re.DOTALL,
)
FOLD_START = "<details>\n<summary>Solution</summary>\n\n"


def read_chapter(path: Path) -> NotebookNode:
    """Read a notebook, whatever the machine's locale."""
    return nbformat.reads(path.read_text(encoding="utf-8"), as_version=4)


def chapter_bytes(notebook: NotebookNode) -> bytes:
    """Write a notebook as the same bytes on every system."""
    return f"{nbformat.writes(notebook)}\n".encode()


def tagged(cell: NotebookNode, tag: str) -> bool:
    """Say whether a cell has a tag, such as "hint" or "solution"."""
    return tag in cell.metadata.get("tags", [])


def _blank(solution: re.Match[str]) -> str:
    """Keep the name that a solution assigns, or its `return`, so that the cell still runs."""
    names = re.findall(rf"^{solution['indent']}(\w+) =", solution["code"], re.MULTILINE)
    if re.search(r"^\s*return\b", solution["code"], re.MULTILINE):
        return f"{solution['indent']}# Your code goes here.\n{solution['indent']}return ..."
    return f"{solution['indent']}{f'{names[-1]} = ' if names else ''}...  # Your answer goes here."


def _fold(answer: NotebookNode, explanation: NotebookNode | None) -> NotebookNode:
    """Fold up the solution's code with its explanation, or else with the checker's saved words."""
    code = SOLUTION.sub(lambda solution: solution["code"].rstrip(), answer.source)
    code = textwrap.dedent(re.sub(r"^check\(.*", "", code, flags=re.MULTILINE)).strip()
    if explanation:
        words = re.sub(r"(?s)^\s*<details>.*?</summary>|</details>\s*$", "", explanation.source)
    else:
        words = "".join(output.get("data", {}).get("text/html", "") for output in answer.outputs)
    return nbformat.v4.new_markdown_cell(
        f"{FOLD_START}```python\n{code}\n```\n\n{words.strip()}\n\n</details>",
        id=f"{answer.id[:55]}-fold",
        metadata={"tags": ["solution"], "slideshow": {"slide_type": "skip"}},
    )


def learner_edition(worked: NotebookNode, *, folds: bool = True) -> NotebookNode:
    """Return a chapter with blanks for its solutions and no outputs. Solutions move into folds."""
    notebook = copy.deepcopy(worked)
    cells, notebook.cells = notebook.cells, []
    while cells:
        cell = cells.pop(0)
        added = [cell]
        if cell.cell_type == "code":
            if SOLUTION.search(cell.source):
                explanation = cells.pop(0) if cells and tagged(cells[0], "solution") else None
                added.append(_fold(cell, explanation))
                cell.source = SOLUTION.sub(_blank, cell.source)
            if re.search(r"### (BEGIN|END) SOLUTION", cell.source):
                raise ValueError(
                    "A cell has only one of ### BEGIN SOLUTION and ### END SOLUTION. "
                    f"Add the other. The cell begins: {cell.source.splitlines()[0]}"
                )
            if tagged(cell, "reveal"):  # Its figure's title answers the question above it.
                cell.source = f"# Make your guess, then run this cell.\n{cell.source}"
                cell.metadata.jupyter = {"source_hidden": True}
            cell.outputs, cell.execution_count = [], None
        notebook.cells += [
            each
            for each in added
            if folds or not (tagged(each, "solution") or tagged(each, "hint"))
        ]
    return notebook


def copy_course(folder: Path, edition: Edition = "learner") -> tuple[list[Path], list[Path]]:
    """Copy the chapters and data. Return the files written, and those left as they already were."""
    files = {}
    for chapter in paths.chapters():
        notebook = read_chapter(chapter)
        if edition != "worked":
            notebook = learner_edition(notebook, folds=edition == "learner")
        files[folder / chapter.name] = chapter_bytes(notebook)
    for table in [*sorted(paths.DATA.glob("*.csv")), paths.DATA / "README.md"]:
        files[folder / "data" / table.name] = table.read_bytes()

    written, kept = [], []
    for path, content in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with path.open("xb") as file:
                file.write(content)
            written.append(path)
        except FileExistsError:
            kept.append(path)
    return written, kept
