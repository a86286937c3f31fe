"""The course's questions, under the number of their chapter or project."""

from collections.abc import Iterator
from importlib import import_module
from pkgutil import iter_modules

from course_utils.exercises.record import Exercise


def course_exercises() -> Iterator[Exercise]:
    """Yield the EXERCISES of each chapter, and then of each project, importing them one by one."""
    for module in iter_modules(__path__):
        if module.name.startswith(("chapter", "project", "write")):
            yield from import_module(f"{__name__}.{module.name}").EXERCISES
