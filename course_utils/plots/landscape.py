"""The window of intercepts and slopes that a map or a surface shows."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from course_utils.maths.descent import Descent
from course_utils.maths.exact import least_squares
from course_utils.maths.inputs import Array, as_vector
from course_utils.maths.model import cost
from course_utils.maths.surface import cost_surface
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
    def valley_angle(self) -> float:
        """The direction of the valley, in degrees, when the window is drawn as a square."""
        floor = self.theta1[self.costs.argmin(axis=0)]
        return float(np.degrees(np.arctan((floor[-1] - floor[0]) / np.ptp(self.theta1))))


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


def steps_to_draw(run: Descent, most: int = 600) -> np.ndarray:
    """Return step numbers that cover a run: every early step, then more and more widely spaced."""
    if run.steps < most:
        return np.arange(run.steps + 1)
    return np.unique(np.geomspace(1, run.steps + 1, most).round().astype(int)) - 1


def path_of(run: Descent, most: int = 600) -> tuple[Array, Array]:
    """Return the θs and costs at which to draw a run that fitted an intercept and a slope."""
    if run.thetas.shape[1] != 2:
        raise ValueError("A map shows an intercept and a slope. Run descent on one feature.")
    steps = steps_to_draw(run, most)
    return run.thetas[steps], run.costs[steps]
