"""Functions as learners write them, right and wrong."""

import numpy as np
import pytest

from course_utils import check, cost, design_matrix, gradient, load_franchise

TOWNS = load_franchise()
ALL_X, ALL_Y = design_matrix(TOWNS["population"]), TOWNS["profit"].to_numpy()


def looped_cost(X, y, theta):
    total = 0
    for row, target in zip(X, y, strict=True):
        total += (sum(a * b for a, b in zip(row, theta, strict=True)) - target) ** 2
    return total / (2 * len(y))


def looped_descent(X, y, theta, alpha, steps):
    for _ in range(steps):
        slopes = gradient(X, y, theta)
        theta = [value - alpha * slope for value, slope in zip(theta, slopes, strict=True)]
    return theta


def descent(step, prepare=np.copy, extra=0):
    def run(X, y, theta, alpha, steps):
        theta = prepare(theta)
        for _ in range(steps + extra):
            theta = step(X, y, theta, alpha)
        return theta

    return run


def good_step(X, y, theta, alpha):
    return theta - alpha * gradient(X, y, theta)


def in_place(X, y, theta, alpha):
    theta[:] = good_step(X, y, theta, alpha)
    return theta


def one_after_the_other(X, y, theta, alpha):
    theta[0] -= alpha * np.mean(X @ theta - y)
    theta[1] -= alpha * np.mean((X @ theta - y) * X[:, 1])
    return theta


def shared_array(X, y, theta, alpha, steps):
    new = np.zeros(len(theta))
    for _ in range(steps):
        for j in range(len(theta)):
            new[j] = theta[j] - alpha * np.mean((X @ theta - y) * X[:, j])
        theta = new
    return theta


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("cost", looped_cost),
        ("cost", cost),
        ("cost", lambda A, b, w: np.einsum("i,i", A @ w - b, A @ w - b) / 2 / len(b)),
        ("cost", lambda X, y, t: np.float32(np.linalg.norm(y - X.dot(t)) ** 2 / (2 * y.size))),
        ("cost", lambda X, y, t: round(cost(X, y, t), 4)),
        ("gradient", lambda X, y, t: [np.mean((X @ t - y) * column) for column in X.T]),
        ("gradient", lambda X, y, t: np.einsum("ij,i->j", X, X @ t - y)[:, None] / len(y)),
        ("gradient", lambda X, y, t: tuple((X.T @ X @ t - X.T @ y) / X.shape[0])),
        ("descent", looped_descent),
        ("descent", descent(good_step)),
        ("descent", descent(in_place)),
        ("standardise", lambda X: design_matrix((X - X.mean(0))[:, 1:] / X.std(0, ddof=1)[1:])),
    ],
)
def test_right_answers_pass_however_they_are_written(name, answer):
    feedback = check(name, answer)
    assert feedback.passed, feedback


MISTAKES = [
    ("cost", lambda X, y, t: ((X @ t - y.reshape(-1, 1)) ** 2).mean() / 2, "m × m"),
    ("cost", lambda X, y, t: ((X @ t[:, None] - y) ** 2).sum() / (2 * len(y)), "m × m"),
    ("cost", lambda X, y, t: ((X @ t - y) ** 2).mean(), "Other books"),
    ("cost", lambda X, y, t: ((X @ t - y) ** 2).sum() / 2, "it is a sum"),
    ("cost", lambda X, y, t: 1 / 2 * len(y) * ((X @ t - y) ** 2).sum(), "brackets"),
    ("cost", lambda X, y, t: (X @ t - y).mean() / 2, "not squared"),
    ("cost", lambda X, y, t: abs(X @ t - y).mean() / 2, "absolute"),
    ("cost", lambda X, y, t: (X @ t - y).sum() ** 2 / (2 * len(y)), "square the total"),
    ("cost", lambda X, y, t: ((X @ t - y) ** 2).mean() ** 0.5 / 2, "square root"),
    ("cost", lambda X, y, t: ((X * t - y[:, None]) ** 2).sum() / (2 * len(y)), "cell by cell"),
    ("cost", lambda X, y, t: ((X * t - y) ** 2).mean() / 2, "cell by cell"),
    ("cost", lambda X, y, t: (X @ t - y) ** 2 / (2 * len(y)), "should return one number"),
    ("cost", lambda X, y, t: np.array([[cost(X, y, t)]]), "wrapped in an array"),
    ("cost", lambda X, y, t: print(cost(X, y, t)), "prints"),
    ("cost", lambda X, y, t: cost(ALL_X, ALL_Y, t), "changes X or y"),
    ("cost", lambda X, _, t: ((X @ t - ALL_Y) ** 2).mean() / 2, "changes y"),
    ("cost", lambda X, y, t: cost(X[:, :2], y, t[:2]), "some numbers of features"),
    ("cost", lambda X, y, t: min(cost(X, y, t), 1e6), "not on all of them"),
    ("cost", lambda X, y, t: cost(X, y, t) / len(ALL_Y), "reads ALL_Y from the notebook"),
    ("cost", lambda X, y, t: ((X @ t - y) ** 2).mean / 2, "brackets after its name"),
    ("cost", lambda X, y, t: round(cost(X, y, t), 2), "full value"),
    ("grid", lambda X, y, a, b: np.zeros((40, 80)), "always 40 by 80"),
    ("cost", lambda X, y: 0, "should take (X, y, theta)"),
    ("gradient", lambda X, y, t: X.T @ (y - X @ t) / len(y), "sign"),
    ("gradient", lambda X, y, t: [(X @ t - y).mean()] * len(t), "factor x"),
    ("gradient", lambda X, y, t: X.T @ (X @ t - y), "m times too large"),
    ("gradient", lambda X, y, t: 2 / len(y) * X.T @ (X @ t - y), "twice ours"),
    ("gradient", lambda X, y, t: (X @ t - y).mean() * X.mean(0), "product of means"),
    ("gradient", lambda X, y, t: (X[0] @ t - y[0]) * X[0], "first example"),
    ("gradient", lambda X, y, t: X.T @ (X @ t - y) / 97, "fixed number"),
    ("gradient", lambda X, y, t: X.T @ (X @ t - y) / 3, "fixed number"),
    ("descent", descent(one_after_the_other), "new value of the other"),
    ("descent", shared_array, "same array"),
    ("descent", lambda X, y, t, a, steps: t - steps * a * gradient(X, y, t), "starting point"),
    ("descent", descent(in_place, lambda t: t.astype(int)), "integer array"),
    ("descent", descent(lambda X, y, t, a: good_step(X, y, t, -a)), "climbs"),
    ("descent", descent(good_step, extra=-1), "too few"),
    ("descent", lambda X, y, t, a, steps: good_step(X, y, t, a), "inside the loop"),
    ("descent", descent(in_place, np.asarray), "caller's theta"),
    ("descent", descent(lambda X, y, t, a: good_step(X, y, t, 0.01)), "changes alpha"),
    ("grid", lambda X, y, a, b: [[cost(X, y, [i, j]) for j in b] for i in a], "transposed"),
    ("standardise", lambda X: (X - X.mean(0)) / X.std(0), "ones has been scaled"),
    ("unscale", lambda theta, mean, std: theta, "not converted back"),
    ("scaled-query", lambda t, mean, std, new: t @ [1, *new], "not scaled"),
]


@pytest.mark.parametrize(("name", "answer", "words"), MISTAKES)
def test_each_known_mistake_gets_its_own_diagnosis(name, answer, words):
    feedback = check(name, answer)
    assert not feedback.passed
    assert words in str(feedback)


def test_an_unknown_mistake_shows_an_input_and_both_values():
    text = str(check("cost", lambda X, y, t: cost(X, y, t) + 0.25))
    assert "y = [2, 3, 7]" in text
    assert "the right result is 1.5, and yours is 1.75" in text


def test_an_exception_shows_the_learners_line_and_not_ours():
    def broken(X, y, theta):
        residuals = np.dot(theta, X) - y
        return residuals

    text = str(check("cost", broken))
    assert "residuals = np.dot(theta, X) - y" in text
    assert "shapes" in text
    assert "course_utils" not in text


def test_a_function_that_only_fails_on_whole_numbers_passes_with_a_caution():
    assert "integer array" in str(check("descent", descent(in_place)))
    assert "integer array" not in str(check("descent", descent(good_step)))


def test_what_a_learner_prints_stays_text(capsys):
    page = check("cost", lambda X, y, t: print("<img src=x> $1 $2"))._repr_html_()
    assert "&lt;img" in page
    assert "$" not in page
    assert capsys.readouterr().out == ""
