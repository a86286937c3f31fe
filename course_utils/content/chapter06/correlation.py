"""Chapter 6's exercise "correlation": write the correlation."""

import numpy as np

from course_utils.content.chapter06.shared import PAIRS, covariance, fitted_line
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array


def _correlation(x: Array, y: Array) -> float:
    return float(np.corrcoef(x, y)[0, 1])


EXERCISE = Function(
    "correlation",
    title="write the correlation",
    question="""
        Write `my_correlation(x, y)`, which returns r as one number. `x` and `y` are flat arrays
        of the same length.

        For each example, multiply x's distance from its mean by y's distance from its mean.
        Take the mean of those products, and divide it by both standard deviations. NumPy gives
        one as `x.std()`.
    """,
    hints=[
        "The products are the ones on top of the formula for the slope.",
        "`a / b * c` divides by b and then multiplies by c. To divide by both, use brackets.",
    ],
    solution="""
        def my_correlation(x, y):
            products = (x - x.mean()) * (y - y.mean())
            return products.mean() / (x.std() * y.std())
    """,
    cases=PAIRS,
    explanation="""
        The products are in people times dollars, and so is what we divide by. The units cancel,
        so r is the same in dollars as in $10,000s. Swapping x and y changes nothing either,
        which is not true of the slope.
    """,
    praise="That is r, a number with no units, between −1 and 1.",
    points=2,
    mistakes=[
        Mistake(
            "covariance",
            "That is the mean of the products, called the covariance. It still has units. "
            "Divide it by the two standard deviations.",
            covariance,
        ),
        Mistake(
            "sum",
            "Your result is m times too large. Take the mean of the products, not their sum.",
            lambda x, y: len(x) * _correlation(x, y),
        ),
        Mistake(
            "brackets",
            "You divide by one standard deviation and multiply by the other. Put brackets "
            "round the two of them.",
            lambda x, y: _correlation(x, y) * y.var(),
            lambda x, y: _correlation(x, y) * x.var(),
        ),
        Mistake(
            "slope",
            "That is the slope. r divides by the spread of x once, and by the spread of y once.",
            lambda x, y: fitted_line(x, y)[1],
        ),
        Mistake(
            "not-centred",
            "Your products use x and y as they are. Subtract the mean from each first.",
            lambda x, y: np.mean(x * y) / (x.std() * y.std()),
        ),
        Mistake(
            "mixed-divisors",
            "One part of your fraction divides by m, and the other by m − 1, as np.cov and "
            "pandas do. Use m throughout.",
            lambda x, y: _correlation(x, y) * len(x) / (len(x) - 1),
            lambda x, y: _correlation(x, y) * (len(x) - 1) / len(x),
        ),
    ],
)
