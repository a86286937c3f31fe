"""A simulated franchise for each learner and project, drawn from their name or id."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import Any, ClassVar, Self

from course_utils.content.franchises.draws import Draws
from course_utils.content.franchises.withheld import Withheld
from course_utils.exercises.record import Exercise, Kind, OwnData, from_data
from course_utils.maths.inputs import Array

PROJECTS = (1, 2, 3)
EXAMPLE = "example"
VERSION = 1  # Of the way in which data is drawn. A new way needs new projects.


@cache
def _scratch() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="franchise-")


@dataclass(frozen=True, eq=False, repr=False)
class Truth:
    """What the questions know about a franchise, and its learner has to work out.

    Attributes
    ----------
    x, y : the two columns of the table of towns
    choice : the name of the choice on which a project's later questions depend, if there is one
    """

    x: Array
    y: Array
    choice: ClassVar[str]

    def alternatives(self) -> Sequence[Self]:
        """Return it as it would be if each option of that choice, in turn, were the right one."""
        raise NotImplementedError


@dataclass(frozen=True, eq=False, repr=False)
class Franchise(OwnData):
    """Whose franchise it is. Each project's kind adds what its learner is told.

    A notebook offers the learner every public name here, so answers belong in the `Truth`.
    """

    _truth: Truth = field(kw_only=True)
    _marking: bool = field(default=False, kw_only=True)

    def csv_text(self) -> str:
        """Return the table of towns, as its file has it."""
        raise NotImplementedError

    def brief(self) -> str:
        """Return what the learner is told: the units, the offers and so on."""
        raise NotImplementedError

    @cached_property
    def csv_file(self) -> Path:
        """The table of towns, as a file that lasts for as long as this Python does."""
        file = Path(mkdtemp(dir=_scratch().name), "towns.csv")
        file.write_text(self.csv_text(), encoding="utf-8")
        return file

    def __repr__(self) -> str:
        whose = f'This simulated franchise belongs to "{self.student}".'
        if self.student == EXAMPLE:
            whose = "This is the EXAMPLE franchise. For your own, type your name or id above."
        return f"{whose}\n\n{self.brief()}"


def tidied(words: object) -> str:
    """Write an id or a class code so that capitals and spacing make no difference."""
    return " ".join(unicodedata.normalize("NFKC", str(words)).casefold().split()).strip(". ")


@lru_cache(maxsize=64)
def _drawn(project: int, student: str, class_code: str) -> Franchise:
    draws = Draws(VERSION, project, student, class_code)
    return import_module(f"{__name__}.project{project}").draw(draws, student, class_code)


def my_franchise(project: int, student: object, class_code: str = "") -> Any:
    """Return your own franchise for a project. The same name or id always gives the same one.

    Capitals and spacing do not matter. With no name, you get the worked example's franchise.

    Examples
    --------
    >>> my_franchise(1, "A. Learner").csv_text() == my_franchise(1, " a.  learner").csv_text()
    True
    """
    if project not in PROJECTS:
        raise ValueError(f"There is no project {project!r}. Give one of {PROJECTS}.")
    name = "" if student in (..., None) else tidied(student)
    return _drawn(project, name or EXAMPLE, tidied(class_code))


def truth_of(franchise: Franchise) -> Any:
    """Return a franchise's `Truth`, of the kind that its project has."""
    return franchise._truth


def in_project(project: int, make: Callable[[Any, Any], Kind]) -> Kind:
    """Turn `make(mine, truth)` into an exercise of a project, which is checked on `mine`."""

    def remake(mine: Franchise) -> Kind:
        return make(mine, truth_of(mine))

    return from_data(my_franchise(project, EXAMPLE))(remake)


def after_the_choice(project: int, make: Callable[[Any, Any], Exercise]) -> Exercise:
    """As `in_project`, for an exercise whose answer depends on an earlier choice.

    A class code means that the work is for marks, so there a verdict must not reveal the choice.
    """
    usual = in_project(project, make)

    def remake(franchise: Franchise) -> Exercise:
        truth = truth_of(franchise)
        if franchise._marking or not franchise.class_code:
            return make(franchise, truth)
        versions = [make(franchise, each) for each in truth.alternatives()]
        return Withheld(usual.name, question=usual.question, choice=truth.choice, versions=versions)

    return replace(usual, remake=remake)


def for_marking(mine: Franchise) -> Franchise:
    """Return a franchise as the teacher has it, with no verdict withheld."""
    return replace(mine, _marking=True)
