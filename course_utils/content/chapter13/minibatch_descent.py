"""Chapter 13's exercise "minibatch-descent": write mini-batch descent."""

from collections.abc import Callable
from functools import partial
from typing import Any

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
from course_utils.maths.inputs import Array


def _minibatch(
    X: Array,
    y: Array,
    theta: Array,
    alpha: float,
    batches: list[Any],
    slopes: Callable[[Array, Array, Array, Any], Array] = mean_over_batch,
) -> Array:
    """Take a step for each batch, with `slopes` as its gradient."""
    for rows in batches:
        theta = theta - alpha * slopes(X, y, theta, rows)
    return theta


def _batches(*rows: list[int]) -> list[Any]:
    return [np.array(each) for each in rows]


EXERCISE = Function(
    "minibatch-descent",
    title="write mini-batch descent",
    question="""
        Write `my_minibatch(X, y, theta, alpha, batches)`. `batches` is a list of arrays of row
        numbers. Take one step for each, in the order given, and return the last θ.

        Allow any number of features, and leave the caller's `theta` unchanged. You may call
        your `my_batch_gradient`, or the course's `gradient(X, y, theta)`.
    """,
    hints=[
        "It is chapter 5's loop, but it runs over the batches and not over a count of steps.",
        "Each batch's gradient is measured where the batch before it left θ. The course's "
        "function takes a batch as `gradient(X[rows], y[rows], theta)`.",
    ],
    solution="""
        def my_minibatch(X, y, theta, alpha, batches):
            for rows in batches:
                theta = theta - alpha * gradient(X[rows], y[rows], theta)
            return theta
    """,
    cases=[
        tiny(alpha=0.1, batches=_batches([2, 0], [1])),
        drawn(8, alpha=0.05, batches=_batches([5, 0, 3], [7, 2, 4], [6, 1])),
        drawn(97, alpha=0.08, batches=_batches([90, 4], [55, 17], [32, 8], [61, 70])),
    ],
    harder={MORE_FEATURES: [drawn(5, 3, alpha=0.02, batches=_batches([4, 1, 2], [0, 3]))]},
    praise="Each step reads its own batch and nothing else, however long the table is.",
    points=2,
    mistakes=[
        Mistake(
            "divided-by-m",
            "Your steps are too short: each batch's sum is divided by m, the length of the "
            "whole table. A batch's gradient is a mean over the batch.",
            partial(_minibatch, slopes=sum_divided_by_m),
        ),
        Mistake(
            "sum",
            "Your steps are too long: each uses a sum over its batch, and not a mean.",
            partial(_minibatch, slopes=sum_over_batch),
        ),
        Mistake(
            "whole-table",
            "Every step reads the whole table, so this is still full-batch descent.",
            partial(_minibatch, slopes=mean_over_table),
        ),
        Mistake(
            "fixed-size",
            "Every batch is divided by the length of the first, but the last may be shorter.",
            lambda X, y, t, a, b: _minibatch(X, y, t, a / len(b[0]), b, sum_over_batch),
        ),
        Mistake(
            "stale-gradient",
            "Every batch's gradient is measured at the starting θ. Move θ after each batch, "
            "and measure the next gradient there.",
            lambda X, y, t, a, b: t - a * np.sum([mean_over_batch(X, y, t, r) for r in b], axis=0),
            lambda X, y, t, a, b: t - a * np.mean([mean_over_batch(X, y, t, r) for r in b], axis=0),
        ),
        Mistake(
            "one-step",
            "Only one batch counts. Is return inside the loop, or the update outside it, or "
            "does every pass begin from the starting θ?",
            lambda X, y, t, a, b: _minibatch(X, y, t, a, b[:1]),
            lambda X, y, t, a, b: _minibatch(X, y, t, a, b[-1:]),
        ),
        Mistake(
            "climbs",
            "Your loop climbs. The gradient points uphill, so which way should a step go?",
            lambda X, y, t, a, b: _minibatch(X, y, t, -a, b),
        ),
    ],
)
