import matplotlib.pyplot as plt
import numpy as np
import pytest

from course_utils import check

THETA0, THETA1 = np.linspace(-14, 6, 80), np.linspace(-2, 4, 40)
LEVELS = np.geomspace(5, 700, 10)
LABELS = {"xlabel": "Intercept", "ylabel": "Slope"}


def half_mse(x, y, intercept, slope):
    return sum((intercept + slope * a - b) ** 2 for a, b in zip(x, y, strict=True)) / (2 * len(x))


def table(X, y, theta0, theta1):
    return np.array([[half_mse(X[:, 1], y, a, b) for a in theta0] for b in theta1])


@pytest.fixture
def heights(read):
    """Give the towns' cost on any grid, and close the test's figures afterwards."""
    x, y = read("franchise")[["population", "profit"]].to_numpy().T
    yield lambda theta0, theta1: half_mse(x, y, *np.meshgrid(theta0, theta1))
    plt.close("all")


def test_recall_line_cost(judged):
    assert half_mse([1, 2, 4], [2, 3, 7], 1, 2) == 1.5
    wrong = {
        "no-half": [lambda x, y, a, b: 2 * half_mse(x, y, a, b)],
        "sum": [lambda x, y, a, b: sum((a + b * x - y) ** 2) / 2],
        "times-m": [lambda x, y, a, b: 1 / 2 * len(x) * sum((y - a - b * x) ** 2)],
        "absolute": [lambda x, y, a, b: sum(abs(y - a - b * x)) / (2 * len(x))],
        "plus-y": [lambda x, y, a, b: half_mse(x, -y, a, b)],
        "cancels": [
            lambda x, y, a, b: sum(a + b * x - y) / (2 * len(x)),
            lambda x, y, a, b: (a + b * x - y).mean() ** 2 / 2,
        ],
        "swapped-theta": [lambda x, y, a, b: half_mse(x, y, b, a)],
    }
    judged("recall-line-cost", half_mse, wrong)


def test_grid(judged):
    def filling(shape, rows):
        def surface(X, y, theta0, theta1):
            costs = np.zeros(shape or (len(theta1), len(theta0)))
            for row in range(rows or len(theta1)):
                costs[row, : len(theta0)] = table(X, y, theta0, theta1)[row]
            return costs

        return surface

    def one_row_repeated(X, y, theta0, theta1):
        costs = [[0] * len(theta0)] * len(theta1)
        for row, column in np.ndindex(len(theta1), len(theta0)):
            costs[row][column] = half_mse(X[:, 1], y, theta0[column], theta1[row])
        return costs

    wrong = {
        "transposed": [lambda X, y, t0, t1: table(X, y, t0, t1).T],
        "swapped-theta": [
            lambda X, y, t0, t1: [[half_mse(X[:, 1], y, b, a) for a in t0] for b in t1]
        ],
        "flat": [lambda X, y, t0, t1: [half_mse(X[:, 1], y, a, b) for b in t1 for a in t0]],
        "no-half": [
            lambda X, y, t0, t1: [[np.mean((X @ [a, b] - y) ** 2) for a in t0] for b in t1]
        ],
        "same-rows": [one_row_repeated],
        "fixed-size": [filling((40, 80), None)],
        "unfilled": [filling(None, 1)],
    }
    judged("grid", table, wrong)


def test_best_grid_point(judged):
    def returning(result):
        def best_point(costs, theta0, theta1):
            _, row, column = min((J, *place) for place, J in np.ndenumerate(costs))
            return result(row, column, theta0, theta1)

        return best_point

    wrong = {
        "positions": [returning(lambda r, c, *_: (r, c)), returning(lambda r, c, *_: [c, r])],
        "row-for-column": [returning(lambda r, c, t0, t1: (t0[r], t1[c]))],
        "slope-first": [returning(lambda r, c, t0, t1: (t1[r], t0[c]))],
        "highest": [lambda J, t0, t1: (t0[J.argmax() % len(t0)], t1[J.argmax() // len(t0)])],
        "harder-case": [
            lambda J, t0, t1: (t0[J[0].argmin()], t1[J[:, 0].argmin()]),
            lambda J, t0, t1: (t0[J.sum(axis=0).argmin()], t1[J.sum(axis=1).argmin()]),
        ],
        "the-cost": [lambda costs, t0, t1: min(costs.flat)],
    }
    judged("best-grid-point", returning(lambda r, c, t0, t1: [t0[c], t1[r]]), wrong)


def surface(across, along, costs, **labels):
    ax = plt.figure().add_subplot(projection="3d", **labels)
    ax.plot_wireframe(*np.meshgrid(across, along), costs)
    return ax


def contours(*grid, levels=LEVELS, draw="contour", **labels):
    ax = plt.figure().add_subplot(**labels)
    getattr(ax, draw)(*grid, levels=levels)
    return ax


def test_draw_the_surface(judged, heights):
    costs, square = heights(THETA0, THETA1), THETA0[::2]
    labels = LABELS | {"zlabel": "J"}
    wrong = {
        "flat-map": [contours(THETA0, THETA1, costs, **LABELS)],
        "transposed": [surface(square, THETA1, heights(square, THETA1).T, **labels)],
        "swapped-axes": [surface(THETA1, THETA0, costs.T, **labels)],
        "no-labels": [surface(THETA0, THETA1, costs), surface(THETA0, THETA1, costs, **LABELS)],
    }
    judged("draw-the-surface", surface(THETA0, THETA1, costs, **labels), wrong)


def test_draw_the_contours(judged, heights):
    costs, square = heights(THETA0, THETA1), THETA0[::2]
    wrong = {
        "positions": [contours(costs, **LABELS)],
        "blank-floor": [
            contours(THETA0, THETA1, costs, levels=levels, draw=draw, **LABELS)
            for levels in (None, 10, np.linspace(5, 700, 10))
            for draw in ("contour", "contourf")
        ],
        "transposed": [contours(square, THETA1, heights(square, THETA1).T, **LABELS)],
        "swapped-axes": [contours(THETA1, THETA0, costs.T, **LABELS)],
        "no-labels": [contours(THETA0, THETA1, costs)],
    }
    judged("draw-the-contours", contours(THETA0, THETA1, costs, draw="contourf", **LABELS), wrong)


@pytest.mark.parametrize("label", ["θ₀", "θ0", "theta 0", "theta_0", r"$\theta_{0}$"])
def test_an_axis_may_be_named_by_its_symbol(label, heights):
    labels = {"xlabel": label, "ylabel": label.replace("0", "1").replace("₀", "₁")}
    ax = contours(THETA0, THETA1, heights(THETA0, THETA1), **labels)
    assert check("draw-the-contours", ax).passed
