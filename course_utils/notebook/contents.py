"""Which notebooks a course has: all that are in notebooks/, or a teacher's choice of them."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from course_utils import paths
from course_utils.notebook.prerequisites import PREREQUISITES


@dataclass(frozen=True)
class Contents:
    """The originals of a course's notebooks. A teacher's `own` are in every choice."""

    chapters: list[Path]
    projects: list[Path]
    own: list[Path]

    @property
    def notebooks(self) -> list[Path]:
        """All of them."""
        return self.chapters + self.projects + self.own

    @property
    def numbers(self) -> dict[str, list[int]]:
        """The numbers of each kind of notebook: "chapter" and "project"."""
        return {
            "chapter": [paths.number_of(path) for path in self.chapters],
            "project": [paths.number_of(path) for path in self.projects],
        }

    def only(self, chapters: Collection[int], projects: Collection[int]) -> "Contents":
        """Return the contents without the chapters and projects that have other numbers."""
        return Contents(
            [path for path in self.chapters if paths.number_of(path) in chapters],
            [path for path in self.projects if paths.number_of(path) in projects],
            self.own,
        )


def whole_course() -> Contents:
    """Return every notebook that there is."""
    return Contents(paths.chapters(), paths.projects(), paths.own_notebooks())


def listed(kind: str, numbers: Iterable[int]) -> str:
    """Name some chapters or projects.

    Examples
    --------
    >>> listed("chapter", [1, 2, 3, 8, 9, 12]), listed("project", [2]), listed("project", [])
    ('chapters 1 to 3, 8, 9 and 12', 'project 2', 'no project')
    """
    ordered = sorted(set(numbers))
    if len(ordered) < 2:
        return f"{kind} {ordered[0]}" if ordered else f"no {kind}"
    parts: list[str] = []
    # Consecutive numbers are all at the same distance from their positions in the list.
    for _, group in groupby(ordered, key=lambda number: number - ordered.index(number)):
        run = [str(number) for number in group]
        parts += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    *first, last = parts
    return f"{kind}s {', '.join(first)} and {last}" if first else f"{kind}s {last}"


def require_choice(
    chapters: Collection[int], projects: Collection[int], *, needs_chapter: bool
) -> None:
    """Refuse a number that no chapter or project has, and a course of projects alone."""
    if needs_chapter and not chapters:
        raise ValueError("Choose the chapters too, as in: --chapters 1-6 --projects 1")
    available = whole_course().numbers
    for kind, wanted in {"chapter": chapters, "project": projects}.items():
        if unknown := set(wanted) - set(available[kind]):
            raise ValueError(
                f"There is no {kind} {min(unknown)}. "
                f"The course has {listed(kind, available[kind])}."
            )


def chosen(chapters: Collection[int], projects: Collection[int]) -> Contents:
    """Return the chapters and projects with these numbers, or all of them if there are none."""
    if not chapters and not projects:
        return whole_course()
    require_choice(chapters, projects, needs_chapter=True)
    return whole_course().only(chapters, projects)


def left_out(contents: Contents) -> dict[str, set[int]]:
    """Return the numbers of the chapters and projects that were not chosen, or were deleted."""
    available = whole_course().numbers
    return {
        kind: {*PREREQUISITES[kind], *available[kind]} - set(numbers)
        for kind, numbers in contents.numbers.items()
    }


def summary(contents: Contents) -> str:
    """Say what a course has, or nothing if it has everything."""
    if not any(left_out(contents).values()):
        return ""
    chapters, projects = (listed(kind, numbers) for kind, numbers in contents.numbers.items())
    return f"This course has {chapters}, and {projects}."


def unmet_prerequisites(contents: Contents) -> list[str]:
    """Say which chapters and projects build on a chapter that is left out."""
    absent, lines = left_out(contents)["chapter"], []
    for kind, numbers in contents.numbers.items():
        for number in numbers:
            if lacking := absent.intersection(PREREQUISITES[kind].get(number, [])):
                verb = "is" if len(lacking) == 1 else "are"
                needed = listed("chapter", lacking)
                lines.append(f"{kind.title()} {number} needs {needed}, which {verb} left out.")
    return lines
