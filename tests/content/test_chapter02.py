import numpy as np
import statsmodels.api as sm
from matplotlib.figure import Figure


def test_read_the_slope(judged):
    (x0, y0), (x1, y1) = (0, 4), (2, 1)
    wrong = {
        "intercept": [y0],
        "whole-drop": [y1 - y0],
        "upside-down": [(x1 - x0) / (y1 - y0)],
        "wrong-sign": [(y0 - y1) / (x1 - x0)],
    }
    judged("read-the-slope", (y1 - y0) / (x1 - x0), wrong)


def test_estimate(judged):
    a, b, x = -4, 1.2, 7
    wrong = {
        "input-in-people": [a + b * 70_000, (a + b * 70_000) * 10_000],
        "input-in-thousands": [(a + b * 70) * 10_000],
        "swapped": [(b + a * x) * 10_000],
        "no-intercept-or-dollars": [b * x],
        "no-intercept": [b * x * 10_000],
        "table-units": [a + b * x],
        "intercept-sign": [(-a + b * x) * 10_000],
    }
    judged("estimate", (a + b * x) * 10_000, wrong)


def test_draw_a_line(judged, read):
    x, y = read("franchise").to_numpy().T

    def drawn(*line):
        ax = Figure().add_subplot(xlabel="People (10000s)", ylabel="Profit in $10,000s")
        ax.scatter(x, y)
        ax.plot(*line)
        return ax

    wrong = {
        "swapped": [drawn(x, -5 * x + 1.4)],
        "no-intercept": [drawn(x, 1.4 * x)],
        "intercept-sign": [drawn(x, 5 + 1.4 * x)],
        "theta-as-heights": [drawn([0, 23], [-5, 1.4]), drawn([-5, 1.4])],
        "x-and-y": [drawn(1.4 * x - 5, x)],
        "no-line": [drawn()],
    }
    judged("draw-a-line", drawn([0, 23], [-5, 27.2]), wrong)


def test_design_matrix(judged):
    wrong = {
        "ones-last": [lambda x: sm.add_constant(x, prepend=False)],
        "on-its-side": [lambda x: np.vstack([[1] * len(x), x]), lambda x: sm.add_constant(x).T],
        "end-to-end": [lambda x: np.hstack([np.ones(len(x)), x]), lambda x: np.insert(x, 0, 1)],
        "zeros": [lambda x: np.array([[0, value] for value in x])],
    }
    judged("design-matrix", lambda x: sm.add_constant(x), wrong)


def test_predict(judged):
    def looped(X, theta):
        return np.array([sum(a * b for a, b in zip(row, theta, strict=True)) for row in X])

    wrong = {
        "cell-by-cell": [lambda X, theta: theta * X],
        "adds-all-rows": [lambda X, theta: np.sum(X * theta)],
        "adds-down": [lambda X, theta: sum(X * theta)],
        "first-row": [lambda X, theta: looped(X, theta)[0]],
        "dollars": [lambda X, theta: 1e4 * looped(X, theta)],
        "no-intercept": [lambda X, theta: theta[1] * X[:, 1]],
        "intercept-twice": [lambda X, theta: theta[0] + looped(X, theta)],
        "swapped": [lambda X, theta: theta[1] + theta[0] * X[:, 1]],
        "flat-x": [lambda X, theta: X * theta[1] + theta[0]],
        "one-feature-only": [lambda X, theta: theta[0] + theta[1] * X[:, 1]],
    }
    judged("predict", looped, wrong)
