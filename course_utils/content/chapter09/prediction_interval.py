"""Chapter 9's exercise "prediction-interval": write the range."""

from functools import partial

import numpy as np

from course_utils.content.data import best_line
from course_utils.content.line_cases import LINES
from course_utils.exercises.attempts import Case
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array


def _best_theta(case: Case) -> Array:
    """Return a case's best line, without the tiny rounding errors that a learner would be shown."""
    theta = best_line(np.column_stack([case["x"], case["y"]]))
    return theta.round(10) + 0.0  # Adding zero turns −0.0 into 0.0.


RANGES = [
    {**case, "theta": _best_theta(case), "new": new, "t": t}
    for case, new, t in zip(LINES, [3.0, -1.5, 6.0, 9.0], [2.0, 3.18, 2.45, 1.99], strict=True)
]


def _range(
    x: Array,
    y: Array,
    theta: Array,
    new: float,
    t: float,
    *,
    with_noise: bool = True,
    with_line_error: bool = True,
    parameters: int = 2,
    after_dividing: int = 0,
    power: float = 0.5,
) -> Array:
    """Work out the interval, with whichever part of the formula a keyword gets wrong.

    In s, `parameters` is subtracted from m, and `after_dividing` from the whole fraction.
    """
    squares = np.sum((theta[0] + theta[1] * x - y) ** 2)
    s = np.sqrt(squares / (len(x) - parameters) - after_dividing)
    widening = 0.0
    if with_noise:
        widening += 1
    if with_line_error:
        widening += (1 + (new - x.mean()) ** 2 / x.var()) / len(x)
    return np.asarray(theta[0] + theta[1] * new + np.array([-t, t]) * s * widening**power)


EXERCISE = Function(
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
            partial(_range, with_noise=False),
        ),
        Mistake(
            "luck-only",
            "That is the restaurant's luck alone. The root adds the doubt about the line.",
            partial(_range, with_line_error=False),
            partial(_range, with_line_error=False, parameters=0),
        ),
        Mistake(
            "divisor",
            "Nearly. In s, divide by m − 2, because the fit has used up two parameters.",
            partial(_range, parameters=0),
            partial(_range, parameters=1),
        ),
        Mistake(
            "no-brackets",
            "In s, you divide by m and then subtract 2, which can even leave a negative "
            "number under the root. Put brackets round the divisor: / (m - 2).",
            partial(_range, parameters=0, after_dividing=2),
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
)
