"""The exercises. Each module here has a dict called EXERCISES, and is found automatically."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from course_utils.exercises.answers import Choice, Number
from course_utils.exercises.functions import Function

Exercise = Choice | Number | Function


@cache
def catalogue() -> dict[str, Exercise]:
    """Return every exercise by name."""
    exercises: dict[str, Exercise] = {}
    for module in iter_modules(__path__):
        found = import_module(f"{__name__}.{module.name}").EXERCISES
        for name in found.keys() & exercises.keys():
            raise ValueError(f"{module.name} reuses the exercise name {name!r}. Choose another.")
        exercises |= found
    return exercises
