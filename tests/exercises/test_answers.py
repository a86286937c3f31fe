import numpy as np
import pytest

from course_utils import check
from course_utils.exercises.answers import Choice, Number
from course_utils.exercises.chapters import catalogue


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("one-step", 0.6208),
        ("one-step", 0.62),
        ("One_Step", np.float32(0.621)),
        ("estimate", np.array([44_000])),
        ("estimate", "$44,000"),
        ("find-the-slip", " (C) "),
    ],
)
def test_right_answers(name, answer):
    assert check(name, answer).passed


@pytest.mark.parametrize(
    ("name", "answer", "words"),
    [
        ("one-step", 0.3792, "away from the minimum"),
        ("one-step", 0.8625, "did not average"),
        ("one-step", 0.7417, "twice too long"),
        ("one-step", 0.575, "multiplied by its x"),
        ("one-step", 0.63, "close"),
        ("one-step", 0.9, "It is not 0.9"),
        ("one-step", np.nan, "It is not"),
        ("estimate", 83_996, "10,000s"),
        ("estimate", 8.4, "intercept"),
        ("estimate", (44, 0), "comma"),
        ("estimate", np.ones(3), "one number"),
        ("indexing", 68.1, "It is not"),
        ("find-the-slip", 3, "one letter"),
        ("cost", 1.5, "function itself"),
        ("cost", lambda X, y, theta: ..., "not tried yet"),
        ("estimate", ..., "not tried yet"),
        ("gradeint", 1, 'Did you mean "gradient"'),
    ],
)
def test_everything_else_fails_with_a_reason(name, answer, words):
    feedback = check(name, answer)
    assert not feedback.passed
    assert words in str(feedback)


@pytest.mark.parametrize("name", catalogue())
def test_every_listed_mistake_can_be_reached(name):
    exercise = catalogue()[name]
    if isinstance(exercise, Number):
        wrong = exercise.mistakes.items()
    elif isinstance(exercise, Choice):
        wrong = [pair for pair in exercise.options.items() if pair[0] != exercise.answer]
    else:
        wrong = [(f, why) for why, forms in exercise.mistakes.items() for f in forms if callable(f)]
    assert wrong
    for answer, message in wrong:
        feedback = check(name, answer)
        assert (feedback.passed, feedback.message) == (False, message)
