"""The window of intercepts and slopes that a map or a surface shows."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from course_utils.maths.exact import least_squares
from course_utils.maths.inputs import Array, as_vector
from course_utils.maths.model import cost
from course_utils.maths.surface import cost_surface
from course_utils.plots import style
from course_utils.plots.points import Points, line_theta


@dataclass(frozen=True, eq=False)
class Landscape:
    """The cost on a grid, with a row of `costs` for each θ₁, and its lowest point."""

    theta0: Array
    theta1: Array
    costs: Array
    best: Array
    lowest: float

    @property
    def levels(self) -> Array:
        """Contour heights that rise by a constant factor, so that the valley floor has some."""
        low, high = self.costs.min(), self.costs.max()
        return np.geomspace(max(1.08 * low, high / 2000), high, 11)[:-1]

    @property
    def best_text(self) -> str:
        """The lowest point in words, with 0 for a value that is only rounding error."""
        spans = np.array([np.ptp(self.theta0), np.ptp(self.theta1)])
        return style.theta_text(np.where(np.abs(self.best) > 1e-9 * spans, self.best, 0))

    @property
    def valley_angle(self) -> float:
        """The direction of the valley, in degrees, when the window is drawn as a square."""
        floor = self.theta1[self.costs.argmin(axis=0)]
        return float(np.degrees(np.arctan((floor[-1] - floor[0]) / np.ptp(self.theta1))))


def level_text(level: float) -> str:
    """Write a contour's label, to three digits."""
    return f"J = {style.number(float(f'{level:.3g}'))}"


def landscape(
    data: Points,
    theta0_values: ArrayLike | None = None,
    theta1_values: ArrayLike | None = None,
    include: Iterable[ArrayLike] = (),
    size: int = 160,
) -> Landscape:
    """Compute the cost across the range of the given values, at `size` points each way.

    Without values, the window is centred on the minimum and wide enough for the θs in `include`.
    """
    X, y = data.reduced
    best = least_squares(X, y)
    half_slope = 1.2 * (data.y.std() or 1) / data.x.std()
    half = np.array([half_slope * np.sqrt(np.mean(data.x**2)), half_slope])
    for theta in include:
        half = np.maximum(half, 1.15 * np.abs(line_theta(theta) - best))
    axes = []
    for j, given in enumerate([theta0_values, theta1_values]):
        name = f"theta{j}_values"
        span = as_vector([best[j] - half[j], best[j] + half[j]] if given is None else given, name)
        if span.min() == span.max():
            raise ValueError(f"{name} has no range. Give at least a low and a high value.")
        axes.append(np.linspace(span.min(), span.max(), size))
    return Landscape(axes[0], axes[1], cost_surface(X, y, *axes), best, cost(X, y, best))
