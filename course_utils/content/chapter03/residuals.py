"""Chapter 3's exercise "residuals": fill in the line."""

import numpy as np

from course_utils.content.working import to_errors
from course_utils.exercises.cases import BROADCAST, HARDER, ORDINARY
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake

EXERCISE = Function(
    "residuals",
    title="fill in the line",
    question="""
        Finish `my_errors(X, y, theta)`, which returns a flat array with the error of each row
        of `X`. The targets `y` are flat too. An error is positive where the line is too high.
    """,
    hints=["You need no loop: NumPy subtracts two arrays position by position."],
    starter="""
        def my_errors(X, y, theta):
            predictions = predict(X, theta)
            errors = ...  # Fill in this line.
            return errors
    """,
    solution="""
        def my_errors(X, y, theta):
            predictions = predict(X, theta)
            errors = predictions - y
            return errors
    """,
    cases=ORDINARY,
    harder=HARDER,
    explanation="""
        Both arrays have shape (m,), so subtracting pairs each prediction with its own target.
    """,
    working=to_errors,
    praise="It gives one error for each example, with its sign.",
    mistakes=[
        Mistake(
            "backwards",
            "Your result is y − h(x), so every sign is reversed. The error is h(x) − y, which is "
            "positive where the line is too high.",
            lambda X, y, t: y - X @ t,
        ),
        Mistake(
            "no-sign",
            "Your results are the absolute values or the squares of the errors. An error "
            "keeps its sign, which says whether the line is too high or too low.",
            lambda X, y, t: np.abs(X @ t - y),
            lambda X, y, t: (X @ t - y) ** 2,
        ),
        Mistake(
            "one-number",
            "Your result is one number, the sum or the mean of the errors. There should be one "
            "error for each example.",
            lambda X, y, t: np.sum(X @ t - y),
            lambda X, y, t: np.mean(X @ t - y),
        ),
        Mistake(
            "estimates",
            "Your results are the predictions, h(x). An error is the difference between a "
            "prediction and its target.",
            lambda X, y, t: X @ t,
        ),
        Mistake(
            "plus-y",
            "Your results are h(x) + y. An error is the difference, h(x) − y.",
            lambda X, y, t: X @ t + y,
        ),
        Mistake(
            "broadcast",
            BROADCAST,
            lambda X, y, t: X @ t - y[:, None],
            lambda X, y, t: (X @ t)[:, None] - y,
        ),
    ],
)
