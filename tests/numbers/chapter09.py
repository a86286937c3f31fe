"""The numbers in chapter 9's exercises, worked out without the course's code."""

import numpy as np
from scipy import stats

from tests.numbers.shared import UNIT, columns, fitted


def intervals(people):
    """Return the sizes of the ends of the 95% confidence and prediction intervals, in dollars."""
    forecast = fitted("franchise.csv").get_prediction([1, people / UNIT])
    return abs(np.append(forecast.conf_int(), forecast.conf_int(obs=True))) * UNIT


def memo():
    x, _ = columns("franchise.csv")
    assert (x > 170_000 / UNIT).sum() == 6
    return [170_000, *intervals(70_000).round(-3), *intervals(200_000).round(-3)]


WORKING = {
    "percentile-interval": lambda: [100 - 2 * 5, (100 - 95) / 2, 95 - 2.5],
    "prediction-interval": lambda: [stats.norm.ppf(0.975)],
    "which-band": lambda: intervals(70_000),
    "memo": memo,
    "quiz-9-5": lambda: [0.3],
}
