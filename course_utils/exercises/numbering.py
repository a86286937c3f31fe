"""Number a notebook's exercises, so that everything calls them what their headings do."""

from collections import Counter
from collections.abc import Iterable

from course_utils.exercises.record import Exercise

LABELS = {
    "exercise": "Exercise {chapter}.{number}",
    "quiz": "Quiz question {number}",
    "recall": "From memory question {number}",
}


def label(exercise: Exercise, chapter: int | None, number: int) -> str:
    """Return the label of the `number`th exercise of its role. A project has no chapter."""
    pattern = "Question {number}" if chapter is None else LABELS[exercise.role]
    return pattern.format(chapter=chapter, number=number)


def exercise_labels(exercises: Iterable[Exercise], chapter: int | None) -> dict[str, str]:
    """Return each exercise's label by name, given all those of a notebook in order."""
    numbers: Counter[str] = Counter()
    labels = {}
    for exercise in exercises:
        numbers[exercise.role] += 1
        labels[exercise.name] = label(exercise, chapter, numbers[exercise.role])
    return labels
