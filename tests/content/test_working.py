"""The steps that a wrong function is shown lead to the right result."""

import numpy as np
import pytest

from course_utils import check
from course_utils.exercises import Function
from course_utils.exercises.catalogue import catalogue

REPLACED = {name for each in catalogue().values() for name in each.replaces}
FUNCTIONS = [
    each
    for each in catalogue().values()
    if isinstance(each, Function) and each.name not in REPLACED
]


@pytest.mark.parametrize("exercise", FUNCTIONS, ids=lambda each: each.name)
def test_every_function_has_finite_steps_for_every_case(exercise):
    for case in [*exercise.cases, *(case for cases in exercise.harder.values() for case in cases)]:
        steps = exercise.working(*case.values())
        assert len(steps) >= 2
        assert all(isinstance(each, str) or np.isfinite(each).all() for each in steps.values())


# Worked by hand, on each exercise's first case. Most have x = 1, 2, 4 and y = 2, 3, 7.
@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("cost", ["h(x): [3, 5, 9]", "− y: [1, 2, 2]", "squares: [1, 4, 4]", "that: 1.5"]),
        ("gradient", ["× value: [5, 13]", "3 rows: [1.66667, 4.33333]"]),
        ("descent", ["step 1: [-4, -12]", "1 of 2: [0.4, 1.2]", "2 of 2: [0.48, 1.46667]"]),
        ("closed-form", ["numerator: 4", "denominator: 2", "the slope: 2", "from it: 4"]),
        ("unscale", ["the scale: 3", "centre of x: 12", "the intercept: -7"]),
        ("write-r-squared", ["their squares: 3", "those squares: 4.66667", "that: 0.357143"]),
        ("huber-gradient", ["and δ: [1, 1.5, 1.5]", "× value: [4, 10]"]),
        ("recall-mean-left-out", ["others: [5, 4.5, 2.5]", "minus y: [3, 1.5, -4.5]"]),
        ("soft-threshold", ["the amount: [3, -1, -1, 3]", "at zero: [3, 0, 0, 3]"]),
        ("recall-16-rse", ["residuals: 20", "m − 2: 2", "by that: 10"]),
        ("partial-f", ["the RSS: 40", "by q: 20", "n − p − 1: 20", "by that: 3"]),
    ],
)
def test_the_steps_are_those_of_a_calculation_by_hand(name, lines):
    message = check(name, lambda *case: 1 / 0).message
    assert [line for line in lines if f"{line}\n" not in f"{message}\n"] == []
