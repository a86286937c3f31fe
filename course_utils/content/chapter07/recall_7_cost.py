"""Chapter 7's recall question "recall-7-cost"."""

import numpy as np

from course_utils.content.chapter07.shared import flat_case
from course_utils.content.working import to_cost
from course_utils.exercises.cases import ORDINARY, more_rows
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.exercises.signs import AnyMultipleOf
from course_utils.maths.inputs import Array
from course_utils.maths.model import design_matrix


def _errors(x: Array, y: Array, theta: Array) -> Array:
    return design_matrix(x) @ theta - y


CASES = [flat_case(case, theta=case["theta"]) for case in ORDINARY]

EXERCISE = Function(
    "recall-7-cost",
    role="recall",
    question="""
        You will watch the cost throughout this chapter. Without looking back, and without
        calling `cost`, write `cost_of_line(x, y, theta)`, which returns J as one number. `x`
        and `y` are flat arrays, with no column of ones, and `theta` is `[intercept, slope]`.
    """,
    hints=["Find the predictions, and then the errors. J is half of a mean."],
    solution="""
        def cost_of_line(x, y, theta):
            errors = theta[0] + theta[1] * x - y
            return np.mean(errors**2) / 2
    """,
    cases=CASES,
    harder=more_rows(CASES),
    explanation="Square the errors so that they cannot cancel, take the mean, and halve it.",
    working=to_cost,
    praise="That is J: half the mean squared error.",
    mistakes=[
        Mistake(
            "no-half",
            "Your result is the mean squared error, which many books use as the cost. This "
            "course's J is half of it.",
            lambda *case: np.mean(_errors(*case) ** 2),
        ),
        Mistake(
            "sum",
            "Your result is the sum of the squared errors, or half of it, so it grows with the "
            "number of examples. J is half of their mean.",
            lambda *case: np.sum(_errors(*case) ** 2) / 2,
            lambda *case: np.sum(_errors(*case) ** 2),
        ),
        Mistake(
            "cancels",
            "Your result depends only on the mean error, in which positive and negative "
            "errors cancel. J is half the mean of their squares.",
            AnyMultipleOf(lambda *case: np.mean(_errors(*case))),
            AnyMultipleOf(lambda *case: -np.mean(_errors(*case))),
            AnyMultipleOf(lambda *case: np.mean(_errors(*case)) ** 2),
            lambda *case: np.sum(_errors(*case)) ** 2 / (2 * len(case[0])),
        ),
        Mistake(
            "times-m",
            "Your result is m² times J: the sum of the squared errors times m / 2. J is that "
            "sum divided by 2m.",
            lambda x, y, t: np.sum(_errors(x, y, t) ** 2) / 2 * len(y),
        ),
        Mistake(
            "absolute",
            "Your result is half the mean absolute error. J is half the mean of the squared "
            "errors.",
            lambda *case: np.mean(abs(_errors(*case))) / 2,
        ),
        Mistake(
            "swapped",
            "Your result is the cost of the line with slope theta[0] and intercept theta[1]. That "
            "is the order of np.polyfit. Here the intercept is first.",
            lambda x, y, t: np.mean(_errors(x, y, t[::-1]) ** 2) / 2,
        ),
        Mistake(
            "no-intercept",
            "Your result is the cost of a line with the right slope and an intercept of 0. The "
            "prediction is θ₀ + θ₁x.",
            lambda x, y, t: np.mean((t[1] * x - y) ** 2) / 2,
        ),
    ],
)
