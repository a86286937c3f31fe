"""Chapter 9's recall question "recall-typical-miss"."""

import numpy as np

from course_utils.content.line_cases import LINES
from course_utils.content.rmse_mistakes import rmse_mistakes
from course_utils.content.working import to_rmse
from course_utils.exercises.cases import more_rows
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake

EXERCISE = Function(
    "recall-typical-miss",
    role="recall",
    question="""
        Write `my_rmse(x, y, theta)`, which returns the RMSE of the line θ₀ + θ₁x.
        `x` and `y` are flat arrays, with no column of ones.
    """,
    hints=["Find the residuals. Then square them, take the mean, and take the square root."],
    solution="""
        def my_rmse(x, y, theta):
            residuals = y - (theta[0] + theta[1] * x)
            return np.sqrt(np.mean(residuals**2))
    """,
    cases=LINES,
    harder=more_rows(LINES),
    working=to_rmse,
    praise="That is the RMSE. Later in this chapter, it tells you how wrong a prediction could be.",
    mistakes=[
        *rmse_mistakes(lambda x, y, theta: theta[0] + theta[1] * x - y),
        Mistake(
            "swapped",
            "Your result is the RMSE of the line with slope theta[0] and intercept theta[1]. That "
            "is the order of np.polyfit. Here the intercept is first.",
            lambda x, y, theta: np.sqrt(np.mean((theta[1] + theta[0] * x - y) ** 2)),
        ),
    ],
)
