"""The functions of chapter 13: a batch's gradient, mini-batch descent and momentum."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from course_utils.exercises.cases import MORE_FEATURES, drawn, tiny
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array
from course_utils.maths.model import gradient


def _mean(X: Array, y: Array, theta: Array, rows: Any) -> Array:
    return gradient(X[rows], y[rows], theta)


def _sum(X: Array, y: Array, theta: Array, rows: Any) -> Array:
    return len(rows) * _mean(X, y, theta, rows)


def _over_m(X: Array, y: Array, theta: Array, rows: Any) -> Array:
    return _sum(X, y, theta, rows) / len(y)


def _whole(X: Array, y: Array, theta: Array, rows: Any) -> Array:
    return gradient(X, y, theta)


def _minibatch(
    X: Array,
    y: Array,
    theta: Array,
    alpha: float,
    batches: list[Any],
    slopes: Callable[[Array, Array, Array, Any], Array] = _mean,
) -> Array:
    """Take a step for each batch, with `slopes` as its gradient."""
    for rows in batches:
        theta = theta - alpha * slopes(X, y, theta, rows)
    return theta


def _momentum(
    X: Array, y: Array, theta: Array, alpha: float, beta: float, steps: int, share: float = 1
) -> Array:
    """Descend with a velocity that takes in `share` of each gradient."""
    velocity = np.zeros(len(theta))
    for _ in range(steps):
        velocity = beta * velocity + share * gradient(X, y, theta)
        theta = theta - alpha * velocity
    return theta


def _moves_first(X: Array, y: Array, theta: Array, alpha: float, beta: float, steps: int) -> Array:
    """Descend wrongly: θ moves by the velocity from before this step's gradient."""
    velocity = np.zeros(len(theta))
    for _ in range(steps):
        theta, velocity = theta - alpha * velocity, beta * velocity + gradient(X, y, theta)
    return theta


def _batches(*rows: list[int]) -> list[Any]:
    return [np.array(each) for each in rows]


EXERCISES = [
    Function(
        "recall-convert-back",
        role="recall",
        question="""
            A line was fitted to z = (x − centre) / spread. Write
            `convert_back(theta, centre, spread)`, which returns the same line's intercept and
            slope for x. `theta` holds two numbers.
        """,
        hints=["Put the formula for z into θ₀ + θ₁z, and collect the terms that have an x."],
        solution="""
            def convert_back(theta, centre, spread):
                slope = theta[1] / spread
                return np.array([theta[0] - slope * centre, slope])
        """,
        cases=[
            {"theta": np.array([10.0, 6]), "centre": 4.0, "spread": 3.0},
            {"theta": np.array([-2.5, 1.4]), "centre": -7.0, "spread": 0.4},
        ],
        praise="That is chapter 7's way back. It works for any centre and spread.",
        mistakes=[
            Mistake(
                "same-intercept",
                "The slope is right, but θ₀ is the line's height at z = 0, and not at x = 0.",
                lambda t, centre, spread: [t[0], t[1] / spread],
            ),
            Mistake(
                "old-slope",
                "The slope is right, but the intercept is moved with the slope for z. The centre "
                "is in x's units.",
                lambda t, centre, spread: [t[0] - t[1] * centre, t[1] / spread],
            ),
            Mistake(
                "multiplied",
                "The slope is multiplied by the spread. θ₁ is the rise over one whole spread of x.",
                lambda t, centre, spread: [t[0] - t[1] * spread * centre, t[1] * spread],
                lambda t, centre, spread: [t[0] - t[1] / spread * centre, t[1] * spread],
            ),
        ],
    ),
    Function(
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
                _over_m,
            ),
            Mistake("sum", "That is a sum over the batch. A gradient of J is a mean.", _sum),
            Mistake("whole-table", "That is the gradient of the whole table. Use rows.", _whole),
            Mistake(
                "first-rows",
                "You read the first rows of the table. rows says which to read, not only how many.",
                lambda X, y, t, rows: _mean(X, y, t, np.arange(len(rows))),
            ),
            Mistake(
                "sign",
                "Every sign is reversed, so descent would climb. Which way round is a residual?",
                lambda *inputs: -_mean(*inputs),
            ),
        ],
    ),
    Function(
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
                partial(_minibatch, slopes=_over_m),
            ),
            Mistake(
                "sum",
                "Your steps are too long: each uses a sum over its batch, and not a mean.",
                partial(_minibatch, slopes=_sum),
            ),
            Mistake(
                "whole-table",
                "Every step reads the whole table, so this is still full-batch descent.",
                partial(_minibatch, slopes=_whole),
            ),
            Mistake(
                "fixed-size",
                "Every batch is divided by the length of the first, but the last may be shorter.",
                lambda X, y, t, a, b: _minibatch(X, y, t, a / len(b[0]), b, _sum),
            ),
            Mistake(
                "stale-gradient",
                "Every batch's gradient is measured at the starting θ. Move θ after each batch, "
                "and measure the next gradient there.",
                lambda X, y, t, a, b: t - a * np.sum([_mean(X, y, t, r) for r in b], axis=0),
                lambda X, y, t, a, b: t - a * np.mean([_mean(X, y, t, r) for r in b], axis=0),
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
    ),
    Function(
        "momentum",
        title="add momentum",
        question="""
            Write `my_momentum(X, y, theta, alpha, beta, steps)`, which returns θ after that many
            steps. The velocity starts at zero, and each step uses the whole table's `gradient`:

            $$v \\leftarrow \\beta v + \\text{gradient} \\qquad
            \\theta \\leftarrow \\theta - \\alpha v$$

            Allow any number of features, and leave the caller's `theta` unchanged.
        """,
        hints=[
            "The velocity has one number for each parameter.",
            "Two things now have to last from one pass of the loop to the next.",
        ],
        solution="""
            def my_momentum(X, y, theta, alpha, beta, steps):
                velocity = np.zeros(len(theta))
                for _ in range(steps):
                    velocity = beta * velocity + gradient(X, y, theta)
                    theta = theta - alpha * velocity
                return theta
        """,
        cases=[
            tiny(alpha=0.1, beta=0.8, steps=2),
            drawn(5, alpha=0.05, beta=0.9, steps=3),
            drawn(97, alpha=0.03, beta=0.6, steps=7),
        ],
        harder={MORE_FEATURES: [drawn(6, 3, alpha=0.02, beta=0.7, steps=4)]},
        praise="The velocity carries over from step to step, and θ follows it.",
        explanation="With β = 0 the velocity is just the gradient, and this is plain descent.",
        points=2,
        mistakes=[
            Mistake(
                "velocity-reset",
                "These are the steps of plain descent, so nothing is carried over. Is the velocity "
                "set to zero inside the loop, or does θ move by the gradient in place of it?",
                lambda X, y, t, a, b, steps: _momentum(X, y, t, a, 0, steps),
            ),
            Mistake(
                "no-friction",
                "The velocity never fades, so θ would never settle. Multiply the old one by beta.",
                lambda X, y, t, a, b, steps: _momentum(X, y, t, a, 1, steps),
            ),
            Mistake(
                "averaged",
                "You multiply the gradient by 1 − β. Some books do, and use a larger α to make up "
                "for it. Here the whole gradient is added.",
                lambda X, y, t, a, b, steps: _momentum(X, y, t, a, b, steps, 1 - b),
            ),
            Mistake(
                "moves-first",
                "You end a step behind. Update the velocity before θ moves by it, and count the "
                "passes of your loop.",
                _moves_first,
                lambda X, y, t, a, b, steps: _momentum(X, y, t, a, b, steps - 1),
            ),
            Mistake(
                "alpha-twice",
                "α is used twice: in the velocity, and again in the step.",
                lambda X, y, t, a, b, steps: _momentum(X, y, t, a, b, steps, a),
            ),
            Mistake(
                "climbs",
                "Your loop climbs. The velocity is made of gradients, which point uphill.",
                lambda X, y, t, a, b, steps: _momentum(X, y, t, -a, b, steps),
            ),
        ],
    ),
]
