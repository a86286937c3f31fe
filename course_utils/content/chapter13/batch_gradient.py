"""Chapter 13's exercise "batch-gradient": write a batch's gradient."""

import numpy as np

from course_utils.content.chapter13.shared import (
    mean_over_batch,
    mean_over_table,
    sum_divided_by_m,
    sum_over_batch,
)
from course_utils.exercises.cases import MORE_FEATURES, drawn, tiny
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake

EXERCISE = Function(
    "batch-gradient",
    title="write a batch's gradient",
    question="""
        Write `my_batch_gradient(X, y, theta, rows)` with NumPy alone. It returns the gradient
        of J as it would be if the table held only those rows.

        `X` is the whole table, with its ones and any number of features. `y` and `theta` are
        flat, and `rows` is an array of row numbers.
    """,
    hints=[
        "`X[rows]` is a smaller table. Pick the same rows from `y`.",
        "The gradient is a mean of residual times input. How many terms does this mean have?",
    ],
    solution="""
        def my_batch_gradient(X, y, theta, rows):
            residuals = X[rows] @ theta - y[rows]
            return X[rows].T @ residuals / len(rows)
    """,
    cases=[
        tiny(rows=np.array([2, 1])),
        drawn(8) | {"rows": np.array([6, 1, 3])},
        drawn(97) | {"rows": np.array([90, 4, 55, 17, 32])},
        drawn(5) | {"rows": np.array([3])},
    ],
    harder={MORE_FEATURES: [drawn(9, 3) | {"rows": np.array([8, 2, 5])}]},
    praise="That is a mean over the batch, so it is on the same scale as the whole table's.",
    explanation="""
        Dividing by the batch's own length makes the result about as large for ten rows as for
        a million. So α means the same thing whatever the size of the batch.
    """,
    mistakes=[
        Mistake(
            "divided-by-m",
            "You add up over the batch, but divide by m, the length of the whole table. With "
            "100 rows of a million, every step would be 10,000 times too short.",
            sum_divided_by_m,
        ),
        Mistake("sum", "That is a sum over the batch. A gradient of J is a mean.", sum_over_batch),
        Mistake(
            "whole-table", "That is the gradient of the whole table. Use rows.", mean_over_table
        ),
        Mistake(
            "first-rows",
            "You read the first rows of the table. rows says which to read, not only how many.",
            lambda X, y, t, rows: mean_over_batch(X, y, t, np.arange(len(rows))),
        ),
        Mistake(
            "sign",
            "Every sign is reversed, so descent would climb. Which way round is a residual?",
            lambda *inputs: -mean_over_batch(*inputs),
        ),
    ],
)
