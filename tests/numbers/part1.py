"""The numbers in the exercises of chapters 1 to 5, worked out without the course's code."""

import numpy as np

from course_utils.paths import DATA

POPULATION, PROFIT = np.loadtxt(DATA / "franchise.csv", delimiter=",", skiprows=1, unpack=True)
# The three points lie on y = x, so these are both their inputs and their targets.
THREE = np.array([1, 1.5, 2])


def units():
    residents = 125_000
    return [residents, residents / 10_000]


def read_the_scatter():
    small = POPULATION < 10
    lone = PROFIT[small].argmax()
    dot = np.array([POPULATION[small][lone], PROFIT[small][lone]]) * 10_000
    return [*dot, *dot.round(-4)]


def estimate():
    theta = np.array([-4, 1.2])
    height = theta @ [1, 70_000 / 10_000]
    return [*theta, height, height * 10_000, 70 * 10_000]


def squares_at(slope):
    squares = (slope * THREE - THREE) ** 2
    return [slope, *squares, squares.sum(), squares.mean(), squares.mean() / 2]


def read_the_map():
    lines = np.array([[-4, 2.2], [-9, 1.7], [-2, 0]])
    costs = [np.mean((a + b * POPULATION - PROFIT) ** 2) / 2 for a, b in lines]
    return [*lines.ravel(), *costs]


def one_step():
    slope, alpha = 0.5, 0.1
    residuals = slope * THREE - THREE
    derivative = np.mean(residuals * THREE)
    return [slope, alpha, *residuals, derivative, slope - alpha * derivative]


def two_parameter_step():
    x, y, alpha = np.array([1, 2, 4]), np.array([2, 3, 7]), 0.1
    intercept, slope = -alpha * np.mean(-y), -alpha * np.mean(-y * x)
    slope_in_turn = -alpha * np.mean((intercept - y) * x)
    return [alpha, intercept, slope, slope_in_turn]


def mend_the_nudges():
    nudge = 0.001
    return [nudge, np.ptp([-nudge, nudge])]


def draw_the_cost_curve():
    steps = 2000
    return [steps, len(range(steps + 1))]


WORKING = {
    "units": units,
    "read-the-scatter": read_the_scatter,
    "estimate": estimate,
    "find-the-slip": lambda: squares_at(0.5),
    "cost-by-hand": lambda: squares_at(0),
    "average-miss": lambda: [np.abs(np.subtract.outer(THREE, THREE)).mean()],
    "read-the-map": read_the_map,
    "quiz-4-1": lambda: [POPULATION[3], PROFIT[3]],
    "one-step": one_step,
    "two-parameter-step": two_parameter_step,
    "mend-the-nudges": mend_the_nudges,
    "draw-the-cost-curve": draw_the_cost_curve,
}
