"""The course's tables as plain arrays, and the sums that several records need."""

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


def students_t(share: float, freedom: int) -> float:
    """Return the t that holds a share of Student's distribution between −t and t.

    With t = √freedom × tan(angle), the angle's density is in proportion to cos^(freedom − 1).
    """
    edges = np.linspace(0, np.pi / 2, 100_001)
    area = np.cumsum([0, *np.cos((edges[:-1] + edges[1:]) / 2) ** (freedom - 1)])
    return float(np.sqrt(freedom) * np.tan(np.interp(share * area[-1], area, edges)))


TOWNS = table("franchise.csv", "population", "profit")
POPULATION, PROFIT = TOWNS.T
HOUSES = table("houston.csv", "size", "price")
