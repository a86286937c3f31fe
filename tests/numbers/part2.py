"""The numbers in the exercises of chapters 6 to 10, worked out without the course's code."""

import numpy as np
import statsmodels.api as sm
from scipy import stats

from course_utils.paths import data_file

UNIT = 10_000


def columns(name):
    return np.loadtxt(data_file(name), delimiter=",", skiprows=1, unpack=True)


def fitted(name):
    x, y = columns(name)
    return sm.OLS(y, sm.add_constant(x)).fit()


def gain(people):
    """Return what more people add to the estimate, in the table's units and in dollars."""
    difference = fitted("franchise.csv").params[1] * people / UNIT
    return [people, difference, difference * UNIT]


def descended(alpha, steps):
    """Return θ after descent from zeros on the towns."""
    x, y = columns("franchise.csv")
    X, theta = sm.add_constant(x), np.zeros(2)
    for _ in range(steps):
        theta -= alpha * X.T @ (X @ theta - y) / len(y)
    return abs(theta)


def ranges(people):
    """Return the sizes of the ends of the 95% ranges for the average and for one, in dollars."""
    forecast = fitted("franchise.csv").get_prediction([1, people / UNIT])
    return abs(np.append(forecast.conf_int(), forecast.conf_int(obs=True))) * UNIT


def memo():
    x, _ = columns("franchise.csv")
    assert (x > 170_000 / UNIT).sum() == 6
    return [170_000, *ranges(70_000).round(-3), *ranges(200_000).round(-3)]


WORKING = {
    "slope-in-dollars": lambda: gain(25_000),
    "usual-recipe": lambda: descended(0.01, 1500),
    "houston-estimate": lambda: [*fitted("houston.csv").predict([1, 800]), 800 / UNIT],
    "quiz-6-3": lambda: fitted("franchise.csv").predict([1, 1e6 / UNIT]) * UNIT / 1e6,
    "limit": lambda: [2 / np.mean(np.square([1, 2, 4]))],
    "write-r-squared": lambda: [1 - 4**2 / 10**2, 4 / 10],
    "quiz-8-1": lambda: [0.95, 1 - 0.95],
    "percentile-interval": lambda: [100 - 2 * 5, (100 - 95) / 2, 95 - 2.5],
    "prediction-interval": lambda: [stats.norm.ppf(0.975)],
    "which-band": lambda: ranges(70_000),
    "memo": memo,
}
