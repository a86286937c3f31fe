"""Find the exercises that a teacher names, by their labels or by their names."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from nbformat import NotebookNode

from course_utils.classroom.handouts import require_title
from course_utils.classroom.papers import EXERCISES, selection_name
from course_utils.exercises.catalogue import in_bank, replacement_for, standard_name
from course_utils.notebook.editions import (
    asked_in,
    chapter_number,
    labels_in,
    project_number,
    read_chapters,
    read_projects,
)

PREFIX = "Exercise "  # Of a label. A quiz question has none, and is given by its name.
HOW_TO_NAME = 'Give the number in its heading, such as 5.3, or the name in its line check("...").'


@dataclass(frozen=True)
class Selection:
    """Some exercises' names in the course's order, and the worked chapters that ask them."""

    title: str
    exercises: list[str]
    chapters: list[NotebookNode]

    @property
    def name(self) -> str:
        """What its handout is called."""
        return selection_name(EXERCISES, self.title, self.exercises)


def _advice(typed: str, asked: Sequence[str], by_number: Mapping[str, str]) -> str:
    """Say what to do about a name or a number that no chapter asks."""
    name = standard_name(typed)
    for project in read_projects().values():
        if name in asked_in(project):
            option = f"--projects {project_number(project)}"
            return f"It is part of a project, which is set whole: use {option}."
    if in_bank(name):
        return "It is a question for tests: use course quiz."
    if newer := replacement_for(name, asked):
        return f"It has been replaced by {newer!r}."
    chapter = typed.partition(".")[0]
    if numbers := [each for each in by_number if each.startswith(f"{chapter}.")]:
        return f"Chapter {chapter} has exercises {numbers[0]} to {numbers[-1]}."
    if nearest := get_close_matches(name, asked, n=1):
        return f"Did you mean {nearest[0]!r}?"
    return HOW_TO_NAME


def _default_title(chapters: Sequence[NotebookNode]) -> str:
    *others, last = [str(chapter_number(each)) for each in chapters]
    if others:
        return f"Exercises from chapters {', '.join(others)} and {last}"
    return f"Exercises from chapter {last}"


def select_exercises(typed: Sequence[str], title: str | None = None) -> Selection:
    """Return the exercises that are `typed`, each as a number such as "5.3" or as a name."""
    chapters = list(read_chapters(outputs=False).values())
    labels = {name: label for each in chapters for name, label in labels_in(each).items()}
    by_number = {
        label.removeprefix(PREFIX): name
        for name, label in labels.items()
        if label.startswith(PREFIX)
    }
    wanted = set()
    for word in typed:
        name = by_number.get(word, standard_name(word))
        if name not in labels:
            advice = _advice(word, list(labels), by_number)
            raise ValueError(f"No chapter has an exercise {word!r}. {advice}")
        wanted.add(name)
    used = [each for each in chapters if wanted.intersection(asked_in(each))]
    title = _default_title(used) if title is None else title
    require_title(title)
    return Selection(title, [name for name in labels if name in wanted], used)
