"""The numbers in chapter 5's exercises, worked out without the course's code."""

import numpy as np

from tests.numbers.shared import THREE


def one_step():
    slope, alpha = 0.5, 0.1
    errors = slope * THREE - THREE
    derivative = np.mean(errors * THREE)
    return [slope, alpha, *errors, derivative, slope - alpha * derivative]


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


def quiz_5_4():
    x, y = np.array([1, 3]), np.array([3, 5])
    errors = 2 * x + 1 - y
    return [*errors, np.mean(errors), np.sum(errors * x), np.mean(errors * x)]


WORKING = {
    "quiz-5-4": quiz_5_4,
    "one-step": one_step,
    "two-parameter-step": two_parameter_step,
    "mend-the-nudges": mend_the_nudges,
    "draw-the-cost-curve": draw_the_cost_curve,
}
