"""Chapter 13's exercise "minibatch-descent": write mini-batch gradient descent."""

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
from course_utils.content.working import SHOWN_STEPS, Steps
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
    batch_gradient: Callable[[Array, Array, Array, Any], Array] = mean_over_batch,
) -> Array:
    """Take a step for each batch, with `batch_gradient` as its gradient."""
    for rows in batches:
        theta = theta - alpha * batch_gradient(X, y, theta, rows)
    return theta


def _batches(*rows: list[int]) -> list[Any]:
    return [np.array(each) for each in rows]


def _working(X: Array, y: Array, theta: Array, alpha: float, batches: list[Any]) -> Steps:
    steps: Steps = {}
    for number, rows in enumerate(batches[:SHOWN_STEPS], 1):
        derivatives = mean_over_batch(X, y, theta, rows)
        theta = theta - alpha * derivatives
        steps[f"the gradient on batch {number}"] = derivatives
        steps[f"θ − α × gradient, after batch {number} of {len(batches)}"] = theta
    return steps


EXERCISE = Function(
    "minibatch-descent",
    title="write mini-batch gradient descent",
    question="""
        Write `my_minibatch(X, y, theta, alpha, batches)`. `batches` is a list of arrays of row
        numbers. Take one step for each, in the order given, and return the last θ.

        Allow any number of features, and leave the caller's `theta` unchanged. You may call
        your `my_batch_gradient`, or the course's `gradient(X, y, theta)`.
    """,
    hints=[
        "It is chapter 5's loop, but it runs over the batches and not over a count of steps.",
        "Compute each batch's gradient at the θ that the previous step gave. The course's "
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
    working=_working,
    praise="That is mini-batch gradient descent: a step needs only its own batch, however long "
    "the table is.",
    points=2,
    mistakes=[
        Mistake(
            "divided-by-m",
            "Your result is the one that comes when each batch's sum is divided by m, the "
            "length of the whole table. A batch's gradient is a mean over the batch's own "
            "rows.",
            partial(_minibatch, batch_gradient=sum_divided_by_m),
        ),
        Mistake(
            "sum",
            "Your result is the one that steps by the sum over each batch give. A batch's "
            "gradient is the mean over its rows.",
            partial(_minibatch, batch_gradient=sum_over_batch),
        ),
        Mistake(
            "doubled",
            "Your result is the one that a learning rate of 2α gives. That is valid in books "
            "whose cost is the mean squared error. Our J is half of that, so its gradient has "
            "no 2.",
            lambda X, y, t, a, b: _minibatch(X, y, t, 2 * a, b),
        ),
        Mistake(
            "whole-table",
            "Your result is the one that full-batch descent gives, with the whole table's "
            "gradient at every step. Each step should use the gradient of its own batch.",
            partial(_minibatch, batch_gradient=mean_over_table),
        ),
        Mistake(
            "fixed-size",
            "Your result is the one that comes when every batch's sum is divided by the size "
            "of the first batch. Batches can differ in size, and each gradient is a mean "
            "over its own.",
            lambda X, y, t, a, b: _minibatch(X, y, t, a / len(b[0]), b, sum_over_batch),
        ),
        Mistake(
            "stale-gradient",
            "Your result is the one that comes when every batch's gradient is computed at the "
            "starting θ. Each should be computed at the θ that the previous step gave.",
            lambda X, y, t, a, b: t - a * np.sum([mean_over_batch(X, y, t, r) for r in b], axis=0),
            lambda X, y, t, a, b: t - a * np.mean([mean_over_batch(X, y, t, r) for r in b], axis=0),
        ),
        Mistake(
            "one-step",
            "Your result is θ after one step, with the first batch. There should be a step for "
            "every batch.",
            lambda X, y, t, a, b: _minibatch(X, y, t, a, b[:1]),
        ),
        Mistake(
            "last-batch",
            "Your result is one step from the starting θ, with the last batch. There should be "
            "a step for every batch, each from the θ that the previous step gave.",
            lambda X, y, t, a, b: _minibatch(X, y, t, a, b[-1:]),
        ),
        Mistake(
            "batch-missing",
            "Your result is the one that comes without the first batch or without the last. "
            "There should be a step for every batch.",
            lambda X, y, t, a, b: _minibatch(X, y, t, a, b[1:]),
            lambda X, y, t, a, b: _minibatch(X, y, t, a, b[:-1]),
        ),
        Mistake(
            "climbs",
            "Your result is the one that steps uphill give. An error is h(x) − y, "
            "the gradient points uphill, and each step goes against it.",
            lambda X, y, t, a, b: _minibatch(X, y, t, -a, b),
        ),
    ],
)
