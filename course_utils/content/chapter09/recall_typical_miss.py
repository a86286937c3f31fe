"""Chapter 9's recall question "recall-typical-miss"."""

import numpy as np

from course_utils.content.line_cases import LINES
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake

EXERCISE = Function(
    "recall-typical-miss",
    role="recall",
    question="""
        Write `my_typical_miss(x, y, theta)`, which returns the RMSE of the line θ₀ + θ₁x.
        `x` and `y` are flat arrays, with no column of ones.
    """,
    hints=["Find the residuals, and then read the name RMSE backwards."],
    solution="""
        def my_typical_miss(x, y, theta):
            residuals = theta[0] + theta[1] * x - y
            return np.sqrt(np.mean(residuals**2))
    """,
    cases=LINES,
    praise="That typical miss will set the width of a range.",
    mistakes=[
        Mistake(
            "no-root",
            "That is still in squared units. What does the R stand for?",
            lambda x, y, theta: np.mean((theta[0] + theta[1] * x - y) ** 2),
        ),
        Mistake(
            "half",
            "That is the root of J. The RMSE has no half in it.",
            lambda x, y, theta: np.sqrt(np.mean((theta[0] + theta[1] * x - y) ** 2) / 2),
        ),
        Mistake(
            "root-first",
            "That is the mean size of the misses. Square them, and take the root last.",
            lambda x, y, theta: np.mean(abs(theta[0] + theta[1] * x - y)),
        ),
    ],
)
