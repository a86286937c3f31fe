"""Chapter 16's exercise "slope-standard-error": the slope's standard error."""

from functools import partial

import numpy as np

from course_utils.content.working import Steps
from course_utils.exercises.cases import drawn
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array


def _s(x: Array, y: Array, fitted: int = 2) -> float:
    residuals = y - np.polyval(np.polyfit(x, y, 1), x)
    return float(np.sqrt(np.sum(residuals**2) / (len(y) - fitted)))


def _spread(x: Array) -> float:
    return float(np.sum((x - x.mean()) ** 2))


def _standard_error(x: Array, y: Array, fitted: int) -> float:
    return float(_s(x, y, fitted) / np.sqrt(_spread(x)))


def _working(x: Array, y: Array) -> Steps:
    return {
        "s, the residual standard error": _s(x, y),
        "each x minus the mean of x": x - x.mean(),
        "the sum of their squares": _spread(x),
        "the square root of that sum": np.sqrt(_spread(x)),
    }


EXERCISE = Function(
    "slope-standard-error",
    title="the slope's standard error",
    background=r"""
        Here s is the residual standard error, and x̄ is the mean of x.

        $$\text{SE}(\hat\beta_1) = \frac{s}{\sqrt{\sum (x_i - \bar{x})^2}}$$
    """,
    question="""
        Complete `slope_se(x, y)`, which returns the standard error of the slope. `x` and `y` are
        flat arrays. Use the formula above.
    """,
    hints=["Find the sum first: subtract the mean of x from every x, square, and add up."],
    starter="""
        def slope_se(x, y):
            slope, intercept = np.polyfit(x, y, 1)  # The least squares line.
            residuals = y - (intercept + slope * x)
            s = np.sqrt(np.sum(residuals**2) / (len(y) - 2))
            se = ...  # Fill in this line.
            return se
    """,
    solution="""
        def slope_se(x, y):
            slope, intercept = np.polyfit(x, y, 1)  # The least squares line.
            residuals = y - (intercept + slope * x)
            s = np.sqrt(np.sum(residuals**2) / (len(y) - 2))
            se = s / np.sqrt(np.sum((x - x.mean()) ** 2))
            return se
    """,
    cases=[{"x": case["X"][:, 1], "y": case["y"]} for case in map(drawn, [5, 8, 97])],
    working=_working,
    praise="That is the `std err` of the slope on the summary page.",
    explanation="""
        The sum grows with the number of observations, and with the spread of x. So more
        observations, a wider spread or less noise all make the slope more certain.
    """,
    mistakes=[
        Mistake(
            "no-root",
            "Your result is s divided by the sum of squares. Divide by its square root.",
            lambda x, y: _s(x, y) / _spread(x),
        ),
        Mistake(
            "not-centred",
            "Your result uses the squares of x itself. Square each distance from the mean of x.",
            lambda x, y: _s(x, y) / np.sqrt(np.sum(x**2)),
        ),
        Mistake(
            "standard-deviation",
            "Your result is s divided by the standard deviation of x. The formula has the sum of "
            "the squared distances, and not their mean.",
            lambda x, y: _s(x, y) / x.std(),
            lambda x, y: _s(x, y) / x.std(ddof=1),
        ),
        Mistake(
            "of-a-mean",
            "Your result is s / √n, the standard error of a mean. A slope's standard error also "
            "depends on the spread of x.",
            lambda x, y: _s(x, y) / np.sqrt(len(x)),
        ),
        Mistake(
            "wrong-freedom",
            "Your result uses an s that divides the RSS by n or by n − 1. It needs n − 2.",
            partial(_standard_error, fitted=0),
            partial(_standard_error, fitted=1),
        ),
    ],
)
