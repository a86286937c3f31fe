"""The cases and formulas for chapter 6's functions of x and y."""

import numpy as np

from course_utils.exercises.cases import ORDINARY
from course_utils.maths.exact import least_squares
from course_utils.maths.inputs import Array
from course_utils.maths.model import design_matrix

PAIRS = [
    {"x": np.array([1.0, 2, 3]), "y": np.array([4.0, 9, 8])},
    *({"x": case["X"][:, 1], "y": case["y"]} for case in ORDINARY[1:]),
]


def fitted_line(x: Array, y: Array) -> Array:
    return least_squares(design_matrix(x), y)


def covariance(x: Array, y: Array) -> float:
    return float(np.cov(x, y, ddof=0)[0, 1])
