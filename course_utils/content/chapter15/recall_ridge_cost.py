"""Chapter 15's recall question "recall-ridge-cost"."""

import numpy as np

from course_utils.content.working import Steps
from course_utils.exercises.attempts import Case
from course_utils.exercises.cases import drawn
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array
from course_utils.maths.model import cost


def _case(rows: int, theta: list[float], penalty: float) -> Case:
    table = drawn(rows, len(theta) - 1)
    return {"X": table["X"], "y": table["y"], "theta": np.array(theta), "penalty": penalty}


def _working(X: Array, y: Array, theta: Array, penalty: float) -> Steps:
    squares = np.sum(theta[1:] ** 2)
    return {
        "the errors, h(x) − y": X @ theta - y,
        "J, half the mean of their squares": cost(X, y, theta),
        "the sum of the squares of every θ but θ₀": squares,
        "λ/2 × that sum": penalty / 2 * squares,
    }


EXERCISE = Function(
    "recall-ridge-cost",
    role="recall",
    question="""
        Write `my_ridge_cost(X, y, theta, penalty)` in NumPy alone. It returns the number that
        ridge regression minimises in this course: J, plus λ/2 times a sum of squares. `penalty`
        is λ. `X` has its column of ones, and then any number of features.
    """,
    hints=["J is half the mean squared error. Which parameter has no penalty?"],
    solution="""
        def my_ridge_cost(X, y, theta, penalty):
            errors = X @ theta - y
            return np.mean(errors**2) / 2 + penalty / 2 * np.sum(theta[1:] ** 2)
    """,
    cases=[_case(3, [1.0, 3], 4.0), _case(5, [2.0, -3, 0.5], 3.0), _case(9, [-1.0, 2, 4, -3], 0.5)],
    working=_working,
    praise="That is ridge's cost. This chapter changes its squares to something else.",
    mistakes=[
        Mistake(
            "intercept-penalised",
            "Your result includes a penalty on θ₀. The intercept has no penalty.",
            lambda X, y, theta, penalty: cost(X, y, theta) + penalty / 2 * np.sum(theta**2),
        ),
        Mistake(
            "over-m",
            "Your result has λ/2m in front of the sum. That is valid in Andrew Ng's courses. "
            "This course has λ/2.",
            lambda X, y, theta, penalty: (
                cost(X, y, theta) + penalty / (2 * len(y)) * np.sum(theta[1:] ** 2)
            ),
        ),
        Mistake(
            "penalty-not-halved",
            "Your result has λ in front of the sum, as in some books. This course has λ/2.",
            lambda X, y, theta, penalty: cost(X, y, theta) + penalty * np.sum(theta[1:] ** 2),
        ),
        Mistake(
            "cost-not-halved",
            "Your result is the mean squared error plus the right penalty. J is half of the "
            "mean squared error.",
            lambda X, y, theta, penalty: (
                2 * cost(X, y, theta) + penalty / 2 * np.sum(theta[1:] ** 2)
            ),
        ),
        Mistake(
            "no-penalty",
            "Your result is J alone. Ridge adds a penalty to it.",
            lambda X, y, theta, penalty: cost(X, y, theta),
        ),
    ],
)
