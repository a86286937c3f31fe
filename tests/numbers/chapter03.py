"""The numbers in chapter 3's exercises, worked out without the course's code."""

import numpy as np

from tests.numbers.shared import THREE


def squares_at(slope):
    squares = (slope * THREE - THREE) ** 2
    return [slope, *squares, squares.sum(), squares.mean(), squares.mean() / 2]


WORKING = {
    "find-the-slip": lambda: squares_at(0.5),
    "cost-by-hand": lambda: squares_at(0),
    "average-miss": lambda: [np.abs(np.subtract.outer(THREE, THREE)).mean()],
}
