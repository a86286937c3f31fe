import numpy as np
import pandas as pd
from statsmodels.tools.eval_measures import rmse

WRONG = {
    "no-root": [lambda y, e: sum((y - e) ** 2) / len(y)],
    "half": [lambda y, e: (sum((y - e) ** 2) / (2 * len(y))) ** 0.5],
    "root-first": [lambda y, e: np.sqrt((y - e) ** 2).mean()],
    "no-mean": [
        lambda y, e: sum((y - e) ** 2) ** 0.5,
        lambda y, e: sum((y - e) ** 2) ** 0.5 / len(y),
    ],
    "divisor": [
        lambda y, e: (sum((y - e) ** 2) / (len(y) - 1)) ** 0.5,
        lambda y, e: (sum((y - e) ** 2) / (len(y) - 2)) ** 0.5,
    ],
    "standard-deviation": [lambda y, e: np.std(y - e), lambda y, e: pd.Series(y - e).std()],
    "not-squared": [lambda y, e: np.mean(y - e) ** 0.5, lambda y, e: np.mean((e - y) * 2) ** 0.5],
    "not-finite": [lambda y, e: np.sqrt(-np.mean((y - e) ** 2))],
    "cancels": [lambda y, e: np.sqrt(np.mean(y - e) ** 2)],
}


def test_the_rmse_of_predictions(judged):
    dollars = [lambda y, e: rmse(1e4 * y, 1e4 * e)]
    judged("rmse", lambda y, e: rmse(y, e), WRONG | {"dollars": dollars})


def of_a_line(score):
    return lambda x, y, theta: score(y, np.polyval(theta[::-1], x))


def test_the_rmse_of_a_line(judged):
    wrong = {id: [of_a_line(score) for score in scores] for id, scores in WRONG.items()}
    wrong["swapped"] = [lambda x, y, theta: rmse(y, np.polyval(theta, x))]
    judged("recall-typical-miss", of_a_line(rmse), wrong)
