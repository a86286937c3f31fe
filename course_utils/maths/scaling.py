"""Put features on a common scale, and find the way back."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from course_utils.maths.exact import ROUNDING
from course_utils.maths.inputs import Array, as_floats, as_matrix, as_vector, count


@dataclass(frozen=True, eq=False)
class Scaling:
    """The mean and standard deviation (dividing by m) of each feature in a training set."""

    mean: Array
    std: Array
    names: tuple[str, ...] | None = None

    def apply(self, x: ArrayLike) -> Array:
        """Return (x − mean) / std, for the training set or for new examples, one to a row."""
        one_example = np.ndim(x) == 1 and len(self.mean) > 1
        names = _row_names(x) if one_example else _column_names(x)
        if names and self.names and names != self.names:
            raise ValueError(f"x has the columns {names}. Give it {self.names}, in that order.")
        table = as_matrix(x, "x")
        if one_example:
            table = table.T
        if table.shape[1] != len(self.mean):
            raise ValueError(
                f"x has {count(table.shape[1], 'feature')} but the training set had "
                f"{len(self.mean)}. Give the same features, without the column of ones."
            )
        scaled = (table - self.mean) / self.std
        return scaled[:, 0] if np.ndim(x) < 2 and len(self.mean) == 1 else scaled

    def original_theta(self, theta: ArrayLike) -> Array:
        """Turn a θ for the scaled features into the θ for the same line in the original units."""
        theta = as_vector(theta, "theta")
        if len(theta) != len(self.mean) + 1:
            raise ValueError(
                f"theta has {count(len(theta), 'value')}. Give it {len(self.mean) + 1}: "
                "the intercept, then one for each feature."
            )
        slopes = theta[1:] / self.std
        return np.append(theta[0] - slopes @ self.mean, slopes)

    def __repr__(self) -> str:
        return "\n".join(
            f"{self.names[j] if self.names else f'feature {j + 1}'}: "
            f"subtract {self.mean[j]:.6g}, then divide by {self.std[j]:.6g}"
            for j in range(len(self.mean))
        )


def _column_names(x: ArrayLike) -> tuple[str, ...] | None:
    return tuple(map(str, getattr(x, "columns", ()))) or None


def _row_names(x: ArrayLike) -> tuple[str, ...]:
    """Return the column names that one row of a table carries. A plain list has none."""
    keys = x.keys() if hasattr(x, "keys") else ()
    return tuple(key for key in keys if isinstance(key, str))


def measure(table: Array, labels: Sequence[str]) -> Scaling:
    """Return the scaling for a table, or name a column that has no spread."""
    table = np.asfortranarray(table)  # NumPy sums such columns faster, and more accurately.
    for label, column in zip(labels, table.T, strict=True):
        as_floats(column, label)
    scaling = Scaling(table.mean(axis=0), table.std(axis=0))
    constant = scaling.std <= ROUNDING * np.abs(scaling.mean)
    if constant.any():
        j = int(constant.argmax())
        raise ValueError(
            f"{labels[j]} is constant: every value is {scaling.mean[j]:g}, so nothing can be "
            "learned from it. Use only columns that vary."
        )
    return scaling


def standardise(x: ArrayLike) -> tuple[Array, Scaling]:
    """Give each feature mean 0 and standard deviation 1. Add the column of ones afterwards.

    Returns the scaled features, in the shape of x, and the `Scaling` that made them.

    Examples
    --------
    >>> z, scaling = standardise([10, 30])
    >>> z.tolist(), scaling.original_theta([5, 10]).tolist()
    ([-1.0, 1.0], [-15.0, 1.0])
    """
    table, names = as_matrix(x, "x"), _column_names(x)
    labels = [f"Column {name!r}" for name in names or range(table.shape[1])]
    if table.shape[1] > 1 and np.all(table[:, 0] == 1):
        raise ValueError(
            f"{labels[0]} is constant: it is the column of ones. "
            "Standardise the features first, and call design_matrix afterwards."
        )
    scaling = replace(measure(table, labels), names=names)
    return scaling.apply(x), scaling
