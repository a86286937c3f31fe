"""The hypothesis, its cost and the gradient of the cost.

Learners read these with `??`, so each starts with the chapter's own lines, and checks come after.
"""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from course_utils.maths.inputs import Array, as_data, as_matrix, as_theta
from course_utils.maths.reduction import reduce


def design_matrix(x: ArrayLike) -> Array:
    """Put a column of ones in front of the inputs: (m,) or (m, n) becomes (m, n + 1).

    Examples
    --------
    >>> design_matrix([3.5, 7]).tolist()
    [[1.0, 3.5], [1.0, 7.0]]
    """
    x = as_matrix(x, "x")
    return np.column_stack([np.ones(len(x)), x])


def predict(X: ArrayLike, theta: ArrayLike) -> Array:
    """Return the predictions Xθ, one for each row of X.

    Examples
    --------
    >>> predict(design_matrix([1, 2, 4]), [1, 2]).tolist()
    [3.0, 5.0, 9.0]
    """

    def formula(X: Array, theta: Array) -> Array:
        return X @ theta

    # The rest checks the input.
    X = as_matrix(X)
    return formula(X, as_theta(theta, X))


def cost(X: ArrayLike, y: ArrayLike, theta: ArrayLike, *, stack: bool = False) -> Any:
    """Return J(θ) = mean((Xθ − y)²) / 2, half the mean squared error.

    A table of θs, one to a row, gives an array of costs. A single row or column counts as one θ,
    unless you say `stack=True`.

    Examples
    --------
    >>> cost(design_matrix([1, 2, 4]), [2, 3, 7], [1, 2])
    1.5
    """

    def formula(X: Array, y: Array, theta: Array) -> np.floating:
        errors = X @ theta - y
        return np.mean(errors**2) / 2

    # The rest checks the input, and allows for a table of θs.
    X, y = as_data(X, y)
    theta = as_matrix(theta, "theta")
    if stack or 1 not in theta.shape:
        return costs_at(X, y, as_theta(theta, X, stack=True))
    return float(formula(X, y, as_theta(theta, X)))


def costs_at(X: Array, y: Array, thetas: Array) -> Array:
    """Return the cost at each row of `thetas`. The input is not checked."""
    if len(X) > X.shape[1] + 1:
        X, y = reduce(X, y)  # A few rows with the same cost, so that many θs are cheap.
    errors = X @ thetas.T - y[:, None]  # A column for each θ.
    return np.mean(errors**2, axis=0) / 2


def gradient(X: ArrayLike, y: ArrayLike, theta: ArrayLike) -> Array:
    """Return the partial derivative of J for each θⱼ: one value for each column of X.

    Examples
    --------
    >>> gradient(design_matrix([1, 2, 4]), [2, 3, 7], [1, 2]).round(4).tolist()
    [1.6667, 4.3333]
    """

    def formula(X: Array, y: Array, theta: Array) -> Array:
        errors = X @ theta - y
        return X.T @ errors / len(y)

    # The rest checks the input.
    X, y = as_data(X, y)
    return formula(X, y, as_theta(theta, X))
