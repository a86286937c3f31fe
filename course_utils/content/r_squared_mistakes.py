"""The mistakes of any function of (y, predictions) that should return R²."""

import numpy as np

from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array


def _rss(y: Array, predictions: Array | float) -> float:
    """Return the residual sum of squares."""
    return float(np.sum((y - predictions) ** 2))


def _share_left(y: Array, predictions: Array) -> float:
    """Return RSS / TSS, the share of the baseline's squared error that remains."""
    return _rss(y, predictions) / _rss(y, y.mean())


def r_squared_mistakes(*, share_left: str, baseline: str, best_fit_only: str) -> list[Mistake]:
    """List the mistakes. The arguments are the ids that differ between the exercises."""
    return [
        Mistake(
            share_left,
            "Your result is the share of the squared error that remains, which is 0 for perfect "
            "predictions. R² is the share that is removed, which is 1 for them.",
            _share_left,
        ),
        Mistake(
            "roots",
            "Your result is the share of the RMSE that is removed. R² compares squared errors, "
            "with no square root.",
            lambda y, h: 1 - np.sqrt(_share_left(y, h)),
        ),
        Mistake(
            "upside-down",
            "Your result is 1 − TSS / RSS, which has the baseline's squared error on top. In R², "
            "that fraction is inverted.",
            lambda y, h: 1 - 1 / _share_left(y, h),
        ),
        Mistake(
            "swapped-arguments",
            "Your result is R² with the roles of y and the predictions exchanged: it compares the "
            "error with the variance of the predictions. R² compares it with the variance of y. In "
            "scikit-learn's r2_score too, the actual values come first.",
            lambda y, h: 1 - _share_left(h, y),
        ),
        Mistake(
            baseline,
            "Your result compares the predictions with a baseline that always predicts 0, or "
            "their own mean. The baseline of R² always predicts the mean of y.",
            lambda y, h: 1 - _rss(y, h) / _rss(y, 0),
            lambda y, h: 1 - _rss(y, h) / _rss(y, h.mean()),
        ),
        Mistake(
            "sum-and-mean",
            "In your result, the share that remains is m times too large or too small, as when a "
            "sum is compared with a mean. R² compares two sums of squares, or two means. A "
            "variance is a mean.",
            lambda y, h: 1 - _share_left(y, h) * len(y),
            lambda y, h: 1 - _share_left(y, h) / len(y),
        ),
        Mistake(
            "divisor",
            "In your result, the share that remains is (m − 1) / m of the right one. In R², both "
            "squared errors have the same divisor. A variance with ddof=1, which is pandas' "
            "default, divides by m − 1.",
            lambda y, h: 1 - _share_left(y, h) * (len(y) - 1) / len(y),
        ),
        Mistake(
            "adjusted",
            "Your result is the adjusted R² for one feature, which allows for the number of "
            "parameters. The question asks for the plain R², in which both squared errors have the "
            "same divisor.",
            lambda y, h: 1 - _share_left(y, h) * (len(y) - 1) / (len(y) - 2),
        ),
        Mistake(
            "half",
            "In your result, the share that remains is half of the right one. The half belongs to "
            "the cost J. R² compares two squared errors of the same kind.",
            lambda y, h: 1 - _share_left(y, h) / 2,
        ),
        Mistake(
            "squared-correlation",
            "Your result is the squared correlation of y and the predictions. That equals R² for a "
            "least-squares fit on its training set, but not for other predictions. R² compares "
            "their squared error with that of the mean of y.",
            lambda y, h: np.corrcoef(y, h)[0, 1] ** 2,
        ),
        Mistake(
            best_fit_only,
            "Your result is the spread of the predictions as a share of the variance of y. That "
            "equals R² for a least-squares fit on its training set, but not for other predictions. "
            "R² compares their squared error with that of the mean of y.",
            lambda y, h: _rss(h, y.mean()) / _rss(y, y.mean()),
            lambda y, h: h.var() / y.var(),
        ),
        Mistake(
            "explained-variance",
            "Your result is the explained variance score, which ignores a constant error in the "
            "predictions. R² uses the mean of the squared residuals, not their variance.",
            lambda y, h: 1 - np.var(h - y) / y.var(),
        ),
    ]
