import numpy as np
import pytest
from statsmodels.tools.eval_measures import meanabs

from course_utils import predict
from course_utils.exercises.catalogue import catalogue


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


def test_recall_the_line(judged):
    wrong = {
        "table-units": [lambda n, t: np.dot([1, n / 1e4], t)],
        "input-in-people": [lambda n, t: 1e4 * np.dot([1, n], t)],
        "intercept-not-converted": [
            lambda n, t: np.dot([1, n], t),
            lambda n, t: t[0] + t[1] * (n / 1e4) * 1e4,
        ],
        "swapped": [lambda n, t: 1e4 * np.polyval(t, n / 1e4)],
    }
    judged("recall-the-line", lambda n, t: 1e4 * t[0] + n * t[1], wrong)


def test_residuals(judged):
    def looped(X, y, theta):
        return np.array([np.dot(X[i], theta) - y[i] for i in range(len(y))])

    wrong = {
        "backwards": [lambda X, y, t: -looped(X, y, t)],
        "no-sign": [lambda X, y, t: abs(y - X.dot(t)), lambda X, y, t: np.square(y - X.dot(t))],
        "one-number": [lambda X, y, t: sum(X.dot(t)) - sum(y)],
        "estimates": [lambda X, y, t: X.dot(t)],
    }
    judged("residuals", looped, wrong)


def test_average_miss(judged):
    wrong = {
        "broadcast": [lambda X, y, t: np.mean([abs(h - each) for h in X.dot(t) for each in y])],
        "cancels": [
            lambda X, y, t: (X.dot(t) - y.reshape(-1, 1)).mean(),
            lambda X, y, t: abs(X.dot(t).mean() - y.mean()),
        ],
        "sum": [lambda X, y, t: sum(abs(y - X.dot(t)))],
    }
    judged("average-miss", lambda X, y, t: meanabs(X.dot(t), y), wrong)


def test_the_bug_shows_as_its_question_says():
    exercise, names = catalogue()["average-miss"], {"np": np, "predict": predict}
    exec(exercise.starter, names)
    x = np.array([1, 1.5, 2])
    given = names["average_miss"](np.c_[np.ones(3), x], x, np.array([0, 1]))
    assert given == pytest.approx(4 / 9)
    assert f"returns {given:.2f}." in exercise.question
