"""The course's questions, in one folder for each chapter and project.

In a folder, each exercise has a file with the name that `check` uses: "one-step" is in one_step.py.
The quiz is in quiz.py, and what several of the exercises use is in shared.py. What several chapters
use is in a module beside the folders, since a chapter never imports another.
"""

from collections.abc import Iterator
from importlib import import_module
from pkgutil import iter_modules

from course_utils.exercises.record import Exercise


def course_exercises() -> Iterator[tuple[int | None, list[Exercise]]]:
    """Yield each chapter's number, or None for a project, and its EXERCISES, one at a time."""
    for module in iter_modules(__path__):
        if module.name.startswith(("chapter", "project")):
            is_chapter = module.name.startswith("chapter")
            number = int(module.name.removeprefix("chapter")) if is_chapter else None
            yield number, import_module(f"{__name__}.{module.name}").EXERCISES
