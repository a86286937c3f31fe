"""The cost over a grid of intercepts and slopes."""

import numpy as np
from numpy.typing import ArrayLike

from course_utils.maths.inputs import Array, as_data, as_vector, count
from course_utils.maths.model import costs_at
from course_utils.maths.reduction import reduce

MAX_GRID_POINTS = 25_000_000
POINTS_AT_ONCE = 20_000  # The largest grid would need gigabytes if it were done in one piece.


def cost_surface(
    X: ArrayLike, y: ArrayLike, theta0_values: ArrayLike, theta1_values: ArrayLike
) -> Array:
    """Return J at every pair of values, with a row for each θ₁ and a column for each θ₀.

    That is the layout that matplotlib's `contour` wants. The limit is 25 million points.

    Examples
    --------
    >>> cost_surface(design_matrix([1, 2, 4]), [2, 3, 7], [0, 1, 2], [1, 2]).round(2).tolist()
    [[1.83, 0.67, 0.5], [0.33, 1.5, 3.67]]
    """
    theta0 = as_vector(theta0_values, "theta0_values")
    theta1 = as_vector(theta1_values, "theta1_values")
    if theta0.size * theta1.size > MAX_GRID_POINTS:
        raise ValueError(
            f"That grid has {theta0.size * theta1.size:,} points, and the limit is "
            f"{MAX_GRID_POINTS:,}. Use fewer values: 200 of each draws a smooth picture."
        )
    X, y = as_data(X, y)
    if X.shape[1] != 2:
        raise ValueError(
            f"X has {count(X.shape[1], 'column')}, and a surface needs 2, one for θ₀ and one for "
            "θ₁. Pass design_matrix(x) for a single feature."
        )
    X, y = reduce(X, y)
    costs = np.empty((theta1.size, theta0.size))
    rows = max(1, POINTS_AT_ONCE // theta0.size)
    for start in range(0, theta1.size, rows):
        band = slice(start, start + rows)
        intercepts, slopes = np.meshgrid(theta0, theta1[band])
        thetas = np.column_stack([intercepts.ravel(), slopes.ravel()])
        costs[band] = costs_at(X, y, thetas).reshape(slopes.shape)
    return costs
