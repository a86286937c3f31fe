import numpy as np
import pytest
from statsmodels.tools.eval_measures import meanabs

from course_utils import predict
from course_utils.exercises.catalogue import catalogue


def test_cost_by_hand(judged):
    x = y = np.array([1, 1.5, 2])
    errors, m = 0 * x - y, len(y)
    wrong = {
        "sum": [sum(errors**2)],
        "no-half": [sum(errors**2) / m],
        "no-mean": [sum(errors**2) / 2],
        "times-m": [sum(errors**2) / 2 * m],
        "not-squared": [sum(abs(errors)) / (2 * m)],
        "negative": [sum(errors) / (2 * m)],
        "squared-total": [sum(errors) ** 2 / (2 * m)],
        "estimates": [sum((0 * x) ** 2) / (2 * m)],
    }
    judged("cost-by-hand", sum(errors**2) / (2 * m), wrong)


def test_recall_the_line(judged):
    wrong = {
        "table-units": [lambda n, t: np.dot([1, n / 1e4], t)],
        "input-in-people": [lambda n, t: 1e4 * np.dot([1, n], t)],
        "no-intercept": [lambda n, t: 1e4 * (n / 1e4 * t[-1])],
        "slope-sign": [lambda n, t: 1e4 * np.dot([1, -n / 1e4], t)],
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
        "plus-y": [lambda X, y, t: y + predict(X, t)],
        "broadcast": [lambda X, y, t: predict(X, t) - y.reshape(len(y), 1)],
        "one-number": [lambda X, y, t: sum(X.dot(t)) - sum(y)],
        "estimates": [lambda X, y, t: X.dot(t)],
    }
    judged("residuals", looped, wrong)


def test_cost(judged):
    def half_mean(losses):
        return sum(losses) / (2 * len(losses))

    def squares(X, y, theta):
        return np.square(y - X.dot(theta))

    wrong = {
        "broadcast": [lambda X, y, t: squares(X, y.reshape(-1, 1), t).mean() / 2],
        "no-half": [lambda X, y, t: sum(squares(X, y, t)) / len(X)],
        "sum": [lambda X, y, t: sum(squares(X, y, t)) / 2],
        "times-m": [lambda X, y, t: 1 / 2 * len(X) * sum(squares(X, y, t))],
        "divided-twice": [lambda X, y, t: squares(X, y, t).mean() / (2 * len(X))],
        "by-columns": [lambda X, y, t: sum(squares(X, y, t)) / (2 * X.shape[1])],
        "not-added": [squares, lambda X, y, t: squares(X, y, t) / (2 * len(X))],
        "not-squared": [lambda X, y, t: half_mean((X.dot(t) - y) * 2)],
        "absolute": [lambda X, y, t: meanabs(X.dot(t), y) / 2],
        "squared-total": [lambda X, y, t: sum(X.dot(t) - y) ** 2 / (2 * len(X))],
        "root": [lambda X, y, t: np.linalg.norm(y - X.dot(t)) / (2 * len(X))],
        "plus-y": [lambda X, y, t: half_mean((y + X.dot(t)) ** 2)],
        "no-intercept": [lambda X, y, t: half_mean((t[1] * X[:, 1] - y) ** 2)],
        "cell-by-cell": [lambda X, y, t: (((t * X).T - y) ** 2).sum() / (2 * len(X))],
        "total-estimate": [lambda X, y, t: half_mean(((t * X).sum() - y) ** 2)],
        "squares-one-side": [lambda X, y, t: half_mean(X.dot(t) - y * y)],
        "one-example": [lambda X, y, t: squares(X, y, t)[-1] / (2 * len(X))],
        "fixed-m": [lambda X, y, t: sum(squares(X, y, t)) / 194],
    }
    judged("cost", lambda X, y, t: half_mean(squares(X, y, t)), wrong)


def test_average_miss(judged):
    wrong = {
        "broadcast": [lambda X, y, t: np.mean([abs(h - each) for h in X.dot(t) for each in y])],
        "cancels": [
            lambda X, y, t: (X.dot(t) - y.reshape(-1, 1)).mean(),
            lambda X, y, t: abs(X.dot(t).mean() - y.mean()),
        ],
        "not-averaged": [
            lambda X, y, t: [abs(h - each) for h, each in zip(X.dot(t), y, strict=True)]
        ],
        "plus-y": [lambda X, y, t: meanabs(X.dot(t), -y)],
        "sum": [lambda X, y, t: sum(abs(y - X.dot(t)))],
    }
    judged("average-miss", lambda X, y, t: meanabs(X.dot(t), y), wrong)


def test_the_bug_shows_as_its_question_says():
    exercise, names = catalogue()["average-miss"], {"np": np, "predict": predict}
    exec(exercise.starter, names)
    x = np.array([1, 1.5, 2])
    given = names["mean_absolute_error"](np.c_[np.ones(3), x], x, np.array([0, 1]))
    assert given == pytest.approx(4 / 9)
    assert f"returns {given:.2f}," in exercise.question
