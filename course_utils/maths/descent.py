"""Gradient descent on the squared-error cost, with an honest account of how it ended."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from course_utils.maths.inputs import Array, as_data, as_matrix, as_number, as_theta, count
from course_utils.maths.logbook import Logbook, Status
from course_utils.maths.reduction import reduce

MAX_STEPS = 10_000_000
MAX_NUMBERS_KEPT = 250_000_000  # Two gigabytes.


@dataclass(frozen=True, eq=False)
class Descent:
    """A run of gradient descent. Row k of `thetas` and `costs` is the state after k steps.

    Attributes
    ----------
    thetas : array of shape (steps + 1, n + 1)
    costs : array of shape (steps + 1,)
    status : "converged" if θ ended at the minimum, to about six digits or within the tolerance;
        "diverged" if the cost ended on the rise; otherwise "unfinished". A run whose cost grows
        a trillion times is stopped there.
    alpha : the learning rate used
    limit : `max_learning_rate` for this X. It plays no part in the steps or the status.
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


def gradient_descent(
    X: ArrayLike,
    y: ArrayLike,
    theta: ArrayLike,
    alpha: float,
    steps: int,
    *,
    tolerance: float | None = None,
) -> Descent:
    """Run chapter 5's loop from `theta`, and keep every θ and cost on the way.

    With a `tolerance`, stop once θ is within that distance of the minimum. The limit is 10 million
    steps, and a run that takes more than two seconds shows its progress.

    Examples
    --------
    >>> gradient_descent(design_matrix([1, 2, 4]), [2, 3, 7], [0, 0], alpha=0.1, steps=1)
    unfinished after 1 step at α = 0.1: θ = (0.4, 1.2), J = 0.573333
    """

    def loop(X: Array, y: Array, theta: Array, alpha: float, steps: int) -> Iterator[Array]:
        for _ in range(steps):
            theta = theta - alpha * gradient(X, y, theta)
            yield theta  # Hand this θ to the logbook below, and then continue.

    # The rest checks the input, and keeps a record of the run.
    X, y, theta, alpha, steps = _checked(X, y, theta, alpha, steps, tolerance)
    X, y = reduce(X, y)  # A few rows that have the same cost and gradient as the whole table.
    with np.errstate(over="ignore", invalid="ignore"):  # The logbook stops a run that diverges.
        logbook = Logbook(X, y, theta, tolerance)
        logbook.follow(loop(X, y, theta, alpha, steps), steps)
        return Descent(logbook.thetas, logbook.costs, logbook.status, alpha, max_learning_rate(X))


def gradient(X: Array, y: Array, theta: Array) -> Array:
    """The course's `gradient` without its checks, which would make a step three times as long."""
    errors = X @ theta - y
    return X.T @ errors / len(y)


def max_learning_rate(X: ArrayLike) -> float:
    """Return 2 over the largest eigenvalue of XᵀX/m. Descent converges at any α below it.

    Examples
    --------
    >>> round(max_learning_rate([[1, -2], [1, 2]]), 10)
    0.5
    """
    X = as_matrix(X)
    steepest = np.linalg.eigvalsh(X.T @ X / len(X))[-1]
    return float(2 / steepest) if steepest > 0 else np.inf


def _checked(
    X: ArrayLike, y: ArrayLike, theta: ArrayLike, alpha: float, steps: int, tolerance: float | None
) -> tuple[Array, Array, Array, float, int]:
    alpha, asked = as_number(alpha, "alpha"), as_number(steps, "steps")
    if alpha <= 0:
        raise ValueError(f"The learning rate alpha is {alpha:g}. Make it positive, such as 0.01.")
    if asked < 0 or not asked.is_integer():
        raise ValueError(f"steps is {asked:g}. Make it a whole number, 0 or more.")
    if tolerance is not None and as_number(tolerance, "tolerance") <= 0:
        raise ValueError(f"tolerance is {tolerance:g}. Make it positive, such as 1e-6.")
    X, y = as_data(X, y)
    theta = as_theta(theta, X)
    most = min(MAX_STEPS, MAX_NUMBERS_KEPT // (len(theta) + 1))
    if asked > most:
        raise ValueError(
            f"steps is {asked:,.0f}, and the limit is {most:,} for {count(len(theta), 'column')}, "
            "since every θ is kept. If descent is that slow, standardise the features first."
        )
    return X, y, theta, alpha, int(asked)
