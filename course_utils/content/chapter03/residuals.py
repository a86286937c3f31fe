"""Chapter 3's exercise "residuals": fill in the line."""

import numpy as np

from course_utils.exercises.cases import HARDER, ORDINARY
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake

EXERCISE = Function(
    "residuals",
    title="fill in the line",
    question="""
        Finish `my_residuals(X, y, theta)`, which returns a flat array with the residual of
        each row of `X`. The targets `y` are flat too. A residual is positive where the line is
        too high.
    """,
    hints=["You need no loop: arithmetic pairs two arrays position by position."],
    starter="""
        def my_residuals(X, y, theta):
            estimates = predict(X, theta)
            residuals = ...  # Fill in this line.
            return residuals
    """,
    solution="""
        def my_residuals(X, y, theta):
            estimates = predict(X, theta)
            residuals = estimates - y
            return residuals
    """,
    cases=ORDINARY,
    harder=HARDER,
    explanation="""
        Both arrays have shape (m,), so subtracting pairs each estimate with its own town.
    """,
    praise="It gives one residual for each example, with its sign.",
    mistakes=[
        Mistake(
            "backwards",
            "Every sign is reversed. Many statistics books do subtract that way round, but in "
            "this course a line that is too high has a positive residual.",
            lambda X, y, t: y - X @ t,
        ),
        Mistake(
            "no-sign",
            "Your results are never negative. A residual keeps its sign, which says whether "
            "the line is too high or too low.",
            lambda X, y, t: np.abs(X @ t - y),
            lambda X, y, t: (X @ t - y) ** 2,
        ),
        Mistake(
            "one-number",
            "You boil the residuals down to one number. Keep one for each example.",
            lambda X, y, t: np.sum(X @ t - y),
            lambda X, y, t: np.mean(X @ t - y),
        ),
        Mistake(
            "estimates",
            "These are the estimates. Compare each one with what really happened.",
            lambda X, y, t: X @ t,
        ),
    ],
)
