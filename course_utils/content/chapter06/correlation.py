"""Chapter 6's exercise "correlation": write the correlation."""

import numpy as np

from course_utils.content.chapter06.shared import PAIRS, covariance, fitted_line
from course_utils.content.working import Steps
from course_utils.exercises.cases import more_rows
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array


def _correlation(x: Array, y: Array) -> float:
    return float(np.corrcoef(x, y)[0, 1])


def _working(x: Array, y: Array) -> Steps:
    dx, dy = x - x.mean(), y - y.mean()
    return {
        "x minus its mean": dx,
        "y minus its mean": dy,
        "their products": dx * dy,
        "the mean of the products, the covariance": np.mean(dx * dy),
        "the two standard deviations": [x.std(), y.std()],
        "their product, the denominator": x.std() * y.std(),
    }


EXERCISE = Function(
    "correlation",
    title="write the correlation",
    question="""
        Write `my_correlation(x, y)`, which returns r as one number. `x` and `y` are flat arrays
        of the same length. Divide their covariance by both standard deviations. NumPy gives
        one as `x.std()`.
    """,
    hints=[
        "The covariance is the mean of the products (x − x̄)(y − ȳ).",
        "`a / b * c` divides by b and then multiplies by c. To divide by both, use brackets.",
    ],
    solution="""
        def my_correlation(x, y):
            products = (x - x.mean()) * (y - y.mean())
            return products.mean() / (x.std() * y.std())
    """,
    cases=PAIRS,
    harder=more_rows(PAIRS),
    explanation="""
        The units cancel,
        so r is the same in dollars as in $10,000s. Swapping x and y changes nothing either,
        which is not true of the slope.
    """,
    working=_working,
    praise="That is r, a number with no units, between −1 and 1.",
    points=2,
    mistakes=[
        Mistake(
            "covariance",
            "Your result is the mean of the products, called the covariance, which still has "
            "units. r is that divided by both standard deviations.",
            covariance,
        ),
        Mistake(
            "sum",
            "Your result is m times r. r uses the mean of the products, which is their sum "
            "divided by m.",
            lambda x, y: len(x) * _correlation(x, y),
        ),
        Mistake(
            "brackets",
            "Your result equals the mean of the products, divided by one standard deviation and "
            "multiplied by the other. r divides by both.",
            lambda x, y: _correlation(x, y) * y.var(),
            lambda x, y: _correlation(x, y) * x.var(),
        ),
        Mistake(
            "variances",
            "Your result equals r with a variance in place of one standard deviation, or of "
            "both. A standard deviation is the square root of a variance.",
            lambda x, y: covariance(x, y) / (x.var() * y.var()),
            lambda x, y: covariance(x, y) / (x.var() * y.std()),
            lambda x, y: covariance(x, y) / (x.std() * y.var()),
        ),
        Mistake(
            "deviations-added",
            "Your result equals the mean of the products, divided by the sum of the two standard "
            "deviations. r divides by their product.",
            lambda x, y: covariance(x, y) / (x.std() + y.std()),
        ),
        Mistake(
            "slope",
            "Your result is the slope of the best line, which divides by the standard deviation "
            "of x twice. r divides once by that of x, and once by that of y.",
            lambda x, y: fitted_line(x, y)[1],
        ),
        Mistake(
            "not-centred",
            "Your result equals the mean of x times y, divided by both standard deviations. The "
            "products in r are of the distances of x and y from their means.",
            lambda x, y: np.mean(x * y) / (x.std() * y.std()),
        ),
        Mistake(
            "mixed-divisors",
            "Your result differs from r by a factor of m / (m − 1). Dividing by m or by m − 1 "
            "gives the same r, if the covariance and both standard deviations all do the same. By "
            "default, np.cov and pandas use m − 1, and np.std uses m.",
            lambda x, y: _correlation(x, y) * len(x) / (len(x) - 1),
            lambda x, y: _correlation(x, y) * (len(x) - 1) / len(x),
        ),
    ],
)
