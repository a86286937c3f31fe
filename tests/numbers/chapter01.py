"""The numbers in chapter 1's exercises, worked out without the course's code."""

import numpy as np

from tests.numbers.shared import POPULATION, PROFIT


def units():
    residents = 125_000
    return [residents, residents / 10_000]


def read_the_scatter():
    small = POPULATION < 10
    lone = PROFIT[small].argmax()
    dot = np.array([POPULATION[small][lone], PROFIT[small][lone]]) * 10_000
    return [*dot, *dot.round(-4)]


WORKING = {
    "units": units,
    "read-the-scatter": read_the_scatter,
}
