"""Chapter 6's exercise "closed-form": turn the formula into code."""

import numpy as np

from course_utils.content.chapter06.shared import PAIRS, covariance, fitted_line
from course_utils.exercises.attempts import Formula
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.exercises.signs import Always


def _through_the_means(slope: Formula) -> Formula:
    """Build a whole line from a wrong slope."""
    return lambda x, y: [y.mean() - slope(x, y) * x.mean(), slope(x, y)]


EXERCISE = Function(
    "closed-form",
    title="turn the formula into code",
    question=r"""
        Write `my_line(x, y)`, which returns the best line as `[intercept, slope]`. `x` and `y`
        are flat arrays of the same length: one feature, and no column of ones. Use the formula,
        and no descent.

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
    explanation="""
        `dx * dy` is positive for a town that is above average in both size and profit, or below
        in both, so such towns tilt the line upwards. The intercept then moves the line until it
        passes through the point of the two means.
    """,
    praise="That is the bottom of the valley, with no steps and no learning rate.",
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
            "Your slope uses x and y as they are. Subtract the mean from each of them first.",
            _through_the_means(lambda x, y: x @ y / (x @ x)),
        ),
        Mistake(
            "zero-below",
            "Your result is vast, or not a number, as it is after dividing by zero. Distances "
            "from a mean add up to zero, so square each one before you add them.",
            Always(lambda line: not (abs(line) < 1e9).any()),
        ),
        Mistake(
            "spread-of-y",
            "The bottom of your fraction is made from y. It should be made from x.",
            _through_the_means(lambda x, y: covariance(x, y) / y.var()),
            lambda x, y: fitted_line(y, x),
        ),
        Mistake(
            "sum-and-mean",
            "Your slope is out by a factor of m. Use sums on both the top and the bottom of "
            "the fraction, or means on both.",
            _through_the_means(lambda x, y: fitted_line(x, y)[1] * len(x)),
            _through_the_means(lambda x, y: fitted_line(x, y)[1] / len(x)),
        ),
        Mistake(
            "mixed-divisors",
            "Your slope is m / (m − 1) times too large. np.cov divides by m − 1, and np.var "
            "by m. The formula's two sums need neither.",
            _through_the_means(lambda x, y: np.cov(x, y)[0, 1] / x.var()),
        ),
        Mistake(
            "intercept",
            "The slope is right, but the line misses the point of the two means. Compare your "
            "intercept with the formula, sign by sign and letter by letter.",
            lambda x, y: [y.mean() + fitted_line(x, y)[1] * x.mean(), fitted_line(x, y)[1]],
            lambda x, y: [x.mean() - fitted_line(x, y)[1] * y.mean(), fitted_line(x, y)[1]],
            lambda x, y: fitted_line(x, y) * [-1, 1],
        ),
    ],
)
