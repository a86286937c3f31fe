"""The mistakes of any function that should return an RMSE."""

from collections.abc import Callable

import numpy as np

from course_utils.exercises.attempts import Formula
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array


def rmse_mistakes(residuals: Formula) -> list[Mistake]:
    """List the mistakes, given what finds the residuals, of either sign, from the arguments."""

    def sign(summary: Callable[[Array], object]) -> Formula:
        return lambda *case: summary(residuals(*case))

    return [
        Mistake(
            "no-root",
            "Your result is the mean squared error, which is in squared units. The RMSE is its "
            "square root.",
            sign(lambda r: np.mean(r**2)),
        ),
        Mistake(
            "half",
            "Your result is the square root of J, which is half the mean squared error. The RMSE "
            "has no half.",
            sign(lambda r: np.sqrt(np.mean(r**2) / 2)),
        ),
        Mistake(
            "root-first",
            "Your result is the mean absolute error (MAE). The RMSE is the square root of the mean "
            "of the squares, so the root comes after the mean.",
            sign(lambda r: np.mean(abs(r))),
        ),
        Mistake(
            "no-mean",
            "Your result is the square root of the sum of the squared residuals, or that root "
            "divided by m. In the RMSE, the division by m is under the root.",
            sign(lambda r: np.sqrt(r @ r)),
            sign(lambda r: np.sqrt(r @ r) / len(r)),
        ),
        Mistake(
            "divisor",
            "Your result is the one with m − 1 or m − 2 in place of m. Statistics books use such a "
            "divisor, the degrees of freedom, to estimate the noise. The RMSE divides by m.",
            sign(lambda r: np.sqrt(r @ r / (len(r) - 1))),
            sign(lambda r: np.sqrt(r @ r / (len(r) - 2))),
        ),
        Mistake(
            "standard-deviation",
            "Your result is the standard deviation of the residuals, which measures their distance "
            "from their own mean. The RMSE measures their distance from 0.",
            sign(lambda r: r.std()),
            sign(lambda r: r.std(ddof=1)),
        ),
        Mistake(
            "cancels",
            "Your result is the size of the mean residual, in which positive and negative "
            "residuals cancel. In the RMSE, each is squared before the mean is taken.",
            sign(lambda r: abs(r.mean())),
        ),
        Mistake(
            "not-squared",
            "Your result is the square root of a multiple of the mean residual, which can be "
            "negative. In the RMSE, each residual is squared before the mean is taken.",
            sign(lambda r: np.sqrt(r.mean())),
            sign(lambda r: np.sqrt(-r.mean())),
            sign(lambda r: np.sqrt(2 * r.mean())),
            sign(lambda r: np.sqrt(-2 * r.mean())),
            sign(lambda r: np.sqrt(r.sum())),
            sign(lambda r: np.sqrt(-r.sum())),
        ),
    ]
