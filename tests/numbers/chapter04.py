"""The numbers in chapter 4's exercises, worked out without the course's code."""

import numpy as np

from tests.numbers.shared import POPULATION, PROFIT


def read_the_map():
    lines = np.array([[-4, 2.2], [-9, 1.7], [-2, 0]])
    costs = [np.mean((a + b * POPULATION - PROFIT) ** 2) / 2 for a, b in lines]
    return [*lines.ravel(), *costs]


WORKING = {
    "read-the-map": read_the_map,
    "quiz-4-1": lambda: [POPULATION[3], PROFIT[3]],
}
