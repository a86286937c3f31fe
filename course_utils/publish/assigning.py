"""Write the chapters and projects that a teacher sets for marks."""

import re
import secrets
from collections.abc import Sequence
from pathlib import Path

from nbformat import NotebookNode

from course_utils.exercises.catalogue import catalogue
from course_utils.exercises.franchises import tidied
from course_utils.maths.inputs import count
from course_utils.publish.colab import NO_ADDRESS, address, with_set_up
from course_utils.publish.editions import (
    asked_in,
    chapter_number,
    edition_of,
    project_number,
    read_chapters,
    read_projects,
)
from course_utils.publish.files import notebook_bytes, write_whole
from course_utils.publish.stamps import stamped

HOW = (
    "**This is homework, worth {points}.** Your teacher marks what is saved in this notebook, so "
    "run each answer's cell again after you change it. Before you hand it in, choose **Run → Run "
    "All Cells**, and then save. A choice, and any answer that rests on one, is recorded with no "
    "verdict."
)


def _points(notebook: NotebookNode) -> str:
    return count(sum(catalogue()[name].points for name in asked_in(notebook)), "point")


def for_marks(worked: NotebookNode, class_code: str = "") -> NotebookNode:
    """Return a chapter or a project as it is set."""
    notebook = with_set_up(edition_of(worked, "assigned", class_code))
    notebook.cells[0].source += f"\n\n{HOW.format(points=_points(notebook))}"
    return stamped(notebook, "assigned")


def chosen(chapters: Sequence[int], projects: Sequence[int]) -> dict[str, NotebookNode]:
    """Return the worked notebooks with these numbers by name, or all of them if there are none."""
    offered = {f"chapter {chapter_number(w)}": (n, w) for n, w in read_chapters().items()}
    offered |= {f"project {project_number(w)}": (n, w) for n, w in read_projects().items()}
    choices = [*(f"chapter {k}" for k in chapters), *(f"project {k}" for k in projects)] or offered
    for choice in (choice for choice in choices if choice not in offered):
        raise ValueError(f"There is no {choice}. There are: {', '.join(offered)}.")
    return dict(offered[choice] for choice in choices)


def assign(
    folder: Path, chapters: Sequence[int], projects: Sequence[int], class_code: str | None
) -> list[str]:
    """Write the chosen notebooks, or all if none is chosen. Return what to tell the teacher."""
    class_code = secrets.token_hex(3) if class_code is None else tidied(class_code)
    if not re.fullmatch(r"[\w .-]{1,40}", class_code):
        raise ValueError("Write the class code with 1 to 40 letters, digits, spaces and hyphens.")
    files, said = {}, []
    for name, worked in (notebooks := chosen(chapters, projects)).items():
        notebook = for_marks(worked, class_code)
        # A name of its own, so that it never replaces a learner's copy of the chapter.
        files[folder / f"homework_{name}.ipynb"] = notebook_bytes(notebook)
        said.append(f"homework_{name}.ipynb: {_points(notebook)}")
    for path, content in files.items():
        if path.is_symlink() or (path.exists() and path.read_bytes() != content):
            raise ValueError(f"{path} is already there, so nothing was written. Name a new folder.")
    for path, content in files.items():
        write_whole(path, content)
    if any(map(project_number, notebooks.values())):
        said.append(f"The class code is {class_code!r}. It is written in each project.")
    if not address():
        said.append(NO_ADDRESS)
    return [f"Wrote {count(len(files), 'notebook')} to hand out, in {folder}", *said]
