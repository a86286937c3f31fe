"""Turn what a learner passes in into float arrays, or say what is wrong with it."""

import math
import numbers

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def count(number: int, noun: str) -> str:
    """Write "1 row" or "1,200 rows"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def require_unmasked(values: object, name: str) -> None:
    """Refuse a masked value, since np.asarray would use the number that the mask hides."""
    parts = [values]
    if isinstance(values, list | tuple) and values and not np.isscalar(values[0]):
        parts = list(values)  # Each row may have its own mask.
    for part in parts:
        if hasattr(part, "recordmask") and np.ma.is_masked(part):
            raise ValueError(f"{name} has a missing value (masked). Fill it in or drop its row.")


def _require_real_numbers(array: np.ndarray, name: str) -> None:
    """Refuse text, missing values and other objects."""
    if array.dtype.kind in "biuf":  # Truth values, integers and floats.
        return
    complex_or_duration = array.dtype.kind in "cm"
    for value in array.flat:
        if isinstance(value, str | bytes):
            raise ValueError(f"{name} holds text, such as {str(value)!r}. Use numbers only.")
        if value is None or str(value) == "<NA>":
            raise ValueError(f"{name} has a missing value. Fill it in or drop its row.")
        if complex_or_duration or not isinstance(value, numbers.Number):
            raise ValueError(f"{name} holds a {type(value).__name__}. Use real numbers only.")


def _require_finite(array: Array, name: str) -> None:
    """Refuse NaN, infinity and values too large to square. Each spoils the sum of squares."""
    flat = array.ravel(order="K")
    if math.isfinite(np.vdot(flat, flat)):
        return
    faults = {"a missing value (NaN)": np.isnan(array), "an infinite value": np.isinf(array)}
    for fault, found in faults.items():
        if found.any():
            row = np.argwhere(np.atleast_1d(found))[0, 0]
            raise ValueError(
                f"{name} has {fault} in row {row}, counting from 0. Correct it or drop the row."
            )
    if name == "theta":
        raise ValueError(
            "theta has values too large to square. A descent that diverges gives such values."
        )
    raise ValueError(f"{name} has values too large to square. Express them in larger units.")


def as_floats(values: ArrayLike, name: str) -> Array:
    """Return finite floats. The result may share memory with `values`: never write to it."""
    require_unmasked(values, name)
    try:
        array = np.asarray(values)
    except ValueError:
        raise ValueError(f"{name} has rows of unequal length. Give each the same.") from None
    _require_real_numbers(array, name)
    array = array.astype(float, copy=False)
    _require_finite(array, name)
    return array


def as_number(value: ArrayLike, name: str) -> float:
    """Return one finite number."""
    array = as_floats(value, name)
    if array.size != 1:
        raise ValueError(f"{name} must be one number, but it holds {array.size}.")
    return array.item()


def as_matrix(values: ArrayLike, name: str = "X") -> Array:
    """Return shape (m, n). A flat input is one column."""
    array = as_floats(values, name)
    if array.ndim > 2:
        raise ValueError(f"{name} has shape {array.shape}. Give one row for each example.")
    if array.size == 0:
        raise ValueError(f"{name} is empty: it has no rows or no columns. Give it an example.")
    return array if array.ndim == 2 else array.reshape(-1, 1)


def as_vector(values: ArrayLike, name: str) -> Array:
    """Return shape (k,), from a flat input, one column or one row."""
    array = as_matrix(values, name)
    if 1 not in array.shape:
        raise ValueError(f"{name} has shape {array.shape}. Give a flat list or a single column.")
    return array.reshape(-1)


def as_data(X: ArrayLike, y: ArrayLike) -> tuple[Array, Array]:
    """Return X of shape (m, n) and y of shape (m,)."""
    X, y = as_matrix(X), as_vector(y, "y")
    if len(X) != len(y):
        raise ValueError(
            f"X has {count(len(X), 'row')} but y has {count(len(y), 'value')}. "
            "They must be the same length, with one of each for every example."
        )
    return X, y


def as_theta(theta: ArrayLike, X: Array, *, stack: bool = False) -> Array:
    """Return one θ that fits X, or with `stack` several, one to a row."""
    theta = as_matrix(theta, "theta") if stack else as_vector(theta, "theta")
    columns, values = X.shape[1], theta.shape[-1]
    if values != columns:
        advice = _advice_on_shapes(X, values)
        raise ValueError(
            f"X has {count(columns, 'column')} but theta has {count(values, 'value')}. {advice}"
        )
    return theta


def _advice_on_shapes(X: Array, values: int) -> str:
    """Give the likely remedy when a θ with so many values does not fit X."""
    rows, columns = X.shape
    if values == columns + 1 and np.any(X[:, 0] != 1):
        return "Add the column of ones with design_matrix(x)."
    if values > 1 and X.shape == (values, 1):
        return "A flat X is one column. Write a single example as a row: [[1, x]]."
    if columns == 2 and values == rows + 1:
        return "For one example with several features, write design_matrix([row])."
    if columns > values and np.all(X[:, :2] == 1):
        return "X has two columns of ones. Call design_matrix only once, on the plain x."
    return "Give theta one value for each column of X."
