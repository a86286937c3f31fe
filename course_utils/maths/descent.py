"""Gradient descent on the squared-error cost, with an honest account of how it ended."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from course_utils.maths.exact import ROUNDING, column_sizes
from course_utils.maths.inputs import Array, as_data, as_matrix, as_number, as_theta, count
from course_utils.maths.model import cost, gradient
from course_utils.maths.reduction import reduce

MAX_STEPS = 10_000_000
STEPS_AT_ONCE = 2048
BLOW_UP = 1e12  # A run is stopped once its cost has grown this many times.

Status = Literal["converged", "unfinished", "diverged"]


@dataclass(frozen=True, eq=False)
class Descent:
    """A run of gradient descent. Row k of `thetas` and `costs` is the state after k steps.

    Attributes
    ----------
    thetas : array of shape (steps + 1, n + 1)
    costs : array of shape (steps + 1,)
    status : "converged", "unfinished" or "diverged"
    alpha : the learning rate used
    limit : the learning rate below which this run would have been safe
    """

    thetas: Array
    costs: Array
    status: Status
    alpha: float
    limit: float

    @property
    def theta(self) -> Array:
        """Where the run ended."""
        return self.thetas[-1].copy()

    @property
    def steps(self) -> int:
        """How many steps it took."""
        return len(self.costs) - 1

    def __repr__(self) -> str:
        ending = f"{self.status} after {count(self.steps, 'step')} at α = {self.alpha:g}"
        if self.status == "diverged":
            return f"{ending}: only learning rates below {self.limit:.4g} are safe for this X"
        theta = ", ".join(f"{value:.5g}" for value in self.theta)
        return f"{ending}: θ = ({theta}), J = {self.costs[-1]:.6g}"


def _curvatures(X: Array) -> tuple[Array, Array]:
    """Return how sharply the bowl curves along each of its axes, steepest last, and the axes."""
    return np.linalg.eigh(X.T @ X / len(X))


def max_learning_rate(X: ArrayLike) -> float:
    """Return 2 over the largest eigenvalue of XᵀX/m. Descent converges at any α below it.

    Examples
    --------
    >>> round(max_learning_rate([[1, -2], [1, 2]]), 10)
    0.5
    """
    steepest = _curvatures(as_matrix(X))[0][-1]
    return float(2 / steepest) if steepest > 0 else np.inf


def _walk(X: Array, y: Array, theta: Array, alpha: float, steps: int) -> Iterator[Array]:
    """Yield the θs of the textbook loop, a block at a time, until they near overflow.

    Each step multiplies the gradient along each axis of the bowl by 1 − αλ (chapter 7), so one
    gradient gives a whole block of steps as a running sum.
    """
    curvatures, axes = _curvatures(X)
    with np.errstate(over="ignore", invalid="ignore"):
        factors = np.vander(1 - alpha * curvatures, min(steps, STEPS_AT_ONCE), increasing=True)
        reach = np.nan_to_num(alpha * factors.cumsum(axis=1))
    largest = 1e150 / max(1.0, np.abs(X).max())
    for taken in range(0, steps, STEPS_AT_ONCE):
        uphill = axes.T @ gradient(X, y, theta)
        with np.errstate(over="ignore", invalid="ignore"):
            block = (theta[:, None] - axes @ (uphill[:, None] * reach[:, : steps - taken])).T
        finite = np.logical_and.accumulate(np.abs(block).max(axis=1) < largest)
        if finite[0]:
            yield block[: finite.sum()]
        if not finite[-1]:
            return
        theta = block[-1]


def _arrived(X: Array, y: Array, thetas: Array, tolerance: float | None) -> np.ndarray:
    """Say for each θ whether it is at a minimum. How flat the cost has become plays no part."""
    sizes = column_sizes(X)
    gaps = (thetas @ X.T - y) @ np.linalg.pinv(X / sizes, ROUNDING).T / sizes
    if tolerance is not None:
        return np.linalg.norm(gaps, axis=1) <= tolerance
    as_good_as_zero = 1e-9 * column_sizes(y[:, None]) / sizes
    return np.all(np.abs(gaps) <= 1e-6 * np.abs(thetas - gaps) + as_good_as_zero, axis=1)


def _settings(alpha: float, steps: int, tolerance: float | None) -> tuple[float, int]:
    alpha, asked = as_number(alpha, "alpha"), as_number(steps, "steps")
    if alpha <= 0:
        raise ValueError(f"The learning rate alpha is {alpha:g}. Make it positive, such as 0.01.")
    if asked < 0 or not asked.is_integer():
        raise ValueError(f"steps is {asked:g}. Make it a whole number, 0 or more.")
    if asked > MAX_STEPS:
        raise ValueError(
            f"steps is {asked:,.0f}, and the limit is {MAX_STEPS:,}. "
            "If descent is that slow, standardise the features first."
        )
    if tolerance is not None and as_number(tolerance, "tolerance") <= 0:
        raise ValueError(f"tolerance is {tolerance:g}. Make it positive, such as 1e-6.")
    return alpha, int(asked)


def gradient_descent(
    X: ArrayLike,
    y: ArrayLike,
    theta: ArrayLike,
    alpha: float,
    steps: int,
    *,
    tolerance: float | None = None,
) -> Descent:
    """Repeat θ ← θ − α · gradient(X, y, θ), and keep every θ and cost on the way.

    A run has "converged" when each value of θ matches the true minimum to about six digits.
    It has "diverged" when α is too large for it ever to settle, and it is then stopped long
    before the numbers overflow. Any other run is "unfinished".

    Parameters
    ----------
    theta : where to start, with one value for each column of X
    alpha : the learning rate, above 0
    steps : how many steps to take, at most 10 million
    tolerance : if given, stop as "converged" once θ is within this distance of the minimum

    Examples
    --------
    >>> gradient_descent(design_matrix([1, 2, 4]), [2, 3, 7], [0, 0], alpha=0.1, steps=1)
    unfinished after 1 step at α = 0.1: θ = (0.4, 1.2), J = 0.573333
    """
    alpha, steps = _settings(alpha, steps, tolerance)
    X, y = as_data(X, y)
    start = as_theta(theta, X)
    X, y = reduce(X, y)
    limit = max_learning_rate(X)

    thetas, costs = [start[None, :]], [cost(X, y, start[None, :], stack=True)]
    if tolerance is None or not _arrived(X, y, thetas[0], tolerance)[0]:
        for block in _walk(X, y, start, alpha, steps):
            block_costs = cost(X, y, block, stack=True)
            stop = block_costs > BLOW_UP * max(costs[0][0], np.finfo(float).eps * (y @ y))
            if tolerance is not None:
                stop |= _arrived(X, y, block, tolerance)
            end = stop.argmax() + 1 if stop.any() else len(block)
            thetas.append(block[:end])
            costs.append(block_costs[:end])
            if stop.any():
                break

    status: Status = "diverged" if alpha >= limit and steps > 0 else "unfinished"
    if _arrived(X, y, thetas[-1][-1:], tolerance)[0]:
        status = "converged"
    return Descent(np.vstack(thetas), np.concatenate(costs), status, alpha, limit)
