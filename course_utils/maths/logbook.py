"""The bookkeeping around the loop of gradient descent: what it did, and when it should stop."""

from collections.abc import Iterator
from itertools import chain
from time import monotonic
from typing import Literal

import numpy as np

from course_utils.maths.exact import ROUNDING, column_sizes
from course_utils.maths.inputs import Array

FIRST_BATCH, LARGEST_BATCH = 128, 2048  # Steps between one look at the run and the next.
BLOW_UP = 1e12  # A run is stopped once its cost has grown this many times.
QUIET_SECONDS, SECONDS_BETWEEN_REPORTS = 2, 0.5

Status = Literal["converged", "unfinished", "diverged"]


class Logbook:
    """Keeps each θ that it is given, with its cost. It knows nothing of the learning rate.

    Looking at every step as it comes would take longer than the step. So the logbook looks at a
    batch at a time, and forgets any steps after the one at which the run should have stopped.
    """

    def __init__(
        self, X: Array, y: Array, start: Array, steps: int, tolerance: float | None
    ) -> None:
        self._X, self._y, self._asked, self._tolerance = X, y, steps, tolerance
        self._sizes, self._y_size = column_sizes(X), column_sizes(y[:, None])[0]
        self._to_gaps = np.linalg.pinv(X / self._sizes, ROUNDING).T / self._sizes
        self._thetas, self._costs = bytearray(), bytearray()  # These grow without being copied.
        self._stopped = self._overflowed = False
        self._next_report, self._reported = monotonic() + QUIET_SECONDS, False
        self._batch: list[Array] = []
        self.keep = self._batch.append

        residuals = X @ start - y
        first_cost = np.mean(residuals**2) / 2
        if not np.isfinite(first_cost):
            raise ValueError("The cost at theta is too large to work out. Start nearer to zero.")
        self._ceiling = BLOW_UP * max(first_cost, np.finfo(float).eps * (y @ y))
        self.keep(start)
        self._review()

    def steps(self) -> Iterator[int]:
        """Count off the steps, until they are used up or the run has arrived or blown up."""
        return chain.from_iterable(self._batches())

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

    def _batches(self) -> Iterator[range]:
        taken, size = 0, FIRST_BATCH
        while taken < self._asked and not self._stopped:
            yield range(taken, min(taken + size, self._asked))
            self._review()
            taken, size = len(self.costs) - 1, min(4 * size, LARGEST_BATCH)
            if monotonic() >= self._next_report:
                self._report(taken, end="")
        if self._reported:
            self._report(taken, end="\n")

    def _review(self) -> None:
        """Work out the costs of the batch, and keep it as far as the first reason to stop."""
        thetas = np.concatenate(self._batch).reshape(len(self._batch), -1)
        self._batch.clear()
        costs = np.mean((self._X @ thetas.T - self._y[:, None]) ** 2, axis=0) / 2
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

    def _report(self, taken: int, end: str) -> None:
        line = f"\rStep {taken:,} of {self._asked:,}: J = {self.costs[-1]:<12.6g}"
        print(line, end=end, flush=True)
        self._next_report, self._reported = monotonic() + SECONDS_BETWEEN_REPORTS, True
