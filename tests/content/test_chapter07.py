import numpy as np
import pytest
from scipy.stats import zscore

from course_utils import check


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


def test_cost_from_memory(judged):
    def errors(x, y, theta):
        return np.polyval(theta[::-1], x) - y

    def right(x, y, theta):
        return sum(error**2 for error in errors(x, y, theta)) / (2 * len(x))

    assert right([1, 2, 4], [2, 3, 7], [1, 2]) == 1.5
    wrong = {
        "no-half": [lambda x, y, t: sum(errors(x, y, t) ** 2) / len(x)],
        "sum": [lambda x, y, t: sum(errors(x, y, t) ** 2) / 2],
        "cancels": [
            lambda x, y, t: errors(x, y, t).mean() ** 2 / 2,
            lambda x, y, t: np.mean(errors(x, y, t) * 2) / 2,
        ],
        "swapped": [lambda x, y, t: ((t[0] * x + t[1] - y) ** 2).mean() / 2],
        "times-m": [lambda x, y, t: 1 / 2 * len(x) * sum(errors(x, y, t) ** 2)],
        "absolute": [lambda x, y, t: sum(abs(errors(x, y, t))) / (2 * len(x))],
        "no-intercept": [lambda x, y, t: right(x, y, [0, t[1]])],
    }
    judged("recall-7-cost", right, wrong)


def features(scale):
    return lambda X: np.column_stack([X[:, 0], *[scale(column) for column in X.T[1:]]])


def test_standardise(judged):
    wrong = {
        "ones-scaled": [lambda X: np.nan_to_num(zscore(X))],
        "ones-lost": [lambda X: zscore(X[:, 1:])],
        "one-scale": [lambda X: zscore(X, axis=None)],
        "variance": [features(lambda x: (x - x.mean()) / x.var())],
        "half-done": [features(lambda x: x - x.mean())],
        "not-centred": [
            features(lambda x: x / x.std()),
            features(lambda x: (x - sum(x)) / x.std(ddof=1)),
        ],
        "brackets": [features(lambda x: x - x.mean() / x.std())],
        "by-range": [features(lambda x: np.interp(x, [min(x), max(x)], [0, 1]))],
    }
    judged("standardise", features(zscore), wrong)


def test_the_bug_left_as_it_was_is_not_tried():
    def my_standardise(X):
        return (X - X.mean(axis=0)) / X.std(axis=0)

    assert check("standardise", my_standardise).outcome == "not tried yet"


def back(theta, mean, std):
    """Find the line in x from its heights at x = 0 and x = 1."""
    at_zero, at_one = (theta[0] + theta[1] * (x - mean) / std for x in (0, 1))
    return [at_zero, at_one - at_zero]


def test_unscale(judged):
    wrong = {
        "not-converted": [lambda t, mean, std: list(t)],
        "old-intercept": [lambda t, mean, std: back(t, 0, std)],
        "swapped": [lambda *given: back(*given)[::-1]],
        "intercept-only": [lambda *given: back(*given)[0]],
        "sign": [lambda t, mean, std: back(t, -mean, std)],
        "old-slope": [lambda t, mean, std: [back(t, mean, 1)[0], t[1] / std]],
        "wrong-way": [lambda t, mean, std: back(t, mean, 1 / std)],
        "slope-not-converted": [lambda t, mean, std: back(t, mean, 1)],
        "slope-inverted": [lambda t, mean, std: back([t[0], 1 / t[1]], mean, 1 / std)],
    }
    judged("unscale", back, wrong)


def fitting(ddof=0, back=back, average=np.mean, scale=zscore, passes=range):
    def fit(x, y, alpha, steps):
        z, a, b = scale(x, ddof=ddof), 0, 0
        for _ in passes(steps):
            errors = a + b * z - y
            a, b = a - alpha * average(errors), b - alpha * average(errors * z)
        return back([a, b], np.mean(x), np.std(x, ddof=ddof))

    return fit


@pytest.mark.parametrize("ddof", [0, 1])
def test_whole_fit(judged, read, ddof):
    houston = fitting(ddof)(*read("houston").to_numpy().T, 1, 20)
    assert houston == pytest.approx([-16.54711608, 0.1824043104])
    wrong = {
        "not-converted": [fitting(ddof, lambda t, mean, std: t)],
        "intercept": [fitting(ddof, lambda t, mean, std: [t[0] - t[1] * mean, t[1] / std])],
        "wrong-way": [fitting(ddof, lambda t, mean, std: back(t, mean, 1 / std))],
        "swapped": [fitting(ddof, lambda *given: back(*given)[::-1])],
        "not-standardised": [fitting(scale=lambda x, ddof: x)],
        "sum": [fitting(ddof, average=sum)],
        "climbs": [fitting(ddof, average=lambda each: -each.mean())],
        "factor-of-two": [fitting(ddof, average=lambda each: 2 * each.mean())],
        "exact": [lambda x, y, alpha, steps: np.polyfit(x, y, 1)[::-1]],
        "half-steps": [fitting(ddof, average=lambda each: sum(each) / (2 * len(each)))],
        "one-step": [fitting(ddof, passes=lambda steps: [steps])],
        "slope-not-converted": [fitting(ddof, lambda t, mean, std: back(t, mean, 1))],
        "divisor": [fitting(ddof, average=lambda each: sum(each) / (len(each) - 1))],
    }
    judged("whole-fit", fitting(ddof), wrong)
