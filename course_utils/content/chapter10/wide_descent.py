"""Chapter 10's exercise "wide-descent": descend from memory."""

import numpy as np

from course_utils.exercises.attempts import Case
from course_utils.exercises.cases import drawn, only, tiny
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.descent import gradient_descent
from course_utils.maths.inputs import Array
from course_utils.maths.model import gradient


def _from_zeros(X: Array, y: Array, alpha: float, steps: int) -> Array:
    return gradient_descent(X, y, np.zeros(X.shape[1]), alpha, steps).theta


def _climbs(X: Array, y: Array, alpha: float, steps: int) -> Array:
    theta = np.zeros(X.shape[1])
    for _ in range(steps):
        theta += alpha * gradient(X, y, theta)
    return theta


def _runs(*cases: Case) -> list[Case]:
    return only(list(cases), "X", "y", "alpha", "steps")


EXERCISE = Function(
    "wide-descent",
    title="descend from memory",
    question="""
        Without looking back, write `descend(X, y, alpha, steps)` in NumPy alone, gradient and
        all. It starts with every parameter at zero, and returns θ after that many steps.

        `X` has its column of ones and then any number of features. `y` is flat.
    """,
    hints=[
        "θ needs one value for each column of `X`, and `X.shape[1]` counts those.",
        "Each pass finds the residuals, then their mean product with each column of `X`, and "
        "then steps the other way.",
    ],
    solution="""
        def descend(X, y, alpha, steps):
            theta = np.zeros(X.shape[1])
            for _ in range(steps):
                residuals = X @ theta - y
                theta = theta - alpha * X.T @ residuals / len(y)
            return theta
    """,
    cases=_runs(
        tiny(alpha=0.1, steps=2),
        drawn(4, 2, alpha=0.05, steps=3),
        drawn(9, alpha=0.08, steps=5),
        drawn(30, 4, alpha=0.02, steps=12),
    ),
    explanation="""
        Only the length of θ depends on the number of features. `X.T @ residuals` gives a slope
        for each column, however many there are.
    """,
    praise="That is chapter 5's descent, and nothing in it is tied to one feature.",
    points=2,
    mistakes=[
        Mistake(
            "climbs",
            "Your loop climbs. A residual is estimate minus actual, and a step goes against "
            "the gradient.",
            _climbs,
        ),
        Mistake(
            "sum",
            "Each step is m times too long. The gradient is a mean over the examples.",
            lambda X, y, a, steps: _from_zeros(X, y, a * len(y), steps),
        ),
        Mistake(
            "counts-columns",
            "You divide by the number of columns. m is the number of rows.",
            lambda X, y, a, steps: _from_zeros(X, y, a * len(y) / X.shape[1], steps),
        ),
        Mistake(
            "factor-of-two",
            "Each step is out by a factor of 2. The half in J cancels the 2 from the square, "
            "so the gradient has neither.",
            lambda X, y, a, steps: _from_zeros(X, y, 2 * a, steps),
            lambda X, y, a, steps: _from_zeros(X, y, a / 2, steps),
        ),
        Mistake(
            "stale-gradient",
            "Every step uses the gradient at the start. Work out the residuals and the "
            "gradient afresh on each pass.",
            lambda X, y, a, steps: -steps * a * gradient(X, y, np.zeros(X.shape[1])),
        ),
        Mistake(
            "one-step",
            "You end after one step, however many are asked for. Is return inside the loop, or "
            "is θ set to zero on every pass?",
            lambda X, y, a, steps: _from_zeros(X, y, a, 1),
        ),
        Mistake(
            "miscounted",
            "You take one step too many or too few. Count the passes of your loop.",
            lambda X, y, a, steps: _from_zeros(X, y, a, steps - 1),
            lambda X, y, a, steps: _from_zeros(X, y, a, steps + 1),
        ),
    ],
)
