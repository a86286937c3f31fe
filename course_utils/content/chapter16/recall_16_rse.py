"""Chapter 16's recall question "recall-16-rse"."""

import numpy as np

from course_utils.content.working import Steps
from course_utils.exercises.cases import drawn
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array


def _working(residuals: Array) -> Steps:
    rss, freedom = np.sum(residuals**2), len(residuals) - 2
    return {
        "the RSS, the sum of the squared residuals": rss,
        "the degrees of freedom, m − 2": freedom,
        "s², the RSS divided by that": rss / freedom,
    }


EXERCISE = Function(
    "recall-16-rse",
    role="recall",
    question="""
        A line has been fitted, with an intercept and one slope. Write `my_rse(residuals)`, which
        returns its residual standard error. `residuals` is a flat array of three or more values.
    """,
    hints=["It is like the RMSE, but it divides by the degrees of freedom."],
    solution="""
        def my_rse(residuals):
            return np.sqrt(np.sum(residuals**2) / (len(residuals) - 2))
    """,
    cases=[
        {"residuals": np.array([1.0, -3, 3, -1])},
        *({"residuals": y - y.mean()} for y in (drawn(7)["y"], drawn(30)["y"])),
    ],
    working=_working,
    praise="That is s, the estimate of the noise's standard deviation.",
    mistakes=[
        Mistake(
            "wrong-freedom",
            "Your result divides the RSS by m or by m − 1. A line has two fitted parameters, and "
            "each uses one degree of freedom.",
            lambda residuals: np.std(residuals),
            lambda residuals: np.std(residuals, ddof=1),
        ),
        Mistake(
            "no-root",
            "Your result is s², the estimate of the noise's variance. s is its square root.",
            lambda residuals: np.var(residuals, ddof=2),
        ),
    ],
)
