"""Project 2's four repairs, and the line that each leads to.

These figures decide which franchise a learner gets, so they must be the same on every machine. They
use only fsum, +, −, ×, ÷ and square roots, and nothing here may change what it returns.
"""

from math import fsum, sqrt

import numpy as np

from course_utils.maths.inputs import Array

BEND, FUNNEL, TYPO, SOUND = DIAGNOSES = "a", "b", "c", "d"
HALVINGS = 14  # Enough for about nine digits of a log or its inverse.


def log(values: Array) -> Array:
    """Return natural logs. Roots bring a value near 1, where its log is nearly a fraction."""
    for _ in range(HALVINGS):
        values = np.sqrt(values)
    return (values - 1) / (values + 1) * (2 << HALVINGS)


def exp(values: Array) -> Array:
    """Undo `log`."""
    values = ((2 << HALVINGS) + values) / ((2 << HALVINGS) - values)
    for _ in range(HALVINGS):
        values = values * values
    return values


def total(values: Array) -> float:
    """Add up with one rounding."""
    return fsum(values.tolist())


def rms(values: Array) -> float:
    """Return the root mean square."""
    return sqrt(total(values * values) / len(values))


class Fit:
    """The best line through a table, after taking logs of either column or of neither."""

    def __init__(self, x: Array, y: Array, *, log_x: bool = False, log_y: bool = False) -> None:
        self.log_x, self.log_y = log_x, log_y
        self.x, self.y = log(x) if log_x else x, log(y) if log_y else y
        self.centre = total(self.x) / len(x)
        self.dx = self.x - self.centre
        self.spread = total(self.dx * self.dx)
        self.slope = total(self.dx * self.y) / self.spread
        self.intercept = total(self.y) / len(y) - self.slope * self.centre
        self.residuals = self.intercept + self.slope * self.x - self.y
        self.s = sqrt(total(self.residuals * self.residuals) / (len(y) - 2))

    def _leverage(self, dx: Array) -> Array:
        return 1 / len(self.x) + dx * dx / self.spread

    def at(self, sizes: Array, *, luck: int = 1) -> Array:
        """Return three rows: the estimates, and the low and high ends of their ranges at t = 2.

        Neither these nor the sizes are logs. With no `luck`, the range is that of the average town.
        """
        new = log(sizes) if self.log_x else sizes
        reach = 2 * self.s * np.sqrt(luck + self._leverage(new - self.centre))
        heights = self.intercept + self.slope * new
        rows = np.array([heights, heights - reach, heights + reach])
        return exp(rows) if self.log_y else rows

    def leave_one_out(self) -> float:
        """Return the RMSE on hidden towns, in the repaired table's units."""
        return rms(self.residuals / (1 - self._leverage(self.dx)))


def repairs(x: Array, y: Array) -> dict[str, Fit]:
    """Make the repair for each diagnosis, whether or not it suits the table."""
    plain, corrected = Fit(x, y), y.copy()
    corrected[abs(plain.residuals).argmax()] /= 10
    return {
        BEND: Fit(x, y, log_x=True),
        FUNNEL: Fit(x, y, log_x=True, log_y=True),
        TYPO: Fit(x, corrected),
        SOUND: plain,
    }
