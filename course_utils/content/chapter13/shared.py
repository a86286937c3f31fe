"""The gradient of a batch, computed correctly and in three wrong ways."""

from typing import Any

from course_utils.maths.inputs import Array
from course_utils.maths.model import gradient


def mean_over_batch(X: Array, y: Array, theta: Array, rows: Any) -> Array:
    return gradient(X[rows], y[rows], theta)


def sum_over_batch(X: Array, y: Array, theta: Array, rows: Any) -> Array:
    return len(rows) * mean_over_batch(X, y, theta, rows)


def sum_divided_by_m(X: Array, y: Array, theta: Array, rows: Any) -> Array:
    return sum_over_batch(X, y, theta, rows) / len(y)


def mean_over_table(X: Array, y: Array, theta: Array, rows: Any) -> Array:
    return gradient(X, y, theta)
