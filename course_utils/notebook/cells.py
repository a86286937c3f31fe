"""Derive an exercise's cells from its record, for each edition."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from nbformat import NotebookNode, from_dict, v4

from course_utils.content.franchises import EXAMPLE
from course_utils.exercises import Choice, Matching, Text
from course_utils.exercises.catalogue import added, find, packed
from course_utils.exercises.numbering import label
from course_utils.exercises.record import Exercise
from course_utils.maths.inputs import count
from course_utils.notebook.separating import only_this_exercise
from course_utils.notebook.writing import DOLLAR, writing_source

# "homework" has no help and gives nothing away. "assigned" is homework that is set for marks.
Edition = Literal["learner", "worked", "homework", "assigned"]

LOADER_CALL = "load_exercises("  # It starts the line that carries a teacher's exercises.
CHECK = re.compile(r"""(?m)^[^#\n]{0,200}?\bcheck\(\s*["']([\w-]+)["']""")  # Finds its name.
SECTIONS = {"quiz": "Quiz", "recall": "From memory"}  # The heading above each role's questions.
REPLACED = (
    "The exercise above has replaced an earlier one. Your answer to the earlier one is kept "
    "below, and no longer counts."
)
CODE_MATHS_OR_MONEY = re.compile(r"(?s)(`+).*?\1|\$\$.*?\$\$|(?P<money>\\?\$)")


def markdown(text: str) -> str:
    """Keep a record's money from being taken for maths."""
    return CODE_MATHS_OR_MONEY.sub(lambda found: DOLLAR if found["money"] else found[0], text)


def fold(summary: str, text: str) -> str:
    """Put some Markdown behind a line that the reader clicks."""
    return f"<details>\n<summary>{summary}</summary>\n\n{text}\n\n</details>"


@dataclass(frozen=True)
class Place:
    """Which notebook is being made: its edition, and its number as a chapter or as a project.

    `labels` has those of its exercises that a teacher added, or that an added one has renumbered.
    A notebook that `is_test` gives no verdict at all. In practice, `seed` draws the numbers.
    One that `is_selection` asks its exercises without their chapters.
    """

    edition: Edition
    chapter: int | None = None
    project: int = 0
    labels: Mapping[str, str] = field(default_factory=dict)
    is_test: bool = False
    is_selection: bool = False
    seed: int | None = None

    @property
    def has_help(self) -> bool:
        """Whether the notebook has hints and solutions."""
        return self.edition in ("learner", "worked")


def _heading(exercise: Exercise, place: Place, number: int) -> str:
    """Return the Markdown that comes before an exercise's question."""
    points = f" ({count(exercise.points, 'point')})" if place.edition == "assigned" else ""
    if exercise.role == "exercise" or place.is_selection:
        name = label(exercise, place.chapter, number)
        title = f": {exercise.title}" if exercise.title else ""
        return f"### {name}{title}{points}\n\n"
    start = f"**Question {number}{points}.** "
    if number == 1:
        return f"## {SECTIONS[exercise.role]}\n\n{start}"
    return start


def _question(exercise: Exercise, place: Place, number: int) -> str:
    """Return the Markdown that asks an exercise."""
    background = f"{exercise.background}\n\n" if place.is_selection and exercise.background else ""
    return markdown(_heading(exercise, place, number) + background + exercise.prompt)


def _with_check(exercise: Exercise, code: str, place: Place) -> str:
    """Return an answer's code, followed by the line that checks it."""
    arguments = [f'"{exercise.name}"', exercise.variable]
    if place.project and exercise.remake:
        arguments.append("mine")
    if place.seed is not None:
        arguments.append(str(place.seed))
    # With so few answers to try, a verdict would make the marks free.
    is_guessable = place.edition == "assigned" and isinstance(exercise, Choice | Matching)
    if is_guessable or place.is_test:
        arguments.append("for_marks=True")
    gap = "\n\n\n" if re.search(r"(?m)^def ", code) else "\n"
    return f"{code}{gap}check({', '.join(arguments)})"


def identity_code(place: Place, class_code: str) -> str:
    """Return the code with which a learner gets their own franchise."""
    student = EXAMPLE if place.edition == "worked" else "..."
    arguments = f"{place.project}, STUDENT"
    if class_code:
        arguments += f", class_code={json.dumps(class_code, ensure_ascii=False)}"
    wanted = "student id" if place.edition == "assigned" else "name or student id"
    return (
        f'STUDENT = "{student}"  # Your {wanted} goes between the quotes.\n\n'
        f"mine = my_franchise({arguments})\nmine"
    )


def _loader(exercise: Exercise, place: Place) -> str:
    """Return the code that brings a teacher's exercise along with the notebook."""
    for source, exercises in added().items():
        if exercise in exercises:
            if not place.has_help:
                source = only_this_exercise(source, exercises, exercise)
            return (
                "# Run this cell first. It tells the checker about the next exercise.\n"
                f"from course_utils import check, load_exercises\n\n"
                f'{LOADER_CALL}"{packed(source)}", {json.dumps(place.labels)})'
            )
    return ""


def labels_loaded(code: str) -> dict[str, str]:
    """Return the labels that the loader cells in some code give to the checker."""
    calls = re.findall(rf"(?m)^{re.escape(LOADER_CALL)}.*", code)
    return dict(re.findall(r'"([\w-]+)": "([^"]+)"', "\n".join(calls)))


def _hints(exercise: Exercise, place: Place) -> str:
    """Return an exercise's hints, each in its own fold, or "" if the notebook has no help."""
    if not place.has_help:
        return ""
    folds = [
        fold("Hint" if number == 1 else "Another hint", hint)
        for number, hint in enumerate(exercise.hints, start=1)
    ]
    return markdown("\n\n".join(folds))


def _quoted_solution(exercise: Exercise, place: Place) -> str:
    """Return a solution as Markdown: writing as a quotation, and any other as code."""
    if isinstance(exercise, Text):
        return "\n".join(f"> {line}".rstrip() for line in exercise.worked_prose.splitlines())
    return f"```python\n{_with_check(exercise, exercise.worked_code, place)}\n```"


def _solution(exercise: Exercise, place: Place) -> str:
    """Return the fold that goes below an answer, or "" if there is to be none."""
    if place.edition == "worked":  # The solution is in the answer's own cell.
        text = exercise.explanation
    elif place.has_help and not place.project:  # Only the worked edition solves a project.
        text = f"{_quoted_solution(exercise, place)}\n\n{exercise.reason}"
    else:
        text = ""
    return fold("Solution", markdown(text.strip())) if text else ""


def replaced_note(name: str) -> NotebookNode:
    """Return the cell that goes above a learner's answer to an exercise that has been replaced."""
    text = f"*{REPLACED}*"
    if earlier := find(name):
        text += "\n\n" + fold("The earlier question", markdown(earlier.prompt))
    return v4.new_markdown_cell(text, id=f"{name}-replaced")


def _answer(exercise: Exercise, place: Place) -> str:
    """Return the text of the cell in which an exercise is answered."""
    is_worked = place.edition == "worked"
    if isinstance(exercise, Text):
        return writing_source(exercise, markdown(exercise.worked_prose) if is_worked else "")
    return _with_check(exercise, exercise.worked_code if is_worked else exercise.blank_code, place)


def _cell(exercise: Exercise, part: str, source: str) -> NotebookNode:
    """Return the cell for one part of an exercise, with the id and the tags that identify it."""
    is_writing = part == "answer" and isinstance(exercise, Text)
    is_code = part in ("loader", "answer") and not is_writing
    tags = [part, "writing"] if is_writing else [part]
    metadata: dict[str, object] = {"exercise": exercise.name, "tags": tags}
    if part == "loader":
        metadata["jupyter"] = {"source_hidden": True}
    # nbformat's new_code_cell validates each cell, which is slow for a whole course.
    cell = from_dict({"id": f"{exercise.name}-{part}", "metadata": metadata, "source": source})
    if is_code:
        return NotebookNode(cell, cell_type="code", execution_count=None, outputs=[])
    return NotebookNode(cell, cell_type="markdown")


def exercise_cells(exercise: Exercise, place: Place, number: int) -> list[NotebookNode]:
    """Return the cells of an exercise that is the `number`th of its role in a notebook."""
    parts = {
        "loader": _loader(exercise, place),
        "question": _question(exercise, place, number),
        "hint": _hints(exercise, place),
        "answer": _answer(exercise, place),
        "solution": _solution(exercise, place),
    }
    return [_cell(exercise, part, source) for part, source in parts.items() if source]
