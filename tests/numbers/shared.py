"""What the working of several chapters shares. None of it uses the course's code."""

import numpy as np
import statsmodels.api as sm

from course_utils.paths import data_file

UNIT = 10_000
# The three points lie on y = x, so these are both their inputs and their targets.
THREE = np.array([1, 1.5, 2])
TAILS = [(100 - 95) / 2, 100 - (100 - 95) / 2, 100 - 2 * (100 - 95)]  # For 95%, and its mistakes.


def columns(name):
    return np.loadtxt(data_file(name), delimiter=",", skiprows=1, unpack=True)


def fitted(name):
    x, y = columns(name)
    return sm.OLS(y, sm.add_constant(x)).fit()


POPULATION, PROFIT = columns("franchise.csv")
