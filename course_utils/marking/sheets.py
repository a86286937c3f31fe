"""Tell from its exercises which chapter or project a notebook is, and so what it should answer."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cache

from course_utils.exercises.catalogue import catalogue
from course_utils.exercises.record import Exercise
from course_utils.publish.assigning import for_marks
from course_utils.publish.cells import Edition, number_of
from course_utils.publish.editions import (
    asked_in,
    edition_of,
    project_number,
    read_chapters,
    read_projects,
)
from course_utils.publish.files import tagged
from course_utils.publish.site.slides.outline import anchors, outlines
from course_utils.publish.site.sources import title
from course_utils.publish.stamps import (
    fingerprint,
    fingerprints,
    released_cells,
    released_exercises,
)

_chapters, _projects = cache(read_chapters), cache(read_projects)


@dataclass(frozen=True)
class Sheet:
    """A chapter or a project, and the exercises that it asks."""

    name: str
    title: str
    project: int
    asked: tuple[str, ...]

    @property
    def exercises(self) -> list[Exercise]:
        return [catalogue()[name] for name in self.asked]

    @property
    def points(self) -> int:
        return sum(exercise.points for exercise in self.exercises)

    def number(self, name: str) -> str:
        """Return what the notebook calls an exercise, such as "Question 3"."""
        return _numbers(self.name).get(name, "")

    def came_with(self, text: str) -> bool:
        """Say whether a cell with this text is in any edition that has blanks to fill in."""
        return fingerprint(text) in _handed_out(self.name)


@cache
def _numbers(name: str) -> dict[str, str]:
    cells = (_chapters() | _projects())[name].cells
    return {c.metadata.exercise: number_of(c.source) for c in cells if tagged(c, "question")}


@cache
def _handed_out(name: str) -> set[str]:
    worked = (_chapters() | _projects())[name]
    blank: list[Edition] = ["learner", "homework"]
    notebooks = [for_marks(worked), *(edition_of(worked, edition) for edition in blank)]
    today = [fingerprints(notebook.cells) for notebook in notebooks]
    return set().union(*today, *(released_cells(name).get(edition, []) for edition in blank))


@cache
def _sheets() -> tuple[list[Sheet], list[Sheet]]:
    """Return today's sheets, and those of each release."""
    today = {
        name: Sheet(name, title(worked), project_number(worked), asked_in(worked))
        for name, worked in (_chapters() | _projects()).items()
    }
    earlier = [replace(today[n], asked=asked) for n, asked in released_exercises() if n in today]
    return list(today.values()), earlier


def named(names: Collection[str]) -> list[Sheet]:
    """Return some of today's sheets."""
    return [sheet for sheet in _sheets()[0] if sheet.name in names]


def recognise(names: Collection[str], *, recent: bool) -> Sheet | None:
    """Return the sheet with the most of these exercises. `recent` rules out a release's."""
    today, earlier = _sheets()
    best = max(today if recent else earlier + today, key=lambda s: len({*s.asked} & {*names}))
    return best if {*best.asked} & {*names} else None


@cache
def _slides() -> dict[str, str]:
    found: dict[str, str] = {}
    for deck, slides in outlines(_chapters()).items():
        for number, (slide, anchor) in enumerate(zip(slides, anchors(slides), strict=True), 1):
            place = f"deck {slide.chapter}, slide {number}, “{slide.heading}”"
            for name in slide.exercises:
                found.setdefault(name, f"{place} (slides/{deck}.html#/{anchor})")
    return found


def slide_for(exercise: Exercise, sheet: Sheet) -> str:
    """Say which slide to reteach an exercise from."""
    whole_deck = "" if sheet.project else f"its chapter's deck (slides/{sheet.name}.html)"
    try:
        return _slides().get(exercise.reteach or exercise.name, whole_deck)
    except ValueError as slip:  # It is not to stop the marking.
        return f"Not known until a script is mended. {slip}"
