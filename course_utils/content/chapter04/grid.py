"""Chapter 4's exercise "grid": fill a grid."""

import numpy as np

from course_utils.content.working import Steps
from course_utils.exercises.attempts import Case
from course_utils.exercises.cases import drawn, more_rows, tiny
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.exercises.signs import Always
from course_utils.maths.inputs import Array
from course_utils.maths.surface import cost_surface


def _with_grid(case: Case, rows: int, columns: int) -> Case:
    """Give a case's table, with values of θ for a grid of that shape."""
    return {
        "X": case["X"],
        "y": case["y"],
        "theta0_values": np.linspace(-1, 2, columns),
        "theta1_values": np.linspace(0.5, 2, rows),
    }


def _working(X: Array, y: Array, theta0_values: Array, theta1_values: Array) -> Steps:
    theta = np.array([theta0_values[1], theta1_values[0]])
    return {
        "the number of rows, one for each θ₁": len(theta1_values),
        "the number of columns, one for each θ₀": len(theta0_values),
        "[θ₀, θ₁] for row 0 and column 1": theta,
        "its cost": cost_surface(X, y, theta0_values, theta1_values)[0, 1],
    }


CASES = [_with_grid(tiny(), 2, 3), _with_grid(drawn(5), 5, 2), _with_grid(drawn(97), 4, 4)]

EXERCISE = Function(
    "grid",
    title="fill a grid",
    question="""
        Write `my_surface(X, y, theta0_values, theta1_values)`, which returns the cost of every
        pair as a table: a row for each θ₁ and a column for each θ₀. `X` has two columns, and the
        values of θ₀ and θ₁ are flat arrays of any lengths. You may call `cost(X, y, [theta0,
        theta1])`.
    """,
    hints=[
        "Start with a table of zeros. A shape is (rows, columns), and `len` gives each length.",
        "One loop can visit the rows. Inside it, a second can visit the columns.",
    ],
    solution="""
        def my_surface(X, y, theta0_values, theta1_values):
            table = np.zeros((len(theta1_values), len(theta0_values)))
            for row, theta1 in enumerate(theta1_values):
                for column, theta0 in enumerate(theta0_values):
                    table[row, column] = cost(X, y, [theta0, theta1])
            return table
    """,
    cases=CASES,
    harder=more_rows(CASES),
    explanation="""
        There is a row for each θ₁, so its length comes first. Test such code on a grid that is
        not square. On a square one, you can swap rows and columns without any warning.
    """,
    working=_working,
    praise="It has a row for each slope and a column for each intercept, whatever their numbers.",
    points=2,
    mistakes=[
        Mistake(
            "transposed",
            "The costs are right, but the rows and columns are swapped. The table should have a "
            "row for each θ₁, and a column for each θ₀.",
            lambda X, y, t0, t1: cost_surface(X, y, t0, t1).T,
        ),
        Mistake(
            "swapped-theta",
            "Your costs are those of lines with a slope from theta0_values and an intercept from "
            "theta1_values. θ₀ is the intercept, and comes first in θ.",
            lambda X, y, t0, t1: cost_surface(X, y, t1, t0).T,
            lambda X, y, t0, t1: cost_surface(X, y, t1, t0),
        ),
        Mistake(
            "flat",
            "The costs are right, but they are in one flat sequence. They should be a table, with "
            "a row for each θ₁ and a column for each θ₀.",
            lambda X, y, t0, t1: cost_surface(X, y, t0, t1).ravel(),
            lambda X, y, t0, t1: cost_surface(X, y, t0, t1).T.ravel(),
        ),
        Mistake(
            "no-half",
            "Your table holds mean squared errors, which are twice J. Other books use that cost, "
            "but this course's J is half of it.",
            lambda X, y, t0, t1: 2 * cost_surface(X, y, t0, t1),
        ),
        Mistake(
            "same-rows",
            "Every row of your table holds the costs for the last θ₁. Each θ₁ needs its own row.",
            lambda X, y, t0, t1: cost_surface(X, y, t0, np.full_like(t1, t1[-1])),
        ),
        Mistake(
            "fixed-size",
            "Your table is 40 by 80. It should have as many rows as "
            "theta1_values has values, and as many columns as theta0_values has.",
            Always(lambda costs: costs.shape == (40, 80)),
        ),
        Mistake(
            "unfilled",
            "Your table has zeros in it, and none of the right costs is 0. Every cell "
            "should hold the cost of its own θ₀ and θ₁.",
            Always(lambda costs: costs.ndim == 2 and (costs == 0).any()),
        ),
    ],
)
