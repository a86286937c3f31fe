"""Record in a handout what was set, and tell whether this install would mark something else."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from course_utils import paths
from course_utils.classroom.papers import TEST, selection_kind
from course_utils.content.question_bank.selecting import drawn
from course_utils.exercises.answer_keys import key_fingerprint
from course_utils.exercises.catalogue import catalogue, in_bank
from course_utils.exercises.record import Exercise
from course_utils.notebook.stamps import fingerprint

FORMAT = 2  # Format 1 is of a chapter or a project, and has no title, version or seed.
# A selection has this, so that it is not taken for a chapter if it loses its record.
NEEDS_RECORD = "<!-- The questions that were set are recorded in this notebook's metadata. -->"
LONGEST_TITLE = 200
# The fingerprint of each table as the course ships it. A test keeps this true.
SHIPPED_TABLES = Path(__file__).with_name("shipped-tables.json")


@dataclass(frozen=True)
class Handout:
    """What one notebook was when it was set.

    Attributes
    ----------
    exercises : the name, the points and the fingerprint of the right answers, for each in order
    tables : the fingerprint of each table in data/
    set_together : every notebook that was set with it, and itself
    title : a selection's own
    version, seed : for a test, the number of this version, and what draws its numbers
    """

    notebook: str
    exercises: list[tuple[str, float, str]]
    tables: dict[str, str] = field(default_factory=dict)
    class_code: str = ""
    set_together: list[str] = field(default_factory=list)
    title: str = ""
    version: int = 0
    seed: int | None = None

    def saved(self) -> dict[str, Any]:
        """Return the record that a notebook keeps."""
        return json.loads(json.dumps({"format": FORMAT, **asdict(self)}))


@cache
def _shipped() -> dict[str, str]:
    return json.loads(SHIPPED_TABLES.read_bytes())


@cache
def _table_fingerprint(file: Path) -> str:
    return fingerprint(file.read_text("utf-8-sig", "replace")) if file.is_file() else ""


def installed_tables() -> dict[str, str]:
    """Return the fingerprint of each of the course's tables, as this install has it."""
    return {name: _table_fingerprint(paths.DATA / name) for name in _shipped()}


def changed_tables(expected: dict[str, str] | None = None) -> list[str]:
    """Return the tables that are not as `expected`. The default is as the course ships them."""
    installed = installed_tables()
    expected = _shipped() if expected is None else expected
    return [f"data/{name}" for name, was in expected.items() if installed.get(name) != was]


def require_title(title: str) -> None:
    """Refuse a title that a handout could not record."""
    if not title.strip() or len(title) > LONGEST_TITLE:
        raise ValueError(f"Give a --title of 1 to {LONGEST_TITLE} characters.")


def exercise_records(exercises: Iterable[Exercise]) -> list[tuple[str, float, str]]:
    """Return what a handout records of these exercises."""
    return [(each.name, each.points, key_fingerprint(each)) for each in exercises]


def read_handout(saved: Any) -> Handout:
    """Read the record from a notebook's metadata, which a student may have edited."""
    if saved["format"] not in (1, FORMAT):
        raise ValueError("It was set with a later release of the course. Install that release.")
    handout = Handout(
        str(saved["notebook"]),
        [(str(name), float(points), str(key)) for name, points, key in saved["exercises"]],
        {str(name): str(mark) for name, mark in saved["tables"].items()},
        str(saved["class_code"]),
        [str(name) for name in saved["set_together"]],
        str(saved.get("title", ""))[:LONGEST_TITLE],
    )
    if selection_kind(handout.notebook) == TEST:
        return replace(handout, version=int(saved["version"]), seed=int(saved["seed"]))
    return handout


@lru_cache(maxsize=4096)
def _from_bank(name: str, seed: int) -> Exercise | None:
    question = in_bank(name)
    return drawn(question, seed) if question else None


def as_set(name: str, seed: int | None) -> Exercise | None:
    """Return an exercise, or with a test's `seed`, a question of the bank's on those numbers."""
    return catalogue().get(name) if seed is None else _from_bank(name, seed)


def missing_exercise(name: str) -> str:
    """Say that a handout asks an exercise which this install does not have."""
    return f"this install lacks the exercise {name!r} (a teacher's own are in notebooks/exercises/)"


def differences(handout: Handout) -> list[str]:
    """Return each way in which marking here would differ from what was set."""
    found = [f"{table} has changed" for table in changed_tables(handout.tables)]
    for name, points, key in handout.exercises:
        exercise = as_set(name, handout.seed)
        if exercise is None:
            found.append(missing_exercise(name))
        elif exercise.points != points:
            found.append(f"{name!r} had {points:g} points, and now has {exercise.points:g}")
        elif key_fingerprint(exercise) != key:
            found.append(f"the right answer to {name!r} has changed")
    return found
