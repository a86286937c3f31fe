"""The maths that decides which franchise a learner gets, the same to the last bit on any machine.

It uses only fsum, +, −, ×, ÷ and square roots, whose rounding is fixed by a standard. That of
NumPy's sums, matrix products and logs is not. Nothing here may change what it returns.
"""

from math import fsum, sqrt

import numpy as np

from course_utils.maths.inputs import Array

HALVINGS = 14  # Enough for about nine digits of a log or its inverse.
SCALE = 32_768  # 2 to the power of HALVINGS + 1.


def log(values: Array) -> Array:
    """Return natural logs. Roots bring a value near 1, where its log is nearly a fraction."""
    for _ in range(HALVINGS):
        values = np.sqrt(values)
    return (values - 1) / (values + 1) * SCALE


def exp(values: Array) -> Array:
    """Undo `log`."""
    values = (SCALE + values) / (SCALE - values)
    for _ in range(HALVINGS):
        values = values * values
    return values


def total(values: Array) -> float:
    """Add up with one rounding."""
    return fsum(values.tolist())


def mean(values: Array) -> float:
    """Return the mean."""
    return total(values) / len(values)


def rms(values: Array) -> float:
    """Return the root mean square."""
    return sqrt(mean(values * values))


class Fit:
    """The best line through a table, after taking logs of either column or of neither."""

    def __init__(self, x: Array, y: Array, *, log_x: bool = False, log_y: bool = False) -> None:
        self.log_x, self.log_y = log_x, log_y
        self.x = log(x) if log_x else x
        self.y = log(y) if log_y else y
        self.centre = mean(self.x)
        self.dx = self.x - self.centre
        self.spread = total(self.dx * self.dx)
        self.slope = total(self.dx * self.y) / self.spread
        self.intercept = mean(self.y) - self.slope * self.centre
        self.errors = self.intercept + self.slope * self.x - self.y
        self.s = sqrt(total(self.errors * self.errors) / (len(y) - 2))

    def _leverage(self, dx: Array) -> Array:
        return 1 / len(self.x) + dx * dx / self.spread

    def at(self, sizes: Array, *, with_noise: bool = True) -> Array:
        """Return three rows: the predictions, and the low and high ends of intervals at t = 2.

        Neither these nor the sizes are logs. With noise, they are prediction intervals. Without
        it, they are confidence intervals for the mean.
        """
        new = log(sizes) if self.log_x else sizes
        widening = self._leverage(new - self.centre)
        if with_noise:
            widening = 1 + widening
        margin = 2 * self.s * np.sqrt(widening)
        predictions = self.intercept + self.slope * new
        rows = np.array([predictions, predictions - margin, predictions + margin])
        return exp(rows) if self.log_y else rows

    def leave_one_out(self) -> float:
        """Return the RMSE on held-out towns, in the repaired table's units."""
        return rms(self.errors / (1 - self._leverage(self.dx)))


def polynomials(x: Array, y: Array, new: Array, most: int) -> Array:
    """Return a row of predictions at `new` for the best polynomial of each degree from 1 to `most`.

    Each degree adds a term at right angles to those before it on these rows (Forsythe's method).
    So it is fitted by itself to what they left, and there are no equations to solve.
    """
    m = len(x)
    places = np.append(x, new)  # Each term is worked out at x, and then at `new`.
    previous_term, term = np.zeros(len(places)), np.ones(len(places))
    size, growth = float(m), 0.0  # A term's sum of squares at x, and its ratio to the one before.
    fitted = mean(y) * term
    rows = []
    for _ in range(most):
        centre = total(x * term[:m] * term[:m]) / size
        previous_term, term = term, (places - centre) * term - growth * previous_term
        previous_size, size = size, total(term[:m] * term[:m])
        growth = size / previous_size
        fitted = fitted + total((y - fitted[:m]) * term[:m]) / size * term
        rows.append(fitted[m:])
    return np.array(rows)
