"""Write the chapters, projects and single exercises that a teacher sets for marks."""

import re
import secrets
from collections.abc import Sequence
from pathlib import Path

from nbformat import NotebookNode, v4

from course_utils.classroom.handouts import (
    NEEDS_RECORD,
    Handout,
    changed_tables,
    exercise_records,
    installed_tables,
)
from course_utils.classroom.single.choosing import Selection, select_exercises
from course_utils.classroom.single.cutting import question_cells
from course_utils.content.franchises import tidied
from course_utils.exercises.catalogue import catalogue
from course_utils.maths.inputs import count
from course_utils.notebook.colab import NO_ADDRESS, address, with_set_up
from course_utils.notebook.editions import (
    asked_in,
    chapter_number,
    edition_of,
    project_number,
    read_chapters,
    read_projects,
)
from course_utils.notebook.files import notebook_bytes, write_new
from course_utils.notebook.sheets import sheet, title_cell
from course_utils.notebook.stamps import STAMP, stamped

HAND_IN = (
    "Your teacher marks what is saved in this notebook, so run each answer's cell again after you "
    "change it. Before you hand it in, choose **Run → Run All Cells**, and then save."
)
HOW = (
    f"**This is homework, worth {{points}}.** {HAND_IN} A choice, and any answer that rests on "
    "one, is recorded with no verdict."
)
RUN_IN_ORDER = (
    "Run the cells in order, from the top. Some prepare the data or a figure for a question."
)
ASK_FOR_ID = (
    "**Type your student id in the cell that starts with `STUDENT`.** Use the id that your "
    "teacher's gradebook has, and not your name."
)
ID_CELL = 'STUDENT = "..."  # Your student id goes between the quotes.'


def _points(names: Sequence[str]) -> str:
    return count(sum(catalogue()[name].points for name in names), "point")


def id_cells() -> list[NotebookNode]:
    """Return the cell that asks for a student's id, and the one in which they type it."""
    asking = v4.new_markdown_cell(ASK_FOR_ID, id="ask-for-id")
    return [asking, v4.new_code_cell(ID_CELL, id="student-id")]


def for_marks(worked: NotebookNode, class_code: str = "") -> NotebookNode:
    """Return a chapter or a project as it is set."""
    notebook = edition_of(worked, "assigned", class_code)
    notebook.cells[0].source += f"\n\n{HOW.format(points=_points(asked_in(notebook)))}"
    asking, typing = id_cells()
    # A project already has a cell for the id.
    notebook.cells[1:1] = [asking] if project_number(worked) else [asking, typing]
    return stamped(with_set_up(notebook), "assigned")


def handout(
    name: str, worked: NotebookNode, class_code: str, set_together: Sequence[str]
) -> NotebookNode:
    """Return a notebook to hand out, with the record of what was set."""
    notebook = for_marks(worked, class_code)
    exercises = exercise_records(catalogue()[each] for each in asked_in(notebook))
    if project_number(worked):
        record = Handout(name, exercises, {}, class_code, sorted(set_together))
    else:
        record = Handout(name, exercises, installed_tables(), "", sorted(set_together))
    notebook.metadata[STAMP]["handout"] = record.saved()
    return notebook


def selection_handout(selection: Selection, set_together: Sequence[str]) -> NotebookNode:
    """Return a notebook of single exercises to hand out, with the record of what was set."""
    how = f"{HOW.format(points=_points(selection.exercises))}\n\n{RUN_IN_ORDER}\n{NEEDS_RECORD}"
    cells = [title_cell(selection.title, how), *id_cells(), *question_cells(selection)]
    notebook = sheet(cells, "assigned")
    record = Handout(
        notebook=selection.name,
        exercises=exercise_records(catalogue()[each] for each in selection.exercises),
        tables=installed_tables(),
        set_together=sorted(set_together),
        title=selection.title,
    )
    notebook.metadata[STAMP]["handout"] = record.saved()
    return notebook


def chosen(chapters: Sequence[int], projects: Sequence[int]) -> dict[str, NotebookNode]:
    """Return the worked notebooks with these numbers by name, or all of them if there are none."""
    worked = read_chapters(outputs=False)
    offered = {f"chapter {chapter_number(w)}": (n, w) for n, w in worked.items()}
    offered |= {f"project {project_number(w)}": (n, w) for n, w in read_projects().items()}
    choices = [*(f"chapter {k}" for k in chapters), *(f"project {k}" for k in projects)] or offered
    if unknown := [choice for choice in choices if choice not in offered]:
        raise ValueError(f"There is no {unknown[0]}. There are: {', '.join(offered)}.")
    return dict(offered[choice] for choice in choices)


def _require_shipped_tables() -> None:
    if changed := changed_tables():
        raise ValueError(
            f"Nothing was written, because you have changed {' and '.join(changed)}. Students who "
            "have the ordinary course would work on other numbers than you mark. Put the course's "
            "table back. Or, if your students install your copy of the course, add --own-data."
        )


def _refuse_repeats(selection: Selection, notebooks: dict[str, NotebookNode]) -> None:
    for worked in notebooks.values():
        if repeated := [name for name in asked_in(worked) if name in selection.exercises]:
            raise ValueError(
                f"{repeated[0]!r} is in chapter {chapter_number(worked)}, which you have set "
                "whole. Leave it out of --exercises."
            )


def assign(
    folder: Path,
    chapters: Sequence[int],
    projects: Sequence[int],
    class_code: str | None,
    own_data: bool = False,
    exercises: Sequence[str] = (),
    title: str | None = None,
) -> list[str]:
    """Write the chosen notebooks, and return what to tell the teacher.

    All that is chosen makes one assignment, in which the single `exercises` share a notebook that
    has the `title`. With nothing chosen, each chapter and project is an assignment of its own.
    """
    class_code = secrets.token_hex(3) if class_code is None else tidied(class_code)
    if not re.fullmatch(r"[\w .-]{1,40}", class_code):
        raise ValueError("Write the class code with 1 to 40 letters, digits, spaces and hyphens.")
    notebooks = {} if exercises and not (chapters or projects) else chosen(chapters, projects)
    uses_tables = exercises or not all(map(project_number, notebooks.values()))
    if uses_tables and not own_data:
        _require_shipped_tables()

    handouts, together = {}, list(notebooks)
    if exercises:
        selection = select_exercises(exercises, title)
        _refuse_repeats(selection, notebooks)
        together.append(selection.name)
        handouts[selection.name] = selection_handout(selection, together)
    for name, worked in notebooks.items():
        set_together = together if chapters or projects else [name]
        handouts[name] = handout(name, worked, class_code, set_together)

    files, said = {}, []
    for name, notebook in handouts.items():
        # A name of its own, so that it never replaces a learner's copy of the chapter.
        files[folder / f"homework_{name}.ipynb"] = notebook_bytes(notebook)
        said.append(f"homework_{name}.ipynb: {_points(asked_in(notebook))}")
    write_new(files)

    if exercises:  # A teacher's own exercise changes the numbers of those after it.
        said.append(f"The single exercises are: {', '.join(selection.exercises)}")
    if any(map(project_number, notebooks.values())):
        said.append(f"The class code is {class_code!r}. It is written in each project.")
    if not address():
        said.append(NO_ADDRESS)
    return [f"Wrote {count(len(files), 'notebook')} to hand out, in {folder}", *said]
