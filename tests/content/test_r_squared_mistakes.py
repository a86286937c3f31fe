import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm


def ss(values):
    return values @ values


def mse(y, e):
    return ss(y - e) / len(y)


@pytest.mark.parametrize(
    ("name", "share_left", "baseline", "best_fit_only"),
    [
        ("write-r-squared", "share-left", "wrong-baseline", "best-line-only"),
        ("recall-share-explained", "unexplained", "not-centred", "exact-fit-only"),
    ],
)
def test_each_mistake_is_named(judged, name, share_left, baseline, best_fit_only):
    wrong = {
        share_left: [lambda y, e: mse(y, e) / np.var(y)],
        "roots": [lambda y, e: 1 - mse(y, e) ** 0.5 / np.std(y)],
        "upside-down": [lambda y, e: 1 - np.var(y) / mse(y, e)],
        "swapped-arguments": [lambda y, e: 1 - mse(y, e) / np.var(e)],
        baseline: [
            lambda y, e: 1 - ss(y - e) / ss(y),
            lambda y, e: 1 - ss(y - e) / ss(y - e.mean()),
        ],
        "sum-and-mean": [
            lambda y, e: 1 - ss(y - e) / np.var(y),
            lambda y, e: 1 - mse(y, e) / ss(y - y.mean()),
        ],
        "divisor": [lambda y, e: 1 - mse(y, e) / pd.Series(y).var()],
        "adjusted": [lambda y, e: 1 - ss(y - e) / (len(y) - 2) / np.var(y, ddof=1)],
        "half": [lambda y, e: 1 - ss(y - e) / (2 * len(y)) / np.var(y)],
        "squared-correlation": [lambda y, e: sm.OLS(y, sm.add_constant(e)).fit().rsquared],
        best_fit_only: [
            lambda y, e: mse(e, y.mean()) / np.var(y),
            lambda y, e: ss(e - e.mean()) / ss(y - y.mean()),
        ],
        "explained-variance": [lambda y, e: (np.var(y) - np.var(y - e)) / np.var(y)],
    }
    judged(name, lambda y, e: 1 - mse(y, e) / np.var(y), wrong)
