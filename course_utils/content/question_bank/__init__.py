"""Short questions on fresh numbers, for tests and for practice. No chapter asks them.

There is a module for each chapter. A question is an ordinary record, whose `remake` takes a seed.
`building.py` says how to write one.
"""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from course_utils.exercises.record import Exercise


@cache
def by_chapter() -> dict[int, list[Exercise]]:
    """Return each chapter's questions, under its number."""
    found = {}
    for module in iter_modules(__path__):
        if module.name.startswith("chapter"):
            values = vars(import_module(f"{__name__}.{module.name}")).values()
            number = int(module.name.removeprefix("chapter"))
            found[number] = [value for value in values if isinstance(value, Exercise)]
    return found


@cache
def bank_questions() -> dict[str, Exercise]:
    """Return every question by name."""
    return {each.name: each for questions in by_chapter().values() for each in questions}
