"""The course's tables as plain arrays, for the records whose answers come from them."""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from course_utils.maths.exact import least_squares
from course_utils.maths.inputs import Array, as_floats
from course_utils.maths.model import design_matrix
from course_utils.paths import data_file


@cache
def table(file: str, *columns: str) -> Array:
    """Return some columns of a table in data/, with a row for each example and nan in any gap."""
    read = np.genfromtxt(data_file(file), delimiter=",", names=True, encoding="utf-8")
    rows = np.column_stack([read[column] for column in columns])
    rows.flags.writeable = False
    return rows


def x_and_y(data: ArrayLike) -> tuple[Array, Array]:
    """Split an array or a DataFrame of two columns."""
    rows = as_floats(data, "data")
    if rows.ndim != 2 or rows.shape[1] != 2:
        raise ValueError("Give a table of two columns: the input, and then the output.")
    return rows[:, 0], rows[:, 1]


def best_line(data: ArrayLike) -> Array:
    """Return θ for a table of two columns."""
    x, y = x_and_y(data)
    return least_squares(design_matrix(x), y)


TOWNS = table("franchise.csv", "population", "profit")
