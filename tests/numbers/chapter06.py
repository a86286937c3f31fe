"""The numbers in chapter 6's exercises, worked out without the course's code."""

import numpy as np
import statsmodels.api as sm

from tests.numbers.shared import UNIT, columns, fitted


def gain(people):
    """Return what more people add to the prediction, in the table's units and in dollars."""
    difference = fitted("franchise.csv").params[1] * people / UNIT
    return [people, difference, difference * UNIT]


def descended(alpha, steps):
    """Return θ after descent from zeros on the towns."""
    x, y = columns("franchise.csv")
    X, theta = sm.add_constant(x), np.zeros(2)
    for _ in range(steps):
        theta -= alpha * X.T @ (X @ theta - y) / len(y)
    return abs(theta)


WORKING = {
    "slope-in-dollars": lambda: gain(25_000),
    "usual-recipe": lambda: descended(0.01, 1500),
    "houston-estimate": lambda: [*fitted("houston.csv").predict([1, 800]), 800 / UNIT],
    "quiz-6-3": lambda: fitted("franchise.csv").predict([1, 1e6 / UNIT]) * UNIT / 1e6,
    "quiz-6-4": lambda: [4 + 2 * 3, 2 + 4 * 3],
}
