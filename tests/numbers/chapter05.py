"""The numbers in chapter 5's exercises, worked out without the course's code."""

import numpy as np

from tests.numbers.shared import THREE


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
    "one-step": one_step,
    "two-parameter-step": two_parameter_step,
    "mend-the-nudges": mend_the_nudges,
    "draw-the-cost-curve": draw_the_cost_curve,
}
