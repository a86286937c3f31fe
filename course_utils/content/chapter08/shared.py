"""The cases and formulas that several of chapter 8's exercises use."""

import numpy as np

from course_utils.content.data import best_line
from course_utils.exercises.cases import ORDINARY
from course_utils.maths.inputs import Array

PREDICTIONS = [
    {"y": case["y"], "predictions": np.dot(case["X"], case["theta"])} for case in ORDINARY
]


def root_mean_square(residuals: Array) -> float:
    return float(np.sqrt(np.mean(residuals**2)))


def residuals_of_best_line(x: Array, y: Array) -> Array:
    intercept, slope = best_line(np.column_stack([x, y]))
    return np.asarray(y - (intercept + slope * x))
