"""Chapter 6's exercise "closed-form": turn the formula into code."""

import numpy as np

from course_utils.content.chapter06.shared import PAIRS, covariance, fitted_line
from course_utils.content.working import Steps
from course_utils.exercises.attempts import Formula
from course_utils.exercises.cases import more_rows
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.exercises.signs import Always
from course_utils.maths.inputs import Array


def _through_the_means(slope: Formula) -> Formula:
    """Build a whole line from a wrong slope."""
    return lambda x, y: [y.mean() - slope(x, y) * x.mean(), slope(x, y)]


def _with_intercept(intercept: Formula) -> Formula:
    """Build a whole line from the right slope and a wrong intercept."""
    return lambda x, y: [intercept(x, y, fitted_line(x, y)[1]), fitted_line(x, y)[1]]


def _working(x: Array, y: Array) -> Steps:
    dx, dy = x - x.mean(), y - y.mean()
    slope = (dx @ dy) / (dx @ dx)
    return {
        "x minus its mean": dx,
        "y minus its mean": dy,
        "the sum of their products, the numerator": dx @ dy,
        "the sum of the squares for x, the denominator": dx @ dx,
        "the slope": slope,
        "the mean of y": y.mean(),
        "the slope times the mean of x, to subtract from it": slope * x.mean(),
    }


EXERCISE = Function(
    "closed-form",
    title="turn the formula into code",
    question=r"""
        Write `my_line(x, y)`, which returns the best line as `[intercept, slope]`. `x` and `y`
        are flat arrays of the same length: one feature, and no column of ones. Covariance and
        variance both divide by m, so we can use sums instead. Each Σ adds over all examples.

        $$\theta_1 = \frac{\sum (x_i - \bar{x})(y_i - \bar{y})}{\sum (x_i - \bar{x})^2}
        \qquad \theta_0 = \bar{y} - \theta_1 \bar{x}$$
    """,
    hints=[
        "`x - x.mean()` gives every example's distance from the mean at once. Give that a "
        "name, and do the same for y.",
        "Σ is `np.sum`. Multiply or square inside its brackets. The slope comes first, "
        "because the intercept uses it.",
    ],
    solution="""
        def my_line(x, y):
            dx, dy = x - x.mean(), y - y.mean()
            slope = np.sum(dx * dy) / np.sum(dx**2)
            return np.array([y.mean() - slope * x.mean(), slope])
    """,
    cases=PAIRS,
    harder=more_rows(PAIRS),
    explanation="""
        `dx * dy` is positive for a town that is above average in both size and profit, or below
        in both, so such towns increase the slope. The intercept then moves the line until it
        passes through the point of the two means.
    """,
    working=_working,
    praise="That is the line with the lowest cost. The formula needs no iterations and no "
    "learning rate.",
    points=2,
    mistakes=[
        Mistake(
            "swapped",
            "Both numbers are right. Put the intercept first.",
            lambda x, y: fitted_line(x, y)[::-1],
        ),
        Mistake(
            "slope-only",
            "That is the slope alone. Return both numbers: [intercept, slope].",
            lambda x, y: fitted_line(x, y)[1],
        ),
        Mistake(
            "not-centred",
            "Your slope equals Σxy / Σx², which is the best slope for a line through (0, 0). The "
            "formula uses the distances of x and y from their means.",
            _through_the_means(lambda x, y: x @ y / (x @ x)),
        ),
        Mistake(
            "zero-below",
            "Your result is huge, infinite or NaN, as it is after a division by zero. The "
            "distances from a mean add up to zero, but the formula divides by the sum of their "
            "squares.",
            Always(lambda line: not (abs(line) < 1e9).any()),
        ),
        Mistake(
            "spread-of-y",
            "Your slope equals the sum of the products divided by Σ(y − ȳ)², which is the slope "
            "for predicting x from y. The formula divides by Σ(x − x̄)².",
            _through_the_means(lambda x, y: covariance(x, y) / y.var()),
            lambda x, y: fitted_line(y, x),
        ),
        Mistake(
            "upside-down",
            "Your slope is 1 divided by the right one. The sum of the products is on top of the "
            "fraction.",
            _through_the_means(lambda x, y: 1 / fitted_line(x, y)[1]),
        ),
        Mistake(
            "sum-and-mean",
            "Your slope is the right one multiplied or divided by m. The top and the bottom of "
            "the fraction are both sums. Two means give the same slope, but a sum and a mean do "
            "not.",
            _through_the_means(lambda x, y: fitted_line(x, y)[1] * len(x)),
            _through_the_means(lambda x, y: fitted_line(x, y)[1] / len(x)),
        ),
        Mistake(
            "mixed-divisors",
            "Your slope is m / (m − 1) times the right one. The top and the bottom of the "
            "fraction need the same divisor, or none. By default, np.cov divides by m − 1, and "
            "np.var by m.",
            _through_the_means(lambda x, y: np.cov(x, y)[0, 1] / x.var()),
        ),
        Mistake(
            "intercept",
            "The slope is right, but the intercept is not. The best line passes through the point "
            "of the two means, so θ₀ = ȳ − θ₁x̄.",
            _with_intercept(lambda x, y, slope: y.mean() + slope * x.mean()),
            _with_intercept(lambda x, y, slope: x.mean() - slope * y.mean()),
            _with_intercept(lambda x, y, slope: slope * x.mean() - y.mean()),
            _with_intercept(lambda x, y, slope: y.sum() - slope * x.sum()),
            _with_intercept(lambda x, y, slope: y.mean() - slope),
            _with_intercept(lambda x, y, slope: y.mean()),
        ),
    ],
)
