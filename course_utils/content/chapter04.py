"""The exercises of chapter 4 that fill and search a grid."""

import numpy as np

from course_utils.exercises.cases import drawn, only, tiny
from course_utils.exercises.functions import Always, AnyMultipleOf, Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array
from course_utils.maths.surface import cost_surface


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


EXERCISES = [
    Function(
        "recall-line-cost",
        role="recall",
        question="""
            Without looking back, write `line_cost(x, y, theta0, theta1)`, which returns the cost J
            of one line. `x` and `y` are flat arrays of any length, with no column of ones, and the
            two θs are numbers. Use NumPy alone.
        """,
        hints=["Find the estimates, and then the residuals. What stops those from cancelling?"],
        solution="""
            def line_cost(x, y, theta0, theta1):
                residuals = theta0 + theta1 * x - y
                return np.mean(residuals**2) / 2
        """,
        cases=[
            {"x": X[:, 1], "y": y, "theta0": float(theta[0]), "theta1": float(theta[1])}
            for X, y, theta in (case.values() for case in [tiny(), drawn(5), drawn(97)])
        ],
        explanation="J is half the mean of the squared residuals, and a residual is h(x) − y.",
        praise="That is J: half the mean squared residual.",
        mistakes=[
            Mistake(
                "no-half",
                "That is the mean squared error, which is twice J.",
                lambda x, y, t0, t1: np.mean((t0 + t1 * x - y) ** 2),
            ),
            Mistake(
                "sum",
                "Your cost grows with the number of examples. J is built on a mean.",
                AnyMultipleOf(lambda x, y, t0, t1: np.sum((t0 + t1 * x - y) ** 2)),
            ),
            Mistake(
                "cancels",
                "The residuals are added up with their signs, so they cancel. Square each first.",
                AnyMultipleOf(lambda x, y, t0, t1: np.mean(t0 + t1 * x - y)),
                AnyMultipleOf(lambda x, y, t0, t1: np.mean(t0 + t1 * x - y) ** 2),
            ),
            Mistake(
                "swapped-theta",
                "The two parameters have changed places. Which of them multiplies x?",
                AnyMultipleOf(lambda x, y, t0, t1: np.mean((t1 + t0 * x - y) ** 2)),
            ),
        ],
    ),
    Function(
        "grid",
        title="fill a grid",
        question="""
            Write `my_surface(X, y, theta0_values, theta1_values)`, which returns the cost of every
            pair as a table: a row for each θ₁ and a column for each θ₀. `X` has two columns, and
            the two lists may have any lengths. You may call `cost(X, y, [theta0, theta1])`.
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
        cases=[
            case
            | {
                "theta0_values": np.linspace(-1, 2, columns),
                "theta1_values": np.linspace(0.5, 2, rows),
            }
            for case, (rows, columns) in zip(
                only([tiny(), drawn(5), drawn(97)], "X", "y"), [(2, 3), (5, 2), (4, 4)], strict=True
            )
        ],
        explanation="""
            The rows follow θ₁, so its length comes first. Test code like this on a grid that is not
            square. On a square one, swapping rows and columns raises no error, and draws a mirror
            image of the truth.
        """,
        praise="It has a row for each slope and a column for each intercept, whatever their "
        "numbers.",
        points=2,
        mistakes=[
            Mistake(
                "transposed",
                "The costs are right, but the table is transposed: its rows and columns have "
                "changed places. Which parameter should pick the row?",
                lambda X, y, t0, t1: cost_surface(X, y, t0, t1).T,
            ),
            Mistake(
                "swapped-theta",
                "The intercept and the slope have changed places in the θ that you pass to cost.",
                lambda X, y, t0, t1: cost_surface(X, y, t1, t0).T,
                lambda X, y, t0, t1: cost_surface(X, y, t1, t0),
            ),
            Mistake(
                "flat",
                "The costs come back as one long list. Arrange them in rows and columns.",
                lambda X, y, t0, t1: cost_surface(X, y, t0, t1).ravel(),
                lambda X, y, t0, t1: cost_surface(X, y, t0, t1).T.ravel(),
            ),
            Mistake(
                "fixed-size",
                "Your table is always 40 by 80, whatever it is given. Make a new one, and take "
                "both of its lengths from the arguments, with len().",
                Always(lambda costs: costs.shape == (40, 80)),
            ),
            Mistake(
                "unfilled",
                "Part of the table is 0, as if it were never filled. Is return inside a loop, or "
                "does a loop stop short?",
                Always(lambda costs: costs.ndim == 2 and (costs == 0).any()),
            ),
        ],
    ),
    Function(
        "best-grid-point",
        title="find the best point",
        question="""
            Write `best_point(costs, theta0_values, theta1_values)`, which returns the pair (θ₀, θ₁)
            with the lowest cost. `costs` is an array of any size, with a row for each θ₁ and a
            column for each θ₀, and one of its costs is lower than all the others.
        """,
        hints=[
            "Find the row and the column of the lowest cost. They are positions, not yet θs.",
            "Which of the two lists does the row pick from?",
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
        explanation="""
            The order turns round. A position is (row, column), but the column holds θ₀, which comes
            first in θ.
        """,
        praise="It finds the lowest cost, and turns its row and column back into a line.",
        mistakes=[
            Mistake(
                "positions",
                "That is where the lowest cost is in the table. Use the row and the column to look "
                "up the two θs.",
                lambda costs, t0, t1: _lowest(costs),
                lambda costs, t0, t1: _lowest(costs)[::-1],
            ),
            Mistake(
                "row-for-column",
                "You look up θ₀ with the row, and θ₁ with the column. Which parameter changes as "
                "you go down the table?",
                lambda costs, t0, t1: (t0[_lowest(costs)[0]], t1[_lowest(costs)[1]]),
            ),
            Mistake(
                "slope-first",
                "That is the right point, with the slope first. Return the intercept first.",
                lambda costs, t0, t1: (t1[_lowest(costs)[0]], t0[_lowest(costs)[1]]),
            ),
            Mistake(
                "the-cost",
                "That is the lowest cost itself. Return the θ that has it.",
                lambda costs, t0, t1: costs.min(),
            ),
        ],
    ),
]
