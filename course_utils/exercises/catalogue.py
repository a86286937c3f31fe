"""Find every exercise: the course's own, a teacher's, and those that came inside a notebook."""

import linecache
from base64 import b64decode, b64encode
from collections.abc import Iterable
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from course_utils import paths
from course_utils.exercises import chapters
from course_utils.exercises.record import Exercise

_carried: dict[str, Exercise] = {}


def _listed(names: dict[str, Any], file: str) -> list[Exercise]:
    found = names.get("EXERCISES")
    if not isinstance(found, list) or not all(isinstance(each, Exercise) for each in found):
        raise ValueError(f"{file} needs a list of exercises called EXERCISES.")
    return found


def _defined_by(source: str, file: str) -> list[Exercise]:
    linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
    names: dict[str, Any] = {"__name__": file}
    try:
        exec(compile(source, file, "exec"), names)
    except Exception as error:
        raise ValueError(f"{file} could not be read. {type(error).__name__}: {error}") from error
    return _listed(names, file)


@cache
def added() -> dict[str, list[Exercise]]:
    """Return a teacher's exercises, under the text of the file that defines them."""
    files = sorted(paths.ADDED_EXERCISES.glob("*.py"))
    sources = {file.name: file.read_text(encoding="utf-8-sig") for file in files}
    found = {source: _defined_by(source, name) for name, source in sources.items()}
    for exercise in (each for listed in found.values() for each in listed if not each.chapter):
        raise ValueError(f"Say where {exercise.name!r} is to be asked, as in chapter=3.")
    return found


@cache
def _installed() -> dict[str, Exercise]:
    modules = [
        import_module(f"{chapters.__name__}.{m.name}") for m in iter_modules(chapters.__path__)
    ]
    lists: Iterable[list[Exercise]] = [_listed(vars(m), m.__name__) for m in modules]
    exercises: dict[str, Exercise] = {}
    for exercise in (each for found in [*lists, *added().values()] for each in found):
        if exercises.setdefault(exercise.name, exercise) is not exercise:
            raise ValueError(f"Two exercises are called {exercise.name!r}. Rename the newer one.")
    return exercises


def catalogue() -> dict[str, Exercise]:
    """Return every exercise by name. A notebook's own comes before another of the same name."""
    return _installed() | _carried


def packed(source: str) -> str:
    """Write a file of exercises as one line, in which no answer can be seen by accident."""
    return b64encode(source.encode()).decode()


def load_exercises(line: str) -> None:
    """Make `check` know the exercises that a teacher added. A handed-out notebook calls this."""
    found = _defined_by(b64decode(line).decode(), "The notebook's added exercises")
    _carried.update({exercise.name: exercise for exercise in found})
