"""Chapter 8's exercise "write-r-squared": write R²."""

import numpy as np

from course_utils.content.chapter08.shared import ESTIMATES, root_mean_square
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array


def _share_unexplained(y: Array, estimates: Array) -> float:
    """Return the share of the mean's squared error that the estimates leave."""
    return float(np.mean((estimates - y) ** 2) / y.var())


EXERCISE = Function(
    "write-r-squared",
    title="write R²",
    question="""
        Write `my_r_squared(y, estimates)`: the share of the lazy line's squared error that
        these estimates remove. It takes two flat arrays and returns one number, which is 1 for
        perfect estimates, 0 for the mean of `y`, and negative for anything worse.
    """,
    hints=[
        "Find two mean squared errors: that of the estimates, and that of `y.mean()`.",
        "One over the other is the share that is left. You want the share that is gone.",
    ],
    solution="""
        def my_r_squared(y, estimates):
            error = np.mean((estimates - y) ** 2)
            lazy_error = np.mean((y.mean() - y) ** 2)
            return 1 - error / lazy_error
    """,
    cases=ESTIMATES,
    praise="That is R², for any model's estimates.",
    explanation="""
        Sums would do as well as means, since m cancels. R² can flatter: cut the RMSE from 10
        to 4, and R² is 0.84, though the misses are still 40% of their old size.
    """,
    mistakes=[
        Mistake(
            "share-left",
            "That is the share of the squared error that remains. R² is the share removed.",
            _share_unexplained,
        ),
        Mistake(
            "roots",
            "That is the share of the RMSE removed. R² is about the squared errors.",
            lambda y, estimates: 1 - np.sqrt(_share_unexplained(y, estimates)),
        ),
        Mistake(
            "upside-down",
            "The fraction is upside down. The lazy line's error goes underneath.",
            lambda y, estimates: 1 - 1 / _share_unexplained(y, estimates),
        ),
        Mistake(
            "wrong-baseline",
            "Your lazy line guesses something other than the mean of y.",
            lambda y, estimates: 1 - (root_mean_square(estimates - y) / root_mean_square(y)) ** 2,
            lambda y, estimates: (
                1 - (root_mean_square(estimates - y) / root_mean_square(estimates.mean() - y)) ** 2
            ),
        ),
        Mistake(
            "best-line-only",
            "That equals R² for the least-squares line, but not for other estimates. Work "
            "from their misses.",
            lambda y, estimates: np.corrcoef(y, estimates)[0, 1] ** 2,
            lambda y, estimates: (root_mean_square(estimates - y.mean()) / y.std()) ** 2,
            lambda y, estimates: estimates.var() / y.var(),
            lambda y, estimates: 1 - np.var(estimates - y) / y.var(),
        ),
    ],
)
