"""Chapter 16's exercise "variance-inflation": calculate a VIF."""

import numpy as np

from course_utils.content.working import Steps
from course_utils.exercises.attempts import Case
from course_utils.exercises.cases import drawn
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array
from course_utils.maths.model import design_matrix


def _case(rows: int, columns: int) -> Case:
    data = drawn(rows, columns)
    others = data["X"][:, 1:]
    return {"x": (others.sum(axis=1) + data["y"] / 3 + 4).round(1), "others": others}


def _rss(x: Array, X: Array) -> float:
    return float(np.sum((x - X @ np.linalg.lstsq(X, x, rcond=None)[0]) ** 2))


def _vif(x: Array, others: Array) -> float:
    return float(np.sum((x - x.mean()) ** 2) / _rss(x, design_matrix(others)))


def _working(x: Array, others: Array) -> Steps:
    rss, tss = _rss(x, design_matrix(others)), np.sum((x - x.mean()) ** 2)
    return {
        "the RSS of x, fitted on the others with an intercept": rss,
        "the TSS of x": tss,
        "R², which is 1 − RSS / TSS": 1 - rss / tss,
        "1 − R²": rss / tss,
    }


EXERCISE = Function(
    "variance-inflation",
    title="calculate a VIF",
    background="""
        A predictor's variance inflation factor (VIF) is 1 / (1 − R²). That R² is from its
        regression on all the other predictors, with an intercept.
    """,
    question="""
        Write `my_vif(x, others)`, which returns the VIF of the predictor `x`, a flat array.
        `others` is a matrix with one column for each of the other predictors, and no column of
        ones. Use statsmodels or NumPy for the fit.
    """,
    hints=[
        "In this fit, `x` is the response. The fit needs an intercept.",
        "`sm.OLS(response, sm.add_constant(predictors)).fit()` has an attribute `rsquared`.",
    ],
    libraries=["statsmodels"],
    solution="""
        def my_vif(x, others):
            r_squared = sm.OLS(x, sm.add_constant(others)).fit().rsquared
            return 1 / (1 - r_squared)
    """,
    formula=_vif,
    cases=[_case(6, 2), _case(9, 1), _case(40, 4)],
    working=_working,
    praise="That is the variance inflation factor.",
    explanation="The response y is not used. Collinearity is a property of the predictors alone.",
    mistakes=[
        Mistake(
            "no-constant",
            "Your result comes from a fit with no intercept. Add a column of ones to the others.",
            lambda x, others: np.sum(x**2) / _rss(x, others),
            lambda x, others: np.sum((x - x.mean()) ** 2) / _rss(x, others),
        ),
        Mistake(
            "r-squared",
            "Your result is the R² of x on the other predictors. The VIF is calculated from it.",
            lambda x, others: 1 - 1 / _vif(x, others),
        ),
        Mistake(
            "tolerance",
            "Your result is 1 − R², which some books call the tolerance. The VIF is 1 divided by "
            "that.",
            lambda x, others: 1 / _vif(x, others),
        ),
        Mistake(
            "squared-twice",
            "Your result is 1 / (1 − R⁴). R² is already a square, so do not square it again.",
            lambda x, others: 1 / (1 - (1 - 1 / _vif(x, others)) ** 2),
        ),
    ],
)
