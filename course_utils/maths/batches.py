"""Descent that reads a few rows at each step, with or without momentum."""

from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import ArrayLike, NDArray

from course_utils.maths.descent import gradient
from course_utils.maths.inputs import Array, as_data, as_number, as_theta, as_vector, count

Rows = NDArray[np.intp]


def minibatch_descent(
    X: ArrayLike,
    y: ArrayLike,
    theta: ArrayLike,
    alpha: ArrayLike,
    batches: Iterable[ArrayLike],
    *,
    beta: float = 0,
) -> Array:
    """Run chapter 13's loop from `theta`. Row k of the result is θ after k steps.

    Each of the `batches` is an array of row numbers, and gets one step. `alpha` is one learning
    rate, or one for each step. `beta` is the share of the velocity that momentum keeps.

    Examples
    --------
    >>> minibatch_descent(design_matrix([1, 2, 4]), [2, 3, 7], [0, 0], 0.5, [[0], [1]]).tolist()
    [[0.0, 0.0], [1.0, 1.0], [1.0, 1.0]]
    """

    def loop(
        X: Array, y: Array, theta: Array, alphas: Array, batches: list[Rows]
    ) -> Iterator[Array]:
        velocity = np.zeros(len(theta))
        for alpha, rows in zip(alphas, batches, strict=True):
            velocity = beta * velocity + gradient(X[rows], y[rows], theta)
            theta = theta - alpha * velocity
            yield theta  # Add this θ to the path below, and then continue.

    # The rest checks the input, and collects the path.
    X, y = as_data(X, y)
    checked_batches = [_rows(batch, len(y)) for batch in batches]
    theta = as_theta(theta, X)
    if not 0 <= as_number(beta, "beta") < 1:
        raise ValueError(f"beta is {beta}. Make it at least 0 and below 1, such as 0.9.")
    alphas = _rates(alpha, len(checked_batches))
    with np.errstate(over="ignore", invalid="ignore"):
        path = np.array([theta, *loop(X, y, theta, alphas, checked_batches)])
    if not np.isfinite(path[-1]).all():
        raise ValueError("This run diverged, until θ was too large to store. Make alpha smaller.")
    return path


def _rows(batch: ArrayLike, m: int) -> Rows:
    rows = np.asarray(batch)
    lists_integers = rows.ndim == 1 and rows.size > 0 and rows.dtype.kind in "iu"
    if not lists_integers or rows.min() < 0 or rows.max() >= m:
        raise ValueError(
            f"Each batch must list one or more row numbers from 0 to {m - 1:,}, "
            "as in batches=[[0, 1], [2]]."
        )
    return rows


def _rates(alpha: ArrayLike, steps: int) -> Array:
    rates = as_vector(alpha, "alpha")
    if len(rates) not in (1, steps) or rates.min() <= 0:
        raise ValueError(
            f"Give alpha as one positive number, or as one for each of the {count(steps, 'step')}."
        )
    return np.broadcast_to(rates, steps)
