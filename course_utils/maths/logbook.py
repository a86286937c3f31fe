"""The bookkeeping around the loop of gradient descent: what it did, and when it should stop."""

from collections.abc import Iterator
from itertools import islice
from time import monotonic
from typing import Literal

import numpy as np

from course_utils.maths.exact import ROUNDING, column_sizes
from course_utils.maths.inputs import Array
from course_utils.maths.model import costs_at

BATCH = 256  # Steps between one look at the run and the next.
MOST_GROWTH = 1e12  # A run is stopped once its cost has grown this many times.
QUIET_SECONDS, SECONDS_BETWEEN_REPORTS = 2, 0.5

Status = Literal["converged", "unfinished", "diverged"]


class Logbook:
    """Keeps each θ of a run, with its cost. It knows nothing of the learning rate."""

    def __init__(self, X: Array, y: Array, start: Array, tolerance: float | None) -> None:
        self._X, self._y, self._tolerance = X, y, tolerance
        self._sizes, self._y_size = column_sizes(X), column_sizes(y[:, None])[0]
        # Errors times this matrix give θ minus the nearest minimum.
        self._to_gaps = np.linalg.pinv(X / self._sizes, ROUNDING).T / self._sizes
        # A run may fill two gigabytes. Joining a list of arrays at its end would need twice that.
        self._thetas, self._costs = bytearray(), bytearray()
        self._stopped = self._overflowed = False

        first_cost = costs_at(X, y, start[None])[0]
        if not np.isfinite(first_cost):
            raise ValueError("The cost at theta is too large to work out. Start nearer to zero.")
        self._ceiling = MOST_GROWTH * max(first_cost, np.finfo(float).eps * (y @ y))
        self._keep(start[None])

    def follow(self, path: Iterator[Array], steps: int) -> None:
        """Keep the θs of a path of so many steps, until it ends, arrives or diverges.

        They are judged a batch at a time. One at a time, a run takes up to twice as long,
        and the chapters allow runs of 200,000 steps.
        """
        next_report, reported = monotonic() + QUIET_SECONDS, False
        for _ in range(0, steps, BATCH):
            if self._stopped:
                break
            self._keep(np.array(list(islice(path, BATCH))))
            if monotonic() >= next_report:
                self._report(steps, end="")
                next_report, reported = monotonic() + SECONDS_BETWEEN_REPORTS, True
        if reported:
            self._report(steps, end="\n")

    @property
    def thetas(self) -> Array:
        return np.frombuffer(self._thetas).reshape(-1, len(self._sizes))

    @property
    def costs(self) -> Array:
        return np.frombuffer(self._costs)

    @property
    def status(self) -> Status:
        """How the run ended. On a bowl, a cost that has once turned upwards never turns back."""
        theta, costs = self.thetas[-1], self.costs
        if self._arrived(theta[None])[0]:
            return "converged"
        rounding = ROUNDING * (self._y_size + np.abs(theta) @ self._sizes)
        rose = np.sqrt(costs[-1]) > np.sqrt(costs.min()) + rounding
        return "diverged" if rose or self._overflowed else "unfinished"

    def _keep(self, thetas: Array) -> None:
        """Keep a batch of θs and their costs, as far as the first reason to stop."""
        costs = costs_at(self._X, self._y, thetas)
        stop = ~np.isfinite(costs) | (costs > self._ceiling)
        if self._tolerance is not None:
            stop |= self._arrived(thetas)
        end = len(costs)
        if stop.any():
            last = int(stop.argmax())
            self._stopped, self._overflowed = True, not np.isfinite(costs[last])
            end = last if self._overflowed else last + 1
        self._thetas += thetas[:end].tobytes()
        self._costs += costs[:end].tobytes()

    def _arrived(self, thetas: Array) -> np.ndarray:
        """Say for each θ whether it is at a minimum. How flat the cost has become plays no part."""
        gaps = (thetas @ self._X.T - self._y) @ self._to_gaps
        if self._tolerance is not None:
            return np.linalg.norm(gaps, axis=1) <= self._tolerance
        as_good_as_zero = 1e-9 * self._y_size / self._sizes
        return np.all(np.abs(gaps) <= 1e-6 * np.abs(thetas - gaps) + as_good_as_zero, axis=1)

    def _report(self, steps: int, end: str) -> None:
        taken = len(self.costs) - 1
        print(f"\rStep {taken:,} of {steps:,}: J = {self.costs[-1]:<12.6g}", end=end, flush=True)
