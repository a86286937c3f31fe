"""Descent that reads a few rows at each step, with or without momentum."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from course_utils.maths.descent import gradient
from course_utils.maths.inputs import Array, as_data, as_number, as_theta, as_vector, count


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
    X, y = as_data(X, y)
    batches = [_rows(each, len(y)) for each in batches]
    path, velocity = [as_theta(theta, X)], np.zeros(X.shape[1])
    if not 0 <= as_number(beta, "beta") < 1:
        raise ValueError(f"beta is {beta}. Make it at least 0 and below 1, such as 0.9.")

    with np.errstate(over="ignore", invalid="ignore"):
        for rate, rows in zip(_rates(alpha, len(batches)), batches, strict=True):
            velocity = beta * velocity + gradient(X[rows], y[rows], path[-1])
            path.append(path[-1] - rate * velocity)
    if not np.isfinite(path[-1]).all():
        raise ValueError("This run diverged, until θ was too large to store. Make alpha smaller.")
    return np.array(path)


def _rows(batch: ArrayLike, m: int) -> NDArray[np.intp]:
    rows = np.asarray(batch)
    numbers = rows.ndim == 1 and rows.size and rows.dtype.kind in "iu"
    if not numbers or rows.min() < 0 or rows.max() >= m:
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
