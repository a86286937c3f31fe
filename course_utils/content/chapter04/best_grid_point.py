"""Chapter 4's exercise "best-grid-point": find the best point."""

import numpy as np

from course_utils.content.working import Steps
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array


def _valley(rows: int, columns: int, row: int, column: int, size: float) -> dict[str, Array]:
    """Make a small table of costs whose lowest is at the given row and column."""
    down, across = np.indices((rows, columns))
    return {
        "costs": size * (1.0 + 3 * (down - row) ** 2 + (across - column) ** 2),
        "theta0_values": np.linspace(-5, -2, columns),
        "theta1_values": np.linspace(0.5, 2.5, rows),
    }


def _lowest(costs: Array) -> Array:
    """Return the row and the column of the lowest cost."""
    return np.argwhere(costs == costs.min())[0]


def _working(costs: Array, theta0_values: Array, theta1_values: Array) -> Steps:
    row, column = _lowest(costs)
    return {
        "the lowest cost": costs.min(),
        "its column, which gives θ₀": column,
        "its row, which gives θ₁": row,
    }


EXERCISE = Function(
    "best-grid-point",
    title="find the best point",
    question="""
        Write `best_point(costs, theta0_values, theta1_values)`, which returns the pair (θ₀, θ₁)
        with the lowest cost. `costs` is an array of any size, with a row for each θ₁ and a
        column for each θ₀, and one of its costs is lower than all the others.
    """,
    hints=[
        "Find the row and the column of the lowest cost. They are positions, not values of θ.",
        "Is the row a position in `theta0_values` or in `theta1_values`?",
    ],
    solution="""
        def best_point(costs, theta0_values, theta1_values):
            row, column = np.unravel_index(costs.argmin(), costs.shape)
            return theta0_values[column], theta1_values[row]
    """,
    cases=[
        _valley(2, 3, 0, 1, size=1),
        _valley(5, 3, 2, 1, size=0.1),
        _valley(4, 4, 3, 0, size=1e7),
        _valley(4, 4, 1, 3, size=2),
    ],
    harder={
        "This is right on the first tables that the checker tried, but not on the one below. The "
        "lowest cost can be in any cell, whatever the rest of its row and its column hold.": [
            _valley(3, 3, 0, 0, size=1) | {"costs": np.array([[3.0, 8, 5], [2, 9, 4], [7, 1, 9]])}
        ]
    },
    explanation="""
        The order is reversed. A position is (row, column), but the column gives θ₀, which comes
        first in θ.
    """,
    working=_working,
    praise="It returns the θ₀ and the θ₁ of the lowest cost.",
    mistakes=[
        Mistake(
            "positions",
            "Your result is the position of the lowest cost in the table. The question asks for "
            "the θ₀ of that column and the θ₁ of that row.",
            lambda costs, t0, t1: _lowest(costs),
            lambda costs, t0, t1: _lowest(costs)[::-1],
        ),
        Mistake(
            "row-for-column",
            "Your θ₀ is the one at the lowest cost's row number, and your θ₁ is the one at its "
            "column number. The table has a row for each θ₁, and a column for each θ₀.",
            lambda costs, t0, t1: (t0[_lowest(costs)[0]], t1[_lowest(costs)[1]]),
        ),
        Mistake(
            "slope-first",
            "Your result is the right point, with the slope first. The intercept, θ₀, comes first.",
            lambda costs, t0, t1: (t1[_lowest(costs)[0]], t0[_lowest(costs)[1]]),
        ),
        Mistake(
            "the-cost",
            "Your result is the lowest cost itself. The question asks for the θ₀ and θ₁ that have "
            "it.",
            lambda costs, t0, t1: costs.min(),
        ),
        Mistake(
            "highest",
            "Your result is a point with the highest cost. The best point has the lowest.",
            lambda costs, t0, t1: (t0[_lowest(-costs)[1]], t1[_lowest(-costs)[0]]),
        ),
    ],
)
