"""Say what a learner has done, from the results that are saved in their notebooks."""

import re
from dataclasses import dataclass
from pathlib import Path

from nbformat import NotebookNode

from course_utils import paths
from course_utils.exercises.catalogue import catalogue
from course_utils.exercises.feedback import RESULT
from course_utils.notebook.cells import CHECK
from course_utils.notebook.files import plain_text, read_notebook

DONE = ("correct", "recorded")  # The outcomes that count. Writing is "recorded".
FORMAT_1_DONE = re.compile(r"(?m)^\S ([\w-]+): (?:correct|recorded)\b")
CHAPTER_BEFORE = {"project_1": "06", "project_2": "10", "project_3": "14"}


@dataclass(frozen=True)
class NotebookProgress:
    """A notebook's exercises in order, as those that are done and those that are left."""

    file: str
    done: list[str]
    left: list[str]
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


def _read_progress(path: Path) -> NotebookProgress:
    try:
        notebook = read_notebook(path)
    except ValueError:
        return NotebookProgress(path.name, done=[], left=[], damaged=True)
    checked, passed = [], set()
    for cell in notebook.cells:
        if cell.cell_type == "code":
            checked += CHECK.findall(cell.source)
            for output in cell.outputs:
                passed.update(_done_in(output))
    asked = [name for name in dict.fromkeys(checked) if name in catalogue()]  # Each one once.
    done = [name for name in asked if name in passed]
    left = [name for name in asked if name not in passed]
    return NotebookProgress(path.name, done, left)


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
    return f"{done:2} of {done + left:2}  {'#' * done}{'.' * left}"


def _next_step(notebooks: list[NotebookProgress]) -> str:
    for notebook in notebooks:
        if notebook.damaged:
            return f"Next: run course update, for a fresh {notebook.file}"
        if notebook.left:
            exercise = catalogue()[notebook.left[0]]
            return f"Next: {exercise.title or 'a question'} ({exercise.name}), in {notebook.file}"
    return "You have done every exercise in this folder."


def progress(folder: Path) -> list[str]:
    """Return a line for each notebook, and then what is next."""
    files = [folder / path.name for path in sorted(paths.notebooks(), key=_course_order)]
    notebooks = [_read_progress(file) for file in files if file.exists()]
    width = max(len(notebook.file) for notebook in notebooks)
    lines = [f"{notebook.file:{width}}  {_tally(notebook)}" for notebook in notebooks]
    return [*lines, f"\n{_next_step(notebooks)}"]
