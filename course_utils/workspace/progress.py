"""Say what a learner has done, from the results that are saved in their notebooks."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from nbformat import NotebookNode

from course_utils import paths
from course_utils.exercises.catalogue import catalogue, label_of, replacement_for
from course_utils.exercises.feedback import RESULT, Feedback
from course_utils.exercises.leftovers import checks_leftover
from course_utils.notebook.cells import CHECK, labels_loaded
from course_utils.notebook.files import plain_text, read_notebook
from course_utils.notebook.stamps import fingerprint, origin
from course_utils.notebook.writing import written_for
from course_utils.workspace.answers import writing_verdicts

DONE = ("correct", "recorded")  # The outcomes that count. Writing is "recorded".
FORMAT_1_DONE = re.compile(r"(?m)^\S ([\w-]+): (?:correct|recorded)\b")
CHAPTER_BEFORE = {"project_1": "06", "project_2": "10", "project_3": "14"}


@dataclass(frozen=True)
class NotebookProgress:
    """A notebook's exercises in order, as those that are done and those that are left.

    Attributes
    ----------
    not_run : those of `left` that have an answer, in a cell with no output
    labels : those of the exercises that a teacher's own have renumbered
    writing : the verdict on each piece of writing, which has no output to show it
    """

    file: str
    done: list[str]
    left: list[str]
    not_run: list[str] = field(default_factory=list)
    labels: dict[str, str] = field(default_factory=dict)
    writing: list[Feedback] = field(default_factory=list)
    damaged: bool = False


def _done_in_format_1(output: NotebookNode) -> list[str]:
    """Read an output of release 0.1.0, which saved a verdict's words and no result."""
    return FORMAT_1_DONE.findall(plain_text(output))


def _done_in(output: NotebookNode) -> list[str]:
    """Return the exercises that an output shows to be done."""
    result = output.get("data", {}).get(RESULT)
    if not isinstance(result, dict):
        return _done_in_format_1(output)
    return [str(result.get("name"))] if result.get("outcome") in DONE else []


def _passed(cells: list[NotebookNode]) -> set[str]:
    """Return the exercises that are shown to be done, unless with another exercise's answer."""
    sources = [cell.source for cell in cells]
    passed: set[str] = set()
    for at, cell in enumerate(cells):
        shown = [name for output in cell.outputs for name in _done_in(output)]
        passed.update(name for name in shown if not checks_leftover(name, sources[: at + 1]))
    return passed


def _answered_but_not_run(cells: list[NotebookNode], handed_out: list[str]) -> set[str]:
    """Return the exercises whose cells the learner has changed, and that have no output."""
    not_run = [cell for cell in cells if not cell.outputs and CHECK.search(cell.source)]
    changed = [cell for cell in not_run if fingerprint(cell.source) not in handed_out]
    return {name for cell in changed for name in CHECK.findall(cell.source)}


def _asked_by(cell: NotebookNode) -> list[str]:
    """Return the exercises that a cell checks, or the one that it takes writing for."""
    if name := written_for(cell.source, cell.metadata):
        return [name]
    return CHECK.findall(cell.source) if cell.cell_type == "code" else []


def read_progress(path: Path) -> NotebookProgress:
    """Return what one of a learner's notebooks shows to be done."""
    try:
        notebook = read_notebook(path)
    except ValueError:
        return NotebookProgress(path.name, done=[], left=[], damaged=True)
    cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
    checked = [name for cell in notebook.cells for name in _asked_by(cell)]
    writing = writing_verdicts(notebook.cells)
    passed = _passed(cells) | {each.name for each in writing if each.outcome in DONE}
    answered = _answered_but_not_run(cells, origin(path.stem, notebook).cells)
    code = "\n".join(cell.source for cell in cells)
    labels = labels_loaded(code)
    carried = labels.keys() & CHECK.findall(code)  # A teacher's, which need not be installed.
    known = [name for name in dict.fromkeys(checked) if name in catalogue() or name in carried]
    asked = [name for name in known if not replacement_for(name, known)]
    done = [name for name in asked if name in passed]
    left = [name for name in asked if name not in passed]
    not_run = [name for name in left if name in answered]
    return NotebookProgress(path.name, done, left, not_run, labels, writing)


def _course_order(path: Path) -> str:
    """Return a key that sorts each project just after the chapter that it follows."""
    for project, chapter in CHAPTER_BEFORE.items():
        if path.name.startswith(project):
            return chapter + path.name
    return path.name


def _tally(notebook: NotebookProgress) -> str:
    if notebook.damaged:
        return "damaged: run course update"
    done, left = len(notebook.done), len(notebook.left)
    tally = f"{done:2} of {done + left:2}  {'#' * done}{'.' * left}"
    if paths.is_optional(Path(notebook.file)):
        tally += "  (optional)"
    if notebook.not_run:
        tally += f"  {len(notebook.not_run)} answered but not run"
    return tally


def _next_step(notebooks: list[NotebookProgress]) -> str:
    for notebook in notebooks:
        if paths.is_optional(Path(notebook.file)):
            continue
        if notebook.damaged:
            return f"Next: run course update, for a fresh {notebook.file}"
        if notebook.not_run:
            return f"Next: open {notebook.file}, and choose Run → Run All Cells"
        if notebook.left:
            name = notebook.left[0]
            label = notebook.labels.get(name) or label_of(name)
            exercise = catalogue().get(name)
            title = f": {exercise.title}" if exercise and exercise.title else ""
            return f"Next: {label}{title}, in {notebook.file}"
    return "You have done every exercise that is not optional."


def progress(folder: Path) -> list[str]:
    """Return a line for each notebook, the verdict on any writing, and then what is next."""
    files = [folder / path.name for path in sorted(paths.notebooks(), key=_course_order)]
    notebooks = [read_progress(file) for file in files if file.exists()]
    width = max(len(notebook.file) for notebook in notebooks)
    lines = [f"{notebook.file:{width}}  {_tally(notebook)}" for notebook in notebooks]
    for notebook in notebooks:
        lines += [f"\nYour writing in {notebook.file}:\n{verdict}" for verdict in notebook.writing]
    return [*lines, f"\n{_next_step(notebooks)}"]
