import json

import numpy as np
import pytest
import statsmodels.api as sm
from matplotlib.figure import Figure

from course_utils import check
from tests.chapters import chapter


def test_recall_residuals(judged):
    def h(x, theta):
        return np.polyval(theta[::-1], x)

    wrong = {
        "flipped": [lambda x, y, theta: y - h(x, theta)],
        "estimates": [lambda x, y, theta: h(x, theta)],
        "no-signs": [lambda x, y, theta: np.square(y - h(x, theta))],
        "swapped": [lambda x, y, theta: np.polyval(theta, x) - y],
        "no-intercept": [lambda x, y, theta: h(x, [0, theta[1]]) - y],
    }
    judged("recall-misses", lambda x, y, theta: list(h(x, theta) - y), wrong)


def test_leave_one_out(judged):
    def press(X, y):
        return sm.OLS(y, X).fit().get_influence().resid_press

    def tested_on_every_row(X, y):
        fits = [sm.OLS(np.delete(y, i), np.delete(X, i, 0)).fit() for i in range(len(y))]
        return np.mean([np.mean((fit.predict(X) - y) ** 2) for fit in fits]) ** 0.5

    wrong = {
        "nothing-hidden": [lambda X, y: (sm.OLS(y, X).fit().ssr / len(y)) ** 0.5],
        "one-row": [lambda X, y: np.sqrt(press(X, y)[-1] ** 2)],
        "not-rmse": [lambda X, y: list(press(X, y))],
        "one-feature-only": [lambda X, y: np.mean(press(X[:, [0, 1]], y) ** 2) ** 0.5],
        "harder-case": [lambda X, y: np.mean(press(X[:, :2], y) ** 2) ** 0.5],
        "row-missing": [lambda X, y: np.mean(press(X, y)[1:] ** 2) ** 0.5],
        "every-row": [tested_on_every_row],
        "no-root": [lambda X, y: np.mean(press(X, y) ** 2)],
        "root-first": [lambda X, y: np.mean([np.sqrt(error**2) for error in press(X, y)])],
        "cancels": [lambda X, y: np.sqrt(np.mean(press(X, y)) ** 2)],
    }
    judged("leave-one-out", lambda X, y: np.mean(press(X, y) ** 2) ** 0.5, wrong)


def residuals(x, y):
    return sm.OLS(y, sm.add_constant(x)).fit().resid


def drawing(x, y, label, zero=True):
    ax = Figure().subplots()
    ax.plot(x, y, "o")
    if zero:
        ax.hlines(0, min(x), max(x))
    ax.set(xlabel=label, ylabel="Residual")
    return ax


@pytest.mark.parametrize("sign", [1, -1])
def test_draw_the_residuals(judged, read, sign):
    x, y = read("franchise").to_numpy().T
    heights = sign * residuals(x, y)
    wrong = {
        "profits": [drawing(x, y, "Population")],
        "estimates": [drawing(x, np.polyval(np.polyfit(x, y, 1), x), "Population")],
        "no-signs": [drawing(x, np.abs(heights), "Population")],
        "swapped-axes": [drawing(heights, x, "Population")],
        "no-labels": [drawing(x, heights, "")],
    }
    judged("draw-the-residuals", drawing(x, heights, "Population"), wrong)


@pytest.mark.parametrize("sign", [1, -1])
def test_repair_engel(judged, read, sign):
    x, y = read("engel").to_numpy().T
    u, v = np.log(x), np.log(y)
    wrong = {
        "raw-income": [drawing(x, sign * residuals(u, v), "Log income")],
        "no-logs": [drawing(u, sign * (y - 147.475 - 0.48518 * x), "log income")],
        "one-log": [
            drawing(u, sign * residuals(u, y), "log income"),
            drawing(x, sign * residuals(x, v), "income"),
        ],
        "base-ten": [
            drawing(np.log10(x), sign * residuals(np.log10(x), np.log10(y)), "log income")
        ],
        "not-residuals": [drawing(u, v, "log income")],
        "no-line": [drawing(u, sign * residuals(u, v), "log income", zero=False)],
    }
    judged("repair-engel", drawing(u, sign * (v - 0.54514 - 0.85590 * u), "log income"), wrong)


def test_engels_table_is_statsmodels_own_and_gives_the_known_lines(read):
    engel = read("engel")
    assert engel.shape == (235, 2)
    assert engel.to_numpy() == pytest.approx(sm.datasets.engel.load_pandas().data.to_numpy())
    for table, theta in [(engel, [147.475, 0.48518]), (np.log(engel), [0.54514, 0.85590])]:
        assert np.polyfit(table["income"], table["foodexp"], 1)[::-1] == pytest.approx(theta, 1e-5)


def test_engels_heteroscedasticity_is_real_and_logs_remove_most_of_it(read):
    x, y = read("engel").to_numpy().T
    rich = x > np.median(x)
    francs, logs = residuals(x, y), residuals(np.log(x), np.log(y))
    assert francs[rich].std() / francs[~rich].std() > 2
    assert 1 < logs[rich].std() / logs[~rich].std() < 1.2
    assert check("diagnose-engel", "c").passed


def test_a_far_town_on_the_line_has_leverage_but_no_influence(read):
    x, y = read("franchise").to_numpy().T
    x, y = np.append(x, 60), np.append(y, np.polyval(np.polyfit(x, y, 1), 60))
    influence = sm.OLS(y, sm.add_constant(x)).fit().get_influence()
    assert influence.hat_matrix_diag[-1] > 0.5
    assert influence.cooks_distance[0][-1] == pytest.approx(0)
    assert check("quiz-8-4", "c").passed


def test_r_squared_from_the_sums_of_squares(judged):
    judged("quiz-8-5", 90 / 120, {"share-left": [30 / 120], "upside-down": [120 / 30, -90 / 30]})


def test_the_matching_answer_is_the_order_that_the_chapter_draws():
    cells = json.loads(chapter(8).read_text("utf-8"))["cells"]
    shuffle = next(line for c in cells for line in c["source"] if line.startswith("shuffled"))
    names = {"np": np, "fits": dict.fromkeys("ABCD")}
    exec(shuffle, names)
    answer = [list(names["shuffled"]).index(letter) + 1 for letter in "ABCD"]
    assert check("match-the-lookalikes", answer).passed
    assert check("match-the-lookalikes", "1234").mistake == "mismatched"
