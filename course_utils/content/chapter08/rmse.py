"""Chapter 8's exercise "rmse": write the RMSE."""

import numpy as np

from course_utils.content.chapter08.shared import ESTIMATES, root_mean_square
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake

EXERCISE = Function(
    "rmse",
    title="write the RMSE",
    question="""
        Write `my_rmse(y, estimates)`, the root mean squared error. It takes two flat arrays of
        the same length, and returns one number, in the units of `y`.
    """,
    hints=["Read the name backwards: errors, squared, their mean, its root (`np.sqrt`)."],
    solution="""
        def my_rmse(y, estimates):
            return np.sqrt(np.mean((estimates - y) ** 2))
    """,
    cases=ESTIMATES,
    praise="That is a typical miss, in the units of y.",
    explanation="The root comes last, and undoes the squaring of the units. RMSE = √(2J).",
    mistakes=[
        Mistake(
            "no-root",
            "That is the mean squared error, which is still in squared units.",
            lambda y, estimates: root_mean_square(estimates - y) ** 2,
        ),
        Mistake(
            "half",
            "That is the root of J. The half belongs to the cost, and the RMSE has none.",
            lambda y, estimates: root_mean_square(estimates - y) / np.sqrt(2),
        ),
        Mistake(
            "root-first",
            "That is the mean size of the misses. Take the root last, after the mean.",
            lambda y, estimates: abs(estimates - y).mean(),
        ),
        Mistake(
            "no-mean",
            "There is no mean under your root. Divide the sum by m before you take the root.",
            lambda y, estimates: np.linalg.norm(estimates - y),
            lambda y, estimates: np.linalg.norm(estimates - y) / len(y),
        ),
        Mistake(
            "dollars",
            "That is 10,000 times the RMSE. Leave it in the units of y, so that your function "
            "suits any table, and convert to dollars when you print it.",
            lambda y, estimates: root_mean_square(estimates - y) * 10_000,
        ),
        Mistake(
            "cancels",
            "Your misses cancel. Square each one before you take the mean.",
            lambda y, estimates: abs(np.mean(estimates - y)),
        ),
    ],
)
