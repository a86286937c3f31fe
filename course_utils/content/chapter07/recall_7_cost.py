"""Chapter 7's recall question "recall-7-cost"."""

import numpy as np

from course_utils.content.chapter07.shared import flat_case
from course_utils.exercises.cases import ORDINARY
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array
from course_utils.maths.model import design_matrix


def _residuals(x: Array, y: Array, theta: Array) -> Array:
    return design_matrix(x) @ theta - y


EXERCISE = Function(
    "recall-7-cost",
    role="recall",
    question="""
        You will be watching the cost throughout this chapter. Without looking back, and without
        calling `cost`, write `cost_of_line(x, y, theta)`, which returns J as one number. `x`
        and `y` are flat arrays, with no column of ones, and `theta` is `[intercept, slope]`.
    """,
    hints=["Estimates, then residuals. J is half of a mean."],
    solution="""
        def cost_of_line(x, y, theta):
            residuals = theta[0] + theta[1] * x - y
            return np.mean(residuals**2) / 2
    """,
    cases=[flat_case(case, theta=case["theta"]) for case in ORDINARY],
    explanation="Square the residuals so that they cannot cancel, take the mean, and halve it.",
    praise="That is J: half the mean of the squared residuals.",
    mistakes=[
        Mistake(
            "no-half",
            "That is the mean squared error. Our J has one more factor in it.",
            lambda *case: np.mean(_residuals(*case) ** 2),
        ),
        Mistake(
            "sum",
            "You add up the squares, so the cost grows with the size of the table. J is built "
            "on their mean.",
            lambda *case: np.sum(_residuals(*case) ** 2) / 2,
            lambda *case: np.sum(_residuals(*case) ** 2),
        ),
        Mistake(
            "cancels",
            "Your residuals cancel before any is squared. Square each one first.",
            lambda *case: np.mean(_residuals(*case)) / 2,
            lambda *case: np.mean(_residuals(*case)) ** 2 / 2,
        ),
        Mistake(
            "swapped",
            "The parameters have changed places. theta[0] is the intercept.",
            lambda x, y, t: np.mean(_residuals(x, y, t[::-1]) ** 2) / 2,
        ),
    ],
)
