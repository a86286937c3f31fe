"""Chapter 13's exercise "batch-gradient": write a batch's gradient."""

from typing import Any

import numpy as np

from course_utils.content.chapter13.shared import (
    mean_over_batch,
    mean_over_table,
    sum_divided_by_m,
    sum_over_batch,
)
from course_utils.content.working import Steps, to_gradient
from course_utils.exercises.cases import MORE_FEATURES, drawn, tiny
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array


def _working(X: Array, y: Array, theta: Array, rows: Any) -> Steps:
    batch = {"the batch's rows of X": X[rows], "the batch's y": y[rows]}
    return batch | to_gradient(X[rows], y[rows], theta)


EXERCISE = Function(
    "batch-gradient",
    title="write a batch's gradient",
    question="""
        Write `my_batch_gradient(X, y, theta, rows)` with NumPy alone. It returns the gradient
        of J as it would be if the table held only those rows.

        `X` is the whole table, with its column of ones and any number of features. `y` and `theta`
        are 1-D arrays, and `rows` is an array of row numbers.
    """,
    hints=[
        "`X[rows]` is a smaller table. Pick the same rows from `y`.",
        "The gradient is a mean of error times feature. How many terms does this mean have?",
    ],
    solution="""
        def my_batch_gradient(X, y, theta, rows):
            errors = X[rows] @ theta - y[rows]
            return X[rows].T @ errors / len(rows)
    """,
    cases=[
        tiny(rows=np.array([2, 1])),
        drawn(8) | {"rows": np.array([6, 1, 3])},
        drawn(97) | {"rows": np.array([90, 4, 55, 17, 32])},
        drawn(5) | {"rows": np.array([3])},
    ],
    harder={MORE_FEATURES: [drawn(9, 3) | {"rows": np.array([8, 2, 5])}]},
    working=_working,
    praise="That is a mean over the batch, so it is on the same scale as the whole table's.",
    explanation="""
        Dividing by the batch size makes the result a mean. So a batch of ten rows and a batch
        of a thousand both estimate the same thing: the gradient of the whole table.
    """,
    mistakes=[
        Mistake(
            "divided-by-m",
            "Your result equals the sum over the batch divided by m, the length of the whole "
            "table. A batch's gradient is a mean over the batch's own rows.",
            sum_divided_by_m,
        ),
        Mistake(
            "sum",
            "Your result equals the sum over the batch. A batch's gradient is the mean over "
            "its rows.",
            sum_over_batch,
        ),
        Mistake(
            "whole-table",
            "Your result is the gradient of the whole table. It should depend only on the "
            "examples whose numbers are in rows.",
            mean_over_table,
        ),
        Mistake(
            "first-rows",
            "Your result is the gradient of the first rows of the table, as many as the batch "
            "has. The numbers in rows say which examples are in the batch.",
            lambda X, y, t, rows: mean_over_batch(X, y, t, np.arange(len(rows))),
        ),
        Mistake(
            "sign",
            "Your derivatives have the right sizes and the opposite signs, so a step would raise "
            "the cost. An error is the prediction minus the target, h(x) − y.",
            lambda *inputs: -mean_over_batch(*inputs),
        ),
        Mistake(
            "doubled",
            "Your derivatives are twice the right ones. That is valid in books whose cost is "
            "the mean squared error. Our J is half of that, so its gradient has no 2.",
            lambda *inputs: 2 * mean_over_batch(*inputs),
        ),
        Mistake(
            "one-row",
            "Your result is the one that a single row of the batch gives. Every row of the "
            "batch counts in the mean.",
            lambda X, y, t, rows: mean_over_batch(X, y, t, rows[:1]),
            lambda X, y, t, rows: mean_over_batch(X, y, t, rows[-1:]),
            lambda X, y, t, rows: sum_over_batch(X, y, t, rows[:1]) / len(rows),
            lambda X, y, t, rows: sum_over_batch(X, y, t, rows[-1:]) / len(rows),
        ),
    ],
)
