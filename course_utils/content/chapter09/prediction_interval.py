"""Chapter 9's exercise "prediction-interval": write the prediction interval."""

from functools import partial

import numpy as np

from course_utils.content.data import best_line
from course_utils.content.line_cases import LINES
from course_utils.content.working import Steps
from course_utils.exercises.attempts import Case, Formula
from course_utils.exercises.cases import more_rows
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


def _distance(x: Array, new: float) -> float:
    """Return the last term under the root."""
    return float((new - x.mean()) ** 2 / np.sum((x - x.mean()) ** 2))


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
    distance: Formula = _distance,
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
        widening += 1 / len(x) + distance(x, new)
    return np.asarray(theta[0] + theta[1] * new + np.array([-t, t]) * s * widening**power)


def _with_t(fixed: float) -> Formula:
    return lambda x, y, theta, new, t: _range(x, y, theta, new, fixed)


def _working(x: Array, y: Array, theta: Array, new: float, t: float) -> Steps:
    residuals, m = y - (theta[0] + theta[1] * x), len(y)
    s = np.sqrt(np.sum(residuals**2) / (m - 2))
    top, bottom = (new - x.mean()) ** 2, np.sum((x - x.mean()) ** 2)
    root = np.sqrt(1 + 1 / m + top / bottom)
    return {
        "the residuals y − ŷ": residuals,
        "the sum of their squares": np.sum(residuals**2),
        f"s, the root of that sum over m − 2 = {m - 2}": s,
        "(new − mean of x)²": top,
        "Σ(x − mean of x)²": bottom,
        "the root in the formula": root,
        "t × s × that root": t * s * root,
        "h(new), in the middle": theta[0] + theta[1] * new,
    }


EXERCISE = Function(
    "prediction-interval",
    title="write the prediction interval",
    question=r"""
        Write `my_range(x, y, theta, new, t)`, which returns the low and high ends of the
        prediction interval:

        $$h(\text{new}) \pm t \, s \sqrt{1 + \frac{1}{m} +
        \frac{(\text{new} - \bar{x})^2}{\sum (x_i - \bar{x})^2}}$$

        `x` and `y` are flat arrays, `theta` is their least-squares line as `[intercept, slope]`,
        and `new` and `t` are numbers. x̄ is the mean of x. s is the residual standard error: it
        is like the RMSE, but divides the sum of the squared residuals by m − 2, not m. Use only
        NumPy.
    """,
    hints=[
        "Give each part its own line and name: the residuals, s, the last fraction, and the "
        "margin (everything after the ±).",
        "For s, divide the sum of the squared residuals by `(m - 2)`, and then take the square "
        "root.",
    ],
    solution="""
        def my_range(x, y, theta, new, t):
            m = len(y)
            residuals = y - (theta[0] + theta[1] * x)
            s = np.sqrt(np.sum(residuals**2) / (m - 2))
            distance = (new - x.mean()) ** 2 / np.sum((x - x.mean()) ** 2)
            margin = t * s * np.sqrt(1 + 1 / m + distance)
            prediction = theta[0] + theta[1] * new
            return prediction - margin, prediction + margin
    """,
    cases=RANGES,
    harder=more_rows(RANGES),
    working=_working,
    praise="That is the prediction interval for one new example.",
    explanation="""
        With many rows, and `new` inside their range, the square root is nearly 1 and t is nearly
        2. So a 95% prediction interval is roughly the prediction ± two RMSEs.
    """,
    mistakes=[
        Mistake(
            "average",
            "Your result is the confidence interval for the average at new. A prediction interval "
            "is wider, because one restaurant adds its own noise: that is the 1 under the root.",
            partial(_range, with_noise=False),
        ),
        Mistake(
            "luck-only",
            "Your interval has the same width at every value of new, so it allows for noise alone. "
            "The square root in the formula adds the uncertainty of the line, which grows with the "
            "distance from the mean of x.",
            partial(_range, with_line_error=False),
            partial(_range, with_line_error=False, parameters=0),
        ),
        Mistake(
            "divisor",
            "Your result is the interval for an s with the divisor m or m − 1. Here the divisor is "
            "m − 2, the degrees of freedom that are left after two parameters are fitted.",
            partial(_range, parameters=0),
            partial(_range, parameters=1),
        ),
        Mistake(
            "no-brackets",
            "Your result is the interval for s² = (sum of squares / m) − 2, which can even be "
            "negative. It should be sum of squares / (m − 2).",
            partial(_range, parameters=0, after_dividing=2),
        ),
        Mistake(
            "no-root",
            "Your result is the prediction ± t × s × (the sum of the three terms). The formula has "
            "the square root of that sum.",
            partial(_range, power=1),
        ),
        Mistake(
            "variance-of-x",
            "Your result is the interval in which the last term is m times too large. Its "
            "denominator is the sum of the squared distances from the mean of x. The variance is "
            "their mean.",
            partial(_range, distance=lambda x, new: _distance(x, new) * len(x)),
        ),
        Mistake(
            "no-distance",
            "Your result is the interval with only 1 + 1/m under the root. The third term widens "
            "it as new moves away from the mean of x.",
            partial(_range, distance=lambda x, new: 0),
        ),
        Mistake(
            "distance-not-squared",
            "Your result is the interval in which the numerator of the last term is new − mean. It "
            "should be the square of that.",
            partial(_range, distance=lambda x, new: _distance(x, new) / (new - x.mean())),
        ),
        Mistake(
            "fixed-t",
            "Your result is the interval for t = 1.96 or t = 2, whatever t is given. Those suit a "
            "95% interval from many rows. With few rows, t is larger, so it is an argument.",
            _with_t(1.96),
            _with_t(2),
        ),
        Mistake(
            "no-t",
            "Your interval extends one standard error to each side of the prediction. It should "
            "extend t standard errors.",
            _with_t(1),
        ),
        Mistake(
            "slope-first",
            "Your result is the interval for the line with slope theta[0] and intercept theta[1]. "
            "That is the order of np.polyval. Here the intercept is first.",
            lambda x, y, theta, new, t: _range(x, y, theta[::-1], new, t),
        ),
        Mistake(
            "high-first",
            "Both ends are right, in the opposite order. The low end comes first.",
            lambda x, y, theta, new, t: _range(x, y, theta, new, -t),
        ),
    ],
)
