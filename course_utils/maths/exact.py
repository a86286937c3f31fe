"""The θ with the lowest cost, found without a search."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from course_utils.maths.inputs import Array, as_data, count
from course_utils.maths.reduction import reduce

# With every column scaled to length 1, a combination shorter than this is rounding error.
# NIST's Filip problem, which is hard but solvable, comes to about 6e-10.
ROUNDING = 1e-13


def column_sizes(X: Array) -> Array:
    """Return the root mean square of each column, or 1 for a column of zeros."""
    sizes = np.sqrt(np.mean(X**2, axis=0))
    return np.where(sizes > 0, sizes, 1.0)


def require_independent(X: Array, sizes: Array, names: Sequence[str]) -> None:
    """Refuse a reduced X in which a column adds nothing, and name the columns at fault."""
    _, lengths, combinations = np.linalg.svd(X / sizes)
    if lengths[-1] > ROUNDING * np.sqrt(len(X)):
        return
    involved = np.flatnonzero(np.abs(combinations[-1]) > 1e-6).tolist()
    listed = " and ".join(dict.fromkeys(names[j] for j in involved))
    if len(involved) == 1:
        raise ValueError(f"{listed} is constant, so no single θ is best. Leave that column out.")
    raise ValueError(
        f"{listed} are dependent: one is constant, a duplicate, or can be worked out from the "
        "others, so no single θ is best. Leave one of these columns out."
    )


def solve_reduced(X: Array, y: Array) -> Array:
    """Return θ for a reduced data set. X is triangular, so this is back-substitution."""
    columns = X.shape[1]
    return np.asarray(np.linalg.solve(X[:columns], y[:columns]), dtype=float)


def least_squares(X: ArrayLike, y: ArrayLike) -> Array:
    """Return the θ at which the cost is lowest: one value for each column of X.

    There is an intercept only if X has its column of ones. Rows of X and y are paired by position.

    Examples
    --------
    >>> least_squares(design_matrix([1, 2, 4]), [3, 5, 9]).round(10).tolist()
    [1.0, 2.0]
    """
    X, y = as_data(X, y)
    rows, columns = X.shape
    if rows < columns:
        raise ValueError(
            f"X has {count(rows, 'row')}, too few to settle {columns} values of θ. "
            "Add examples or use fewer features."
        )
    X, y = reduce(X, y)
    require_independent(X, column_sizes(X), [f"X[:, {j}]" for j in range(columns)])
    return solve_reduced(X, y)
