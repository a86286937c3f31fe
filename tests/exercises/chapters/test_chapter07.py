import numpy as np


def test_limit(judged):
    x = np.array([1, 2, 4])
    wrong = {
        "curvature": [np.mean(x**2)],
        "one-step-rate": [1 / np.mean(x**2)],
        "sum": [2 / sum(x**2)],
        "mean-of-x": [2 / np.mean(x)],
        "squared-mean": [2 / np.mean(x) ** 2],
    }
    judged("limit", 2 / np.mean(x**2), wrong)
