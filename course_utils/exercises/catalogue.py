"""Find every exercise: the course's own, a teacher's, and those that came inside a notebook."""

import linecache
import re
from base64 import b64decode, b64encode
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import chain
from typing import Any

from course_utils import paths
from course_utils.exercises.numbering import exercise_labels
from course_utils.exercises.record import Exercise

# It yields each notebook's chapter number, or None for a project, and its exercises in order.
Source = Callable[[], Iterable[tuple[int | None, Sequence[Exercise]]]]

# It returns, by name, the questions that are kept for tests and practice.
Bank = Callable[[], Mapping[str, Exercise]]

_sources: list[Source] = []
_banks: list[Bank] = []
_carried_labels: dict[str, str] = {}
_carried: dict[str, Exercise] = {}


def _listed(names: dict[str, Any], file: str) -> list[Exercise]:
    found = names.get("EXERCISES")
    if not isinstance(found, list) or not all(isinstance(each, Exercise) for each in found):
        raise ValueError(f"{file} needs a list of exercises called EXERCISES.")
    return found


def defined_by(source: str, file: str) -> list[Exercise]:
    """Run the text of a teacher's file, and return its exercises."""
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
    found = {source: defined_by(source, name) for name, source in sources.items()}
    for exercise in chain(*found.values()):
        if exercise.chapter is None:
            raise ValueError(f"Say where {exercise.name!r} is to be asked, as in chapter=3.")
    return found


def register(source: Source, bank: Bank) -> None:
    """Give the judge a course's questions. Each function is first called when it is needed."""
    _sources.append(source)
    _banks.append(bank)


def in_bank(name: str) -> Exercise | None:
    """Return a question that no notebook of the course asks, and so `catalogue` does not have."""
    return next((bank()[name] for bank in _banks if name in bank()), None)


def _own() -> Iterator[Exercise]:
    for source in _sources:
        for _, exercises in source():
            yield from exercises


@cache
def _first_own(name: str) -> Exercise | None:
    return next((exercise for exercise in _own() if exercise.name == name), None)


@cache
def _installed() -> dict[str, Exercise]:
    exercises: dict[str, Exercise] = {}
    for exercise in chain(_own(), *added().values()):
        if exercises.setdefault(exercise.name, exercise) is not exercise:
            raise ValueError(f"Two exercises are called {exercise.name!r}. Rename the newer one.")
    return exercises


def catalogue() -> dict[str, Exercise]:
    """Return every exercise by name. A notebook's own comes before another of the same name."""
    return _installed() | _carried


def standard_name(typed: object) -> str:
    """Return an exercise's name in lower case and with hyphens, however it was typed."""
    return re.sub(r"[\s_]+", "-", str(typed).strip().lower())


def find(name: str) -> Exercise | None:
    """Look in the catalogue and then in the bank, without loading the chapters that come later."""
    return _carried.get(name) or _first_own(name) or _installed().get(name) or in_bank(name)


def replacement_for(name: str, asked: Collection[str | None]) -> str | None:
    """Return the one of some exercises that is `asked` in the place of an earlier one, if any."""
    for exercise in catalogue().values():
        if exercise.name in asked and name in exercise.replaces:
            return exercise.name
    return None


@cache
def own_label(name: str) -> str | None:
    """Return the label that one of the course's exercises has when a teacher has added none."""
    for source in _sources:
        for chapter, exercises in source():
            replaced = {earlier for each in exercises for earlier in each.replaces}
            asked = [each for each in exercises if each.name not in replaced]
            if label := exercise_labels(asked, chapter).get(name):
                return label
    return None


@cache
def own_chapter(name: str) -> int | None:
    """Return the number of the chapter that asks one of the course's exercises, if one does."""
    for source in _sources:
        for chapter, exercises in source():
            if any(each.name == name for each in exercises):
                return chapter
    return None


def label_of(name: str) -> str:
    """Return what an exercise's heading calls it, such as "Exercise 5.3", or else its name."""
    if label := _carried_labels.get(name) or own_label(name):
        return label
    question = in_bank(name)
    return question.title if question else name


def use_labels(labels: Mapping[str, str]) -> None:
    """Take the labels of a notebook or a page, where a teacher's exercises change the numbers."""
    _carried_labels.update(labels)


def packed(source: str) -> str:
    """Write a file of exercises as one line, in which no answer can be seen by accident."""
    return b64encode(source.encode()).decode()


def load_exercises(line: str, labels: Mapping[str, str] | None = None) -> None:
    """Make `check` know the exercises that a teacher added. A handed-out notebook calls this."""
    found = defined_by(b64decode(line).decode(), "The notebook's added exercises")
    _carried.update({exercise.name: exercise for exercise in found})
    use_labels(labels or {})
