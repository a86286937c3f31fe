import numpy as np


def test_cost_by_hand(judged):
    x = y = np.array([1, 1.5, 2])
    residuals, m = 0 * x - y, len(y)
    wrong = {
        "sum": [sum(residuals**2)],
        "no-half": [sum(residuals**2) / m],
        "no-mean": [sum(residuals**2) / 2],
        "times-m": [sum(residuals**2) / 2 * m],
        "not-squared": [sum(abs(residuals)) / (2 * m)],
        "negative": [sum(residuals) / (2 * m)],
        "squared-total": [sum(residuals) ** 2 / (2 * m)],
        "estimates": [sum((0 * x) ** 2) / (2 * m)],
    }
    judged("cost-by-hand", sum(residuals**2) / (2 * m), wrong)
