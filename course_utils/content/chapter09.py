"""The functions that the learner writes in chapter 9, apart from the bootstrap."""

from functools import partial

import numpy as np

from course_utils.content.chapter08 import LINES
from course_utils.content.data import best_line
from course_utils.exercises.attempts import Case
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array


def _best(case: Case) -> Array:
    """Return a case's best line, without the rounding dust that a learner would be shown."""
    return best_line(np.column_stack([case["x"], case["y"]])).round(10) + 0.0


RANGES = [
    {**case, "theta": _best(case), "new": new, "t": t}
    for case, new, t in zip(LINES, [3.0, -1.5, 6.0, 9.0], [2.0, 3.18, 2.45, 1.99], strict=True)
]


def _range(
    x: Array,
    y: Array,
    theta: Array,
    new: float,
    t: float,
    *,
    luck: int = 1,
    doubt: int = 1,
    used: int = 2,
    outside: int = 0,
    power: float = 0.5,
) -> Array:
    """Work out the interval, with whichever part of the formula a keyword gets wrong."""
    s = np.sqrt(np.sum((theta[0] + theta[1] * x - y) ** 2) / (len(x) - used) - outside)
    widening = luck + doubt * (1 + (new - x.mean()) ** 2 / x.var()) / len(x)
    return np.asarray(theta[0] + theta[1] * new + np.array([-t, t]) * s * widening**power)


EXERCISES = [
    Function(
        "recall-typical-miss",
        role="recall",
        question="""
            Write `my_typical_miss(x, y, theta)`, which returns the RMSE of the line θ₀ + θ₁x.
            `x` and `y` are flat arrays, with no column of ones.
        """,
        hints=["Find the residuals, and then read the name RMSE backwards."],
        solution="""
            def my_typical_miss(x, y, theta):
                residuals = theta[0] + theta[1] * x - y
                return np.sqrt(np.mean(residuals**2))
        """,
        cases=LINES,
        praise="That typical miss will set the width of a range.",
        mistakes=[
            Mistake(
                "no-root",
                "That is still in squared units. What does the R stand for?",
                lambda x, y, theta: np.mean((theta[0] + theta[1] * x - y) ** 2),
            ),
            Mistake(
                "half",
                "That is the root of J. The RMSE has no half in it.",
                lambda x, y, theta: np.sqrt(np.mean((theta[0] + theta[1] * x - y) ** 2) / 2),
            ),
            Mistake(
                "root-first",
                "That is the mean size of the misses. Square them, and take the root last.",
                lambda x, y, theta: np.mean(abs(theta[0] + theta[1] * x - y)),
            ),
        ],
    ),
    Function(
        "every-break-even",
        title="find the bug",
        question="""
            `thetas` has a row (θ₀, θ₁) for each line. `my_break_evens(thetas)` should return a flat
            array of every line's break-even, −θ₀ / θ₁, in the table's units.

            It runs with no error, and it is wrong. Mend it.
        """,
        hints=[
            "Try it on the 1,000 resampled lines. How many numbers come back?",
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
        praise="One break-even for each line.",
        explanation="""
            `thetas[0]` is the first row, which is one whole line. `thetas[:, 0]` is the first
            column. Checking the shape of a result catches many bugs that raise no error.
        """,
        mistakes=[
            Mistake(
                "rows",
                "You are still dividing one line by another. Each parameter is a column.",
                lambda thetas: -thetas[0] / thetas[1],
                lambda thetas: thetas[0] / thetas[1],
                lambda thetas: -thetas[1] / thetas[0],
            ),
            Mistake(
                "wrong-sign",
                "The sizes are right, but the minus sign was not the bug.",
                lambda thetas: thetas[:, 0] / thetas[:, 1],
            ),
            Mistake(
                "upside-down",
                "The fraction is upside down. The slope goes underneath.",
                lambda thetas: -thetas[:, 1] / thetas[:, 0],
            ),
            Mistake(
                "people",
                "Those are right, in people. Leave them in the table's 10,000s.",
                lambda thetas: -thetas[:, 0] / thetas[:, 1] * 10_000,
            ),
        ],
    ),
    Function(
        "prediction-interval",
        title="write the range",
        question=r"""
            Write `my_range(x, y, theta, new, t)`, which returns the low and high ends of

            $$h(\text{new}) \pm t \, s \sqrt{1 + \frac{1}{m} +
            \frac{(\text{new} - \bar{x})^2}{\sum (x_i - \bar{x})^2}}$$

            `x` and `y` are flat arrays, `theta` is their best line as `[intercept, slope]`, and
            `new` and `t` are numbers. The bar marks a mean. s is like the RMSE, but divides the sum
            of the squared residuals by m − 2, not m. s times the root is the standard error of one
            restaurant's miss. Use only NumPy.
        """,
        hints=[
            "Give each part a line and a name: the residuals, s, the fraction, the reach.",
            "s is the root of: the sum of the squared residuals, divided by `(m - 2)`.",
        ],
        solution="""
            def my_range(x, y, theta, new, t):
                m = len(y)
                s = np.sqrt(np.sum((theta[0] + theta[1] * x - y) ** 2) / (m - 2))
                distance = (new - x.mean()) ** 2 / np.sum((x - x.mean()) ** 2)
                reach = t * s * np.sqrt(1 + 1 / m + distance)
                estimate = theta[0] + theta[1] * new
                return estimate - reach, estimate + reach
        """,
        cases=RANGES,
        praise="That is the prediction interval, and it will work in any notebook.",
        explanation="""
            With plenty of rows and `new` among them, the root is nearly 1. That leaves a rule
            worth remembering: the estimate, give or take two RMSEs.
        """,
        mistakes=[
            Mistake(
                "average",
                "That is the narrow range, for the average. One restaurant adds its own luck, "
                "which is the 1 under the root.",
                partial(_range, luck=0),
            ),
            Mistake(
                "luck-only",
                "That is the restaurant's luck alone. The root adds the doubt about the line.",
                partial(_range, doubt=0),
                partial(_range, doubt=0, used=0),
            ),
            Mistake(
                "divisor",
                "Nearly. In s, divide by m − 2, because the fit has used up two parameters.",
                partial(_range, used=0),
                partial(_range, used=1),
            ),
            Mistake(
                "no-brackets",
                "In s, you divide by m and then subtract 2, which can even leave a negative "
                "number under the root. Put brackets round the divisor: / (m - 2).",
                partial(_range, used=0, outside=2),
            ),
            Mistake(
                "no-root",
                "The three terms are right, but you have not taken the root of their sum.",
                partial(_range, power=1),
            ),
            Mistake(
                "slope-first",
                "`theta` has the intercept first, though `np.polyval` takes the slope first.",
                lambda x, y, theta, new, t: _range(x, y, theta[::-1], new, t),
            ),
            Mistake(
                "high-first",
                "The ends are right. Return the low one first.",
                lambda x, y, theta, new, t: _range(x, y, theta, new, -t),
            ),
        ],
    ),
]
