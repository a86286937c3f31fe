"""Derive each edition of a chapter from its notebook and the exercise records."""

import copy
import re
from collections import Counter

from nbformat import NotebookNode, v4

from course_utils import paths
from course_utils.exercises.catalogue import catalogue
from course_utils.exercises.record import Exercise
from course_utils.notebook.cells import Edition, Place, exercise_cells, identity_code
from course_utils.notebook.colab import with_set_up
from course_utils.notebook.files import read_notebook, tagged
from course_utils.notebook.guesses import hide_answers, remove_answers
from course_utils.notebook.stamps import stamped


def _numbered(notebook: NotebookNode, word: str) -> int:
    first = "".join(cell.source for cell in notebook.cells[:1])
    return int(found[1]) if (found := re.match(rf"# {word}(\d+)\. ", first)) else 0


def chapter_number(notebook: NotebookNode) -> int:
    """Return the number in a chapter's title, or 0 for any other notebook."""
    return _numbered(notebook, "")


def project_number(notebook: NotebookNode) -> int:
    """Return the number in a project's title, or 0 for any other notebook."""
    return _numbered(notebook, "Project ")


def title(notebook: NotebookNode) -> str:
    """Return a chapter's first heading."""
    prose = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    heading = re.search(r"(?m)^# (.+)", prose)
    return heading[1] if heading else "Untitled"


def _place(exercise: Exercise, cells: list[NotebookNode]) -> int:
    """Return where a new exercise goes: before the heading that follows its section."""
    headings = {
        heading[1].strip().casefold(): at
        for at, cell in enumerate(cells)
        if cell.cell_type == "markdown" and (heading := re.match(r"## (.+)", cell.source))
    }
    section = exercise.after or {"quiz": "Quiz", "recall": "From memory"}.get(exercise.role)
    if not section or (not exercise.after and section.casefold() not in headings):
        first = min(headings.values(), default=len(cells))
        return first if exercise.role == "recall" else headings.get("quiz", len(cells))
    if section.casefold() not in headings:
        raise ValueError(
            f"{exercise.name!r} is to come after {section!r}, but chapter {exercise.chapter} has "
            f"no such heading. Give after= one of: {'; '.join(headings)}."
        )
    later = [at for at in headings.values() if at > headings[section.casefold()]]
    return min(later, default=len(cells))


def _with_every_exercise(notebook: NotebookNode) -> list[NotebookNode]:
    """Return the cells, with one to stand for each exercise that belongs here and has none."""
    cells, number = list(notebook.cells), chapter_number(notebook)
    present = {cell.metadata.get("exercise") for cell in cells}
    for exercise in catalogue().values():
        if exercise.chapter == number and exercise.name not in present:
            marker = v4.new_markdown_cell(metadata={"exercise": exercise.name})
            cells.insert(_place(exercise, cells), marker)
    return cells


def _unrun(cell: NotebookNode) -> NotebookNode:
    if cell.cell_type == "code":
        if tagged(cell, "answer"):  # An error in it is not to stop Run All.
            cell.metadata.tags.append("raises-exception")
        cell.outputs, cell.execution_count = [], None
    return cell


def edition_of(saved: NotebookNode, edition: Edition, class_code: str = "") -> NotebookNode:
    """Return a chapter or a project with its exercises as their records now have them.

    Only the worked edition has outputs, and it keeps those of every cell that has not changed.
    """
    notebook, exercises, number = copy.deepcopy(saved), catalogue(), chapter_number(saved)
    place = Place(edition, number, project_number(saved))
    unchanged = {(cell.get("id"), cell.source): cell for cell in notebook.cells}
    cells, asked, roles = [], set(), Counter[str]()
    for cell in _with_every_exercise(notebook):
        name = cell.metadata.get("exercise")
        if name is None:
            if "### BEGIN SOLUTION" in cell.source:
                raise ValueError(
                    f"A cell in chapter {number} has its solution between ### markers, and would "
                    "be handed out as it is. Move it into a record, as docs/adding-an-exercise.md "
                    f"says. The cell ends: {cell.source.splitlines()[-1]}"
                )
            if tagged(cell, "identity"):
                cell.source = identity_code(place, class_code)
            cells.append(cell)
        elif name in exercises and name not in asked and exercises[name].chapter in (None, number):
            asked.add(name)
            roles[role := exercises[name].role] += 1
            for new in exercise_cells(exercises[name], place, roles[role]):
                old = unchanged.get((new.id, new.source), {})
                new.update({key: old[key] for key in ("outputs", "execution_count") if key in old})
                cells.append(new)
    if edition != "worked":
        cells = (hide_answers if place.helped else remove_answers)([*map(_unrun, cells)])
    notebook.cells = cells
    return notebook


def asked_in(notebook: NotebookNode) -> tuple[str, ...]:
    """Return the names of an edition's exercises, in order."""
    return tuple(cell.metadata.exercise for cell in notebook.cells if tagged(cell, "answer"))


def require_chapters() -> None:
    """Refuse an exercise that would be asked nowhere."""
    numbers = {None, *(int(re.findall(r"\d+", path.name)[0]) for path in paths.chapters())}
    for exercise in (each for each in catalogue().values() if each.chapter not in numbers):
        raise ValueError(
            f"{exercise.name!r} is for chapter {exercise.chapter!r}, and there is none."
        )


def read_chapters() -> dict[str, NotebookNode]:
    """Return the worked edition of every chapter, by its file's name without the ending."""
    require_chapters()
    return {path.stem: edition_of(read_notebook(path), "worked") for path in paths.chapters()}


def read_projects() -> dict[str, NotebookNode]:
    """Return the worked edition of every project, by its file's name without the ending."""
    return {path.stem: edition_of(read_notebook(path), "worked") for path in paths.projects()}


def handed_out(worked: NotebookNode, edition: Edition) -> NotebookNode:
    """Return an edition for someone to work in, stamped so that it can be updated later."""
    return stamped(with_set_up(edition_of(worked, edition)), edition)
