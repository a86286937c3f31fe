"""Derive an exercise's cells from its record, for each edition."""

import json
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from nbformat import NotebookNode, v4

from course_utils.content.franchises import EXAMPLE
from course_utils.exercises import Choice, Matching
from course_utils.exercises.catalogue import added, packed
from course_utils.exercises.record import Exercise
from course_utils.maths.inputs import count
from course_utils.notebook.separating import only_this_exercise

# "homework" has no help and gives nothing away. "assigned" is homework that is set for marks.
Edition = Literal["learner", "worked", "homework", "assigned"]

# JupyterLab takes two dollar signs for maths, even with backslashes.
DOLLAR = r"<span>\$</span>"
CHECK = re.compile(r"""(?m)^[^#\n]{0,200}?\bcheck\(\s*["']([\w-]+)["']""")  # Finds its name.
LABELS = {
    "exercise": "Exercise {chapter}.{number}",
    "quiz": "Quiz question {number}",
    "recall": "From memory",
}
CODE_MATHS_OR_MONEY = re.compile(r"(?s)(`+).*?\1|\$\$.*?\$\$|(?P<money>\\?\$)")


def markdown(text: str) -> str:
    """Keep a record's money from being taken for maths."""
    return CODE_MATHS_OR_MONEY.sub(lambda found: DOLLAR if found["money"] else found[0], text)


def fold(summary: str, text: str) -> str:
    """Put some Markdown behind a line that the reader clicks."""
    return f"<details>\n<summary>{summary}</summary>\n\n{text}\n\n</details>"


@dataclass(frozen=True)
class Place:
    """Which notebook is being made: its edition, and its number as a chapter or as a project."""

    edition: Edition
    chapter: int = 0
    project: int = 0

    @property
    def helped(self) -> bool:
        return self.edition in ("learner", "worked")


def _heading(exercise: Exercise, place: Place, number: int) -> str:
    points = f" ({count(exercise.points, 'point')})" * (place.edition == "assigned")
    if exercise.role == "exercise":
        name = f"Question {number}" if place.project else f"Exercise {place.chapter}.{number}"
        return f"### {name}{exercise.title and ': '}{exercise.title}{points}\n\n"
    section = {"quiz": "## Quiz\n\n", "recall": "## From memory\n\n"}[exercise.role]
    return f"{section * (number == 1)}**Question {number}{points}.** "


def exercise_labels(exercises: Iterable[Exercise], chapter: int) -> dict[str, str]:
    """Return what a notebook's reader calls each exercise, by name. A project's chapter is 0."""
    numbers, labels = Counter[str](), {}
    for exercise in exercises:
        numbers[exercise.role] += 1
        label = LABELS[exercise.role] if chapter else "Question {number}"
        labels[exercise.name] = label.format(chapter=chapter, number=numbers[exercise.role])
    return labels


def _checked(exercise: Exercise, code: str, place: Place) -> str:
    gap = "\n\n\n" if re.search(r"(?m)^def ", code) else "\n"
    data = ", mine" * bool(place.project and exercise.remake)
    # With so few answers to try, a verdict would make the marks free.
    silent = place.edition == "assigned" and isinstance(exercise, Choice | Matching)
    arguments = f'"{exercise.name}", {exercise.variable}{data}{", for_marks=True" * silent}'
    return f"{code}{gap}check({arguments})"


def identity_code(place: Place, class_code: str) -> str:
    """Return the code with which a learner gets their own franchise."""
    student = EXAMPLE if place.edition == "worked" else "..."
    code = f", class_code={json.dumps(class_code, ensure_ascii=False)}" * bool(class_code)
    wanted = "student id" if place.edition == "assigned" else "name or student id"
    return (
        f'STUDENT = "{student}"  # Your {wanted} goes between the quotes.\n\n'
        f"mine = my_franchise({place.project}, STUDENT{code})\nmine"
    )


def _loader(exercise: Exercise, place: Place) -> str:
    """Return the code that brings a teacher's exercise along with the notebook."""
    for source, exercises in added().items():
        if exercise in exercises:
            if not place.helped:
                source = only_this_exercise(source, exercises, exercise)
            return (
                "# Run this cell first. It tells the checker about the next exercise.\n"
                f"from course_utils import check, load_exercises\n\n"
                f'load_exercises("{packed(source)}")'
            )
    return ""


def exercise_cells(exercise: Exercise, place: Place, number: int) -> list[NotebookNode]:
    """Return the cells of an exercise that is the `number`th of its role in a notebook."""
    worked, helped = place.edition == "worked", place.helped
    hints = [fold("Another hint" if k else "Hint", hint) for k, hint in enumerate(exercise.hints)]
    solution = _checked(exercise, exercise.worked_code, place)
    shown = exercise.explanation if worked else f"```python\n{solution}\n```\n\n{exercise.reason}"
    if place.project and not worked:  # Its solutions are in the worked edition alone.
        shown = ""
    parts = {
        "loader": _loader(exercise, place),
        "question": markdown(_heading(exercise, place, number) + exercise.prompt),
        "hint": helped and markdown("\n\n".join(hints)),
        "answer": solution if worked else _checked(exercise, exercise.blank_code, place),
        "solution": helped and shown and fold("Solution", markdown(shown.strip())),
    }
    return [
        (v4.new_code_cell if part in ("loader", "answer") else v4.new_markdown_cell)(
            source,
            id=f"{exercise.name}-{part}",
            metadata={"exercise": exercise.name, "tags": [part]},
        )
        for part, source in parts.items()
        if source
    ]
