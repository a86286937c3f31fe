"""Chapter 9's exercise "every-break-even": find the bug."""

import numpy as np

from course_utils.content.working import Steps
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array


def _working(thetas: Array) -> Steps:
    return {"every θ₀, from column 0": thetas[:, 0], "every θ₁, from column 1": thetas[:, 1]}


EXERCISE = Function(
    "every-break-even",
    title="find the bug",
    question="""
        `thetas` has a row (θ₀, θ₁) for each line. `my_break_evens(thetas)` should return a flat
        array of every line's break-even, −θ₀ / θ₁, in the table's units.

        It runs with no error message, but its result is wrong. Fix it.
    """,
    hints=[
        "Try it on the 1,000 bootstrap lines. How many numbers come back?",
        "Print `thetas[0]`. Is that every line's θ₀?",
    ],
    starter="""
        def my_break_evens(thetas):
            return -thetas[0] / thetas[1]
    """,
    solution="""
        def my_break_evens(thetas):
            return -thetas[:, 0] / thetas[:, 1]
    """,
    cases=[
        {"thetas": np.array([[-4.0, 2], [-3, 1], [-5, 4]])},
        {"thetas": np.array([[-6.0, 1.5], [2, 0.5]])},
        {"thetas": np.random.RandomState(0).uniform([-5, 1], [1, 2], (20, 2)).round(2)},
    ],
    working=_working,
    praise="One break-even for each line.",
    explanation="""
        `thetas[0]` is the first row, which is one whole line. `thetas[:, 0]` is the first
        column. Checking the shape of a result finds many bugs that raise no error.
    """,
    mistakes=[
        Mistake(
            "rows",
            "Your result is the ratio of the first two rows of thetas, apart from its sign. A row "
            "is one whole line. Each parameter is a column, with a value for every line.",
            lambda thetas: -thetas[0] / thetas[1],
            lambda thetas: thetas[0] / thetas[1],
            lambda thetas: -thetas[1] / thetas[0],
        ),
        Mistake(
            "wrong-sign",
            "Your result has the right sizes and the opposite signs. θ₀ + θ₁x is 0 at x = −θ₀ / "
            "θ₁.",
            lambda thetas: thetas[:, 0] / thetas[:, 1],
        ),
        Mistake(
            "upside-down",
            "Your result is −θ₁ / θ₀ for each line. The break-even is −θ₀ / θ₁, and θ₀ is in "
            "column 0.",
            lambda thetas: -thetas[:, 1] / thetas[:, 0],
        ),
        Mistake(
            "no-slope",
            "Your result is −θ₀ for each line, which is the break-even only where the slope is 1. "
            "It should be −θ₀ / θ₁.",
            lambda thetas: -thetas[:, 0],
        ),
        Mistake(
            "people",
            "Your result is 10,000 times the right one, so it is in people. The question asks for "
            "the table's units.",
            lambda thetas: -thetas[:, 0] / thetas[:, 1] * 10_000,
        ),
    ],
)
