"""The towns' cost, and the labels of θ, for chapter 4's two plots."""

from course_utils.content.data import TOWNS
from course_utils.maths.model import cost, design_matrix

X, y = design_matrix(TOWNS[:, 0]), TOWNS[:, 1]
THETA_LABELS = {"x": r"intercept|(θ|theta)[\W_]*[0₀]", "y": r"slope|(θ|theta)[\W_]*[1₁]"}


def towns_cost(theta0: float, theta1: float) -> float:
    return cost(X, y, [theta0, theta1])
