"""Chapter 8's exercise "leave-one-out": write the test."""

import numpy as np

from course_utils.content.chapter08.shared import root_mean_square
from course_utils.exercises.cases import MORE_FEATURES, drawn, only, tiny
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.exact import least_squares
from course_utils.maths.inputs import Array


def _held_out_residuals(X: Array, y: Array) -> Array:
    thetas = [least_squares(np.delete(X, i, 0), np.delete(y, i)) for i in range(len(y))]
    return np.asarray((X * thetas).sum(axis=1) - y)


EXERCISE = Function(
    "leave-one-out",
    title="write the test",
    question="""
        Write `my_leave_one_out(X, y)`. For each row in turn, fit all the other rows with
        `least_squares`, and find the miss on the hidden row. Return the RMSE of those misses.

        `X` has its column of ones, and any number of features.
    """,
    hints=[
        "Loop over `i`, and collect one miss on each pass. Take the RMSE after the loop.",
        "`np.arange(len(y)) != i` picks the rows to fit. `X[i] @ theta` estimates the other.",
    ],
    solution="""
        def my_leave_one_out(X, y):
            misses = []
            for i in range(len(y)):
                others = np.arange(len(y)) != i
                theta = least_squares(X[others], y[others])
                misses.append(X[i] @ theta - y[i])
            return np.sqrt(np.mean(np.square(misses)))
    """,
    cases=only([tiny(), drawn(8), drawn(97)], "X", "y"),
    harder={MORE_FEATURES: only([drawn(9, 2), drawn(30, 4)], "X", "y")},
    praise="Every miss comes from a line that never saw that row.",
    explanation="There are m fits, and each is marked on just one row: the one that it lacks.",
    mistakes=[
        Mistake(
            "nothing-hidden",
            "That is the ordinary RMSE. Leave each row out of the fit that estimates it.",
            lambda X, y: root_mean_square(X @ least_squares(X, y) - y),
        ),
        Mistake(
            "one-row",
            "That is the miss on one row. Collect one on each pass, and return after the loop.",
            lambda X, y: abs(_held_out_residuals(X, y)[0]),
            lambda X, y: abs(_held_out_residuals(X, y)[-1]),
        ),
        Mistake(
            "not-rmse",
            "The misses are right, but this is not their RMSE. Square them all, take the "
            "mean, and then the root.",
            _held_out_residuals,
            lambda X, y: root_mean_square(_held_out_residuals(X, y)) ** 2,
            lambda X, y: abs(_held_out_residuals(X, y)).mean(),
        ),
    ],
)
