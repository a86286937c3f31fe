"""Derive an exercise's cells from its record, for each edition."""

import re
from typing import Literal

from nbformat import NotebookNode, v4

from course_utils.exercises.catalogue import added, packed
from course_utils.exercises.record import Exercise

Edition = Literal["learner", "worked", "homework"]

# JupyterLab takes two dollar signs for maths, even with backslashes.
DOLLAR = r"<span>\$</span>"
CODE_MATHS_OR_MONEY = re.compile(r"(?s)(`+).*?\1|\$\$.*?\$\$|(?P<money>\\?\$)")


def markdown(text: str) -> str:
    """Keep a record's money from being taken for maths."""
    return CODE_MATHS_OR_MONEY.sub(lambda found: DOLLAR if found["money"] else found[0], text)


def fold(summary: str, text: str) -> str:
    """Put some Markdown behind a line that the reader clicks."""
    return f"<details>\n<summary>{summary}</summary>\n\n{text}\n\n</details>"


def _heading(exercise: Exercise, chapter: int, number: int) -> str:
    if exercise.role == "exercise":
        return f"### Exercise {chapter}.{number}{exercise.title and ': '}{exercise.title}\n\n"
    section = {"quiz": "## Quiz\n\n", "recall": "## From memory\n\n"}[exercise.role]
    return f"{section * (number == 1)}**Question {number}.** "


def _checked(exercise: Exercise, code: str) -> str:
    gap = "\n\n\n" if re.search(r"(?m)^def ", code) else "\n"
    return f'{code}{gap}check("{exercise.name}", {exercise.variable})'


def _loader(exercise: Exercise) -> str:
    """Return the code that brings a teacher's exercise along with the notebook."""
    for source, exercises in added().items():
        if exercise in exercises:
            return (
                "# Run this cell first. It tells the checker about the next exercise.\n"
                f"from course_utils import check, load_exercises\n\n"
                f'load_exercises("{packed(source)}")'
            )
    return ""


def exercise_cells(
    exercise: Exercise, chapter: int, number: int, edition: Edition
) -> list[NotebookNode]:
    """Return the cells of an exercise that is the `number`th of its role in a chapter."""
    worked, helped = edition == "worked", edition != "homework"
    hints = [fold("Another hint" if k else "Hint", hint) for k, hint in enumerate(exercise.hints)]
    solution = _checked(exercise, exercise.worked_code)
    shown = exercise.explanation if worked else f"```python\n{solution}\n```\n\n{exercise.reason}"
    parts = {
        "loader": _loader(exercise),
        "question": markdown(_heading(exercise, chapter, number) + exercise.prompt),
        "hint": helped and markdown("\n\n".join(hints)),
        "answer": solution if worked else _checked(exercise, exercise.blank_code),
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
