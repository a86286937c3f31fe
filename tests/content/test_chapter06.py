import numpy as np
import pytest
import statsmodels.api as sm

from course_utils import check


@pytest.mark.parametrize("rows", [None, 12])
def test_slope_in_dollars(judged, read, rows):
    towns = read("franchise")[:rows]
    b, a = np.polyfit(towns["population"], towns["profit"], 1)
    wrong = {
        "table-units": [b * 2.5],
        "estimate": [a + b * 2.5, (a + b * 2.5) * 10_000],
        "input-in-people": [b * 25_000 * 10_000],
        "thousands": [b * 25 * 10_000],
    }
    judged("slope-in-dollars", b * 2.5 * 10_000, wrong, towns if rows else None)


def test_other_towns_have_another_answer_and_other_praise():
    towns = [[1, 1], [2, 3], [3, 5]]
    assert not check("slope-in-dollars", 29_826, towns).passed
    assert "at $20,000 each, make about $50,000" in check("slope-in-dollars", 50_000, towns).message


def test_houston_estimate(judged, read):
    b, a = np.polyfit(*read("houston").to_numpy().T, 1)
    wrong = {
        "wrong-theta": [np.polyval(np.polyfit(*read("franchise").to_numpy().T, 1), 800)],
        "no-intercept": [b * 800],
        "converted": [a + b * 800 / 10_000],
        "intercept-sign": [-a + b * 800],
    }
    judged("houston-estimate", a + b * 800, wrong)


def partials(X, y, theta):
    return np.array([np.mean((X.dot(theta) - y) * column) for column in X.T])


def test_one_step_from_memory(judged):
    def right(X, y, theta, alpha):
        return theta - alpha * partials(X, y, theta)

    def in_turn(X, y, theta, alpha):
        intercept = theta[0] - alpha * np.mean(X @ theta - y)
        return intercept, theta[1] - alpha * np.mean((X @ [intercept, theta[1]] - y) * X[:, 1])

    tiny = np.array([[1, 1], [1, 2], [1, 4]]), np.array([2, 3, 7])
    assert right(*tiny, np.zeros(2), 0.1) == pytest.approx([0.4, 1.2])
    wrong = {
        "climbs": [lambda X, y, t, a: t - a * (y - X @ t) @ X / len(y)],
        "sum": [lambda X, y, t, a: t - a * (X @ t - y) @ X],
        "no-x": [lambda X, y, t, a: t - a * sum(X @ t - y) / len(y)],
        "halved": [lambda X, y, t, a: t - a * (X @ t - y) @ X / (2 * len(y))],
        "plus-y": [lambda X, y, t, a: t - a * (X @ t + y) @ X / len(y)],
        "in-turn": [in_turn],
        "doubled": [lambda X, y, t, a: t - a * 2 / len(y) * (X @ t - y) @ X],
        "no-alpha": [lambda X, y, t, a: t - partials(X, y, t)],
        "times-m": [lambda X, y, t, a: t - a * len(y) * (X @ t - y) @ X],
        "wrong-m": [
            lambda X, y, t, a: t - a * (X @ t - y) @ X / 97,
            lambda X, y, t, a: t - a * (X @ t - y) @ X / (len(y) - 1),
        ],
        "gradient-only": [lambda X, y, t, a: partials(X, y, t)],
    }
    judged("recall-6-step", right, wrong)


def products(x, y):
    return sum((a - np.mean(x)) * (b - np.mean(y)) for a, b in zip(x, y, strict=True))


def line(slope, sign=-1):
    return lambda x, y: (np.mean(y) + sign * slope(x, y) * np.mean(x), slope(x, y))


def test_closed_form(judged):
    def slope(x, y):
        return products(x, y) / products(x, x)

    wrong = {
        "swapped": [lambda x, y: np.polyfit(x, y, 1)],
        "slope-only": [slope],
        "not-centred": [line(lambda x, y: sum(x * y) / sum(x**2))],
        "zero-below": [line(lambda x, y: products(x, y) / np.sum(x - x.mean()) ** 2)],
        "spread-of-y": [line(lambda x, y: products(x, y) / products(y, y))],
        "upside-down": [line(lambda x, y: products(x, x) / products(x, y))],
        "sum-and-mean": [line(lambda x, y: products(x, y) / np.var(x))],
        "mixed-divisors": [line(lambda x, y: products(x, y) / (len(x) - 1) / np.var(x))],
        "intercept": [
            line(slope, sign=1),
            line(slope, sign=0),
            lambda x, y: (sum(y - slope(x, y) * x), slope(x, y)),
        ],
    }
    judged("closed-form", lambda x, y: sm.OLS(y, sm.add_constant(x)).fit().params, wrong)
    assert check("closed-form", line(slope)).passed


def stopping(level, step_first=False):
    def descend(X, y, theta, alpha, small):
        for _ in range(5000):
            g = partials(X, y, theta)
            if level(g, alpha, small):
                return theta - alpha * g if step_first else theta
            theta = theta - alpha * g

    return descend


@pytest.mark.parametrize("step_first", [False, True])
def test_stop_when_level(judged, step_first):
    tests = {
        "signs-kept": [lambda g, a, s: all(g < s), lambda g, a, s: abs(max(g)) < s],
        "one-is-enough": [lambda g, a, s: any(abs(g) < s)],
        "one-entry": [lambda g, a, s: abs(g[0]) < s, lambda g, a, s: abs(g[-1]) < s],
        "tests-the-step": [lambda g, a, s: all(abs(a * g) < s)],
        "all-together": [lambda g, a, s: g @ g < s**2, lambda g, a, s: sum(abs(g)) < s],
    }
    wrong = {id: [stopping(test, step_first) for test in tests[id]] for id in tests}
    wrong["never-moves"] = [stopping(lambda g, a, s: max(abs(g)) > s)]
    wrong["one-step"] = [stopping(lambda g, a, s: max(abs(g)) > s, step_first=True)]
    right = stopping(lambda g, a, s: all(-s < each < s for each in g), step_first)
    judged("stop-when-level", right, wrong)


def test_correlation(judged, read):
    def right(x, y):
        return products(x, y) / (products(x, x) * products(y, y)) ** 0.5

    assert right(*read("franchise").to_numpy().T) == pytest.approx(0.8378732325, abs=1e-5)
    wrong = {
        "covariance": [lambda x, y: products(x, y) / len(x)],
        "sum": [lambda x, y: products(x, y) / (x.std() * y.std())],
        "brackets": [lambda x, y: products(x, y) / len(x) / x.std() * y.std()],
        "variances": [
            lambda x, y: products(x, y) * len(x) / products(x, x) / products(y, y),
            lambda x, y: products(x, y) / products(x, x) / np.std(y),
        ],
        "deviations-added": [lambda x, y: products(x, y) / len(x) / (np.std(x) + np.std(y))],
        "slope": [lambda x, y: products(x, y) / products(x, x)],
        "not-centred": [lambda x, y: x @ y / len(x) / x.std() / y.std()],
        "mixed-divisors": [lambda x, y: np.cov(x, y)[0, 1] / x.std() / y.std()],
    }
    judged("correlation", right, wrong)
