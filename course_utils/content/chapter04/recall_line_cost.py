"""Chapter 4's recall question "recall-line-cost"."""

import numpy as np

from course_utils.content.working import Steps, to_cost
from course_utils.exercises.attempts import Case
from course_utils.exercises.cases import drawn, more_rows, tiny
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.exercises.signs import AnyMultipleOf
from course_utils.maths.inputs import Array


def _as_numbers(case: Case) -> Case:
    """Give a case's feature as a flat x, and its θ as two numbers."""
    theta0, theta1 = case["theta"]
    return {"x": case["X"][:, 1], "y": case["y"], "theta0": float(theta0), "theta1": float(theta1)}


def _working(x: Array, y: Array, theta0: float, theta1: float) -> Steps:
    return to_cost(x, y, np.array([theta0, theta1]))


CASES = [_as_numbers(case) for case in [tiny(), drawn(5), drawn(97)]]

EXERCISE = Function(
    "recall-line-cost",
    role="recall",
    question="""
        Without looking back, write `line_cost(x, y, theta0, theta1)`, which returns the cost J
        of one line. `x` and `y` are flat arrays of any length, with no column of ones, and the
        two θs are numbers. Use only NumPy.
    """,
    hints=["Find the predictions, and then the errors. What stops those from cancelling?"],
    solution="""
        def line_cost(x, y, theta0, theta1):
            errors = theta0 + theta1 * x - y
            return np.mean(errors**2) / 2
    """,
    cases=CASES,
    harder=more_rows(CASES),
    explanation="J is half the mean squared error, and an error is h(x) − y.",
    working=_working,
    praise="That is J: half the mean squared error.",
    mistakes=[
        Mistake(
            "no-half",
            "Your result is the mean squared error, which is twice J. Other books use it as their "
            "cost, but this course's J is half of it.",
            lambda x, y, t0, t1: np.mean((t0 + t1 * x - y) ** 2),
        ),
        Mistake(
            "sum",
            "Your result is proportional to the sum of the squared errors, so it grows with "
            "the number of examples. J is half their mean.",
            AnyMultipleOf(lambda x, y, t0, t1: np.sum((t0 + t1 * x - y) ** 2)),
        ),
        Mistake(
            "times-m",
            "Your result is m² times J. J divides the sum of the squared errors by 2m.",
            lambda x, y, t0, t1: np.sum((t0 + t1 * x - y) ** 2) / 2 * len(y),
        ),
        Mistake(
            "cancels",
            "Your result is proportional to the mean error or to its square, so positive and "
            "negative errors cancel. J squares each error first.",
            AnyMultipleOf(lambda x, y, t0, t1: np.mean(t0 + t1 * x - y)),
            AnyMultipleOf(lambda x, y, t0, t1: np.mean(t0 + t1 * x - y) ** 2),
        ),
        Mistake(
            "absolute",
            "Your result is proportional to the mean absolute error. J uses the square of each "
            "error.",
            AnyMultipleOf(lambda x, y, t0, t1: np.mean(abs(t0 + t1 * x - y))),
        ),
        Mistake(
            "plus-y",
            "Your result is proportional to the mean of (h(x) + y)². An error is the "
            "difference, h(x) − y.",
            AnyMultipleOf(lambda x, y, t0, t1: np.mean((t0 + t1 * x + y) ** 2)),
        ),
        Mistake(
            "swapped-theta",
            "Your result is proportional to the cost of the line θ₁ + θ₀x. The line is θ₀ + θ₁x.",
            AnyMultipleOf(lambda x, y, t0, t1: np.mean((t1 + t0 * x - y) ** 2)),
        ),
    ],
)
