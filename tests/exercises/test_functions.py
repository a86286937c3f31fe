"""Functions as learners write them, right and wrong."""

import re
from functools import partial

import numpy as np
import pytest

from course_utils import check, cost, design_matrix, gradient, load_franchise
from course_utils.exercises import Function, Mistake, Tolerance
from course_utils.exercises.functions import Together
from course_utils.exercises.signs import Always, AnyMultipleOf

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


ONE = "one-feature-only"
MISTAKES = [
    ("cost", lambda X, y, t: ((X @ t - y.reshape(-1, 1)) ** 2).mean() / 2, "broadcast"),
    ("cost", lambda X, y, t: ((X @ t[:, None] - y) ** 2).sum() / (2 * len(y)), "broadcast"),
    ("cost", lambda X, y, t: ((X @ t - y) ** 2).mean(), "no-half"),
    ("cost", lambda X, y, t: ((X @ t - y) ** 2).sum() / 2, "sum"),
    ("cost", lambda X, y, t: 1 / 2 * len(y) * ((X @ t - y) ** 2).sum(), "times-m"),
    ("cost", lambda X, y, t: (X @ t - y).mean() / 2, "not-squared"),
    ("cost", lambda X, y, t: abs(X @ t - y).mean() / 2, "absolute"),
    ("cost", lambda X, y, t: (X @ t - y).sum() ** 2 / (2 * len(y)), "squared-total"),
    ("cost", lambda X, y, t: ((X @ t - y) ** 2).mean() ** 0.5 / 2, "root"),
    ("cost", lambda X, y, t: ((X * t - y[:, None]) ** 2).sum() / (2 * len(y)), "cell-by-cell"),
    ("cost", lambda X, y, t: ((X * t - y) ** 2).mean() / 2, "crash"),
    ("cost", lambda X, y, t: (X @ t - y) ** 2 / (2 * len(y)), "not-added"),
    ("cost", lambda X, y, t: np.array([[cost(X, y, t)]]), "wrapped"),
    ("cost", lambda X, y, t: print(cost(X, y, t)), "no-return"),
    ("cost", lambda X, y, t: cost(ALL_X, ALL_Y, t), "ignores-argument"),
    ("cost", lambda X, _, t: ((X @ t - ALL_Y) ** 2).mean() / 2, "crash"),
    ("cost", lambda X, y, t: cost(X[:, :2], y, t[:2]), ONE),
    ("cost", lambda X, y, t: min(cost(X, y, t), 1e6), "harder-case"),
    ("cost", lambda X, y, t: cost(X, y, t) / len(ALL_Y), "multiple"),
    ("cost", lambda X, y, t: ((X @ t - y) ** 2).mean / 2, "crash"),
    ("cost", lambda X, y, t: round(cost(X, y, t), 2), "rounded"),
    ("cost", lambda X, y, t: cost(design_matrix(X), y, t), "adds-ones"),
    ("cost", lambda X, y, t: np.sqrt(-cost(X, y, t)), "not-finite"),
    ("cost", lambda X, y, t: 1e-9 * (cost(X, y, t) + 1), None),
    ("descent", lambda X, y, t, a, steps: (t + a) * np.inf, "not-finite"),
    ("descent", descent(lambda X, y, t, a: good_step(X, y, t, 1)), "no-alpha"),
    ("descent", descent(lambda X, y, t, a: good_step(X, y, t, a / 2)), "halved"),
    ("gradient", lambda X, y, t: X.T @ (X @ t - y) * len(y), "times-m"),
    ("gradient", lambda X, y, t: X.T @ (X @ t.reshape(-1, 1) - y) / len(y), "broadcast"),
    ("standardise", lambda X: design_matrix((X[:, 1] - X[:, 1].mean()) / X[:, 1].std()), ONE),
    ("grid", lambda X, y, a, b: np.zeros((40, 80)), "fixed-size"),
    ("cost", lambda X, y: 0, "arguments"),
    ("gradient", lambda X, y, t: X.T @ (y - X @ t) / len(y), "sign"),
    ("gradient", lambda X, y, t: [(X @ t - y).mean()] * len(t), "no-x"),
    ("gradient", lambda X, y, t: X.T @ (X @ t - y), "sum"),
    ("gradient", lambda X, y, t: 2 / len(y) * X.T @ (X @ t - y), "doubled"),
    ("gradient", lambda X, y, t: (X @ t - y).mean() * X.mean(0), "product-of-means"),
    ("gradient", lambda X, y, t: (X[0] @ t - y[0]) * X[0], "first-example"),
    ("gradient", lambda X, y, t: X.T @ (X @ t - y) / 97, "fixed-m"),
    ("gradient", lambda X, y, t: X.T @ (X @ t - y) / 3, "fixed-m"),
    ("descent", descent(one_after_the_other), "in-turn"),
    ("descent", shared_array, "same-array"),
    ("descent", lambda X, y, t, a, steps: t - steps * a * gradient(X, y, t), "stale-gradient"),
    ("descent", descent(in_place, lambda t: t.astype(int)), "integer-theta"),
    ("descent", descent(lambda X, y, t, a: good_step(X, y, t, -a)), "climbs"),
    ("descent", descent(good_step, extra=-1), "too-few-steps"),
    ("descent", lambda X, y, t, a, steps: good_step(X, y, t, a), "one-step"),
    ("descent", descent(in_place, np.asarray), "changes-input"),
    ("descent", descent(lambda X, y, t, a: good_step(X, y, t, 0.01)), "ignores-argument"),
    ("grid", lambda X, y, a, b: [[cost(X, y, [i, j]) for j in b] for i in a], "transposed"),
    ("standardise", lambda X: (X - X.mean(0)) / X.std(0), "ones-scaled"),
    ("unscale", lambda theta, mean, std: theta, "not-converted"),
    ("scaled-query", lambda t, mean, std, new: t @ [1, *new], "not-scaled"),
]


@pytest.mark.parametrize(("name", "answer", "mistake"), MISTAKES)
def test_each_known_mistake_gets_its_own_diagnosis(name, answer, mistake):
    feedback = check(name, answer)
    assert not feedback.passed
    assert feedback.mistake == mistake, feedback


def test_a_function_that_reads_the_notebooks_data_is_told_which():
    assert "reads ALL_Y from" in str(check("cost", lambda X, y, t: cost(X, y, t) / len(ALL_Y)))
    assert "changed X or y" in str(check("cost", lambda X, y, t: cost(ALL_X, ALL_Y, t[:2])))


def test_an_unknown_mistake_shows_an_input_and_both_values():
    text = str(check("cost", lambda X, y, t: cost(X, y, t) + 0.25))
    assert "y = [2, 3, 7]" in text
    assert "right: 1.5\n    yours: 1.75" in text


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


TWICE = partial(
    Function,
    "twice",
    question="?",
    solution="def twice(n):\n    return 2 * n",
    cases=[{"n": 1}, {"n": 2}],
    praise="Good.",
)


@pytest.mark.parametrize("wrong_at", [1, 2, 3])
@pytest.mark.parametrize("does", [lambda: 0, lambda: 1 / 0, lambda: ..., lambda: None])
def test_one_wrong_case_is_enough_to_fail(wrong_at, does):
    exercise = TWICE(harder={"Try 3.": [{"n": 3}]})
    verdict = exercise.judge(lambda n: does() if n == wrong_at else 2 * n)
    assert (verdict.outcome, verdict.evidence) == ("not right yet", None)
    shown = rf"n = {wrong_at}\n.*\n    (right: )?{2 * wrong_at}\b"
    assert re.search(shown, verdict.message)


def test_a_crash_is_not_taken_for_a_right_result_of_none():
    exercise = TWICE(solution="def nothing(n):\n    return None")
    assert exercise.judge(lambda n: n / 0).mistake == "crash"


def test_a_solution_that_fails_passes_nobody():
    verdict = TWICE(solution="def twice(n):\n    return n / 0").judge(lambda n: None)
    assert verdict.outcome == "not right yet"
    assert "own solution fails" in verdict.message


def test_a_formula_stands_in_for_a_solution_that_needs_a_library():
    exercise = TWICE(solution="def twice(n):\n    import absent", formula=lambda n: 2 * n)
    assert exercise.judge(lambda n: n + n).outcome == "correct"


@pytest.mark.parametrize(
    ("beyond", "outcome", "mistake"),
    [
        (lambda n: n, "correct", None),
        (lambda n: -n, "not right yet", "falls"),
        (lambda n: n / 0, "not right yet", "crash"),
        (lambda n: n / (11 - n), "not right yet", "crash"),
    ],
)
def test_several_results_may_have_to_hold_together(beyond, outcome, mistake):
    rises = Together([{"n": 10}, {"n": 11}], lambda a, b: a < b, Mistake("falls", "It falls."))
    verdict = TWICE(together=rises).judge(lambda n: 2 * n if n < 10 else beyond(n))
    assert (verdict.outcome, verdict.mistake) == (outcome, mistake)


@pytest.mark.parametrize(
    ("at_zero", "message"), [(lambda: 0, "Good."), (lambda: 1, "Good.\nNot 0."), (min, "Good.")]
)
def test_a_caution_is_only_for_a_result_that_is_silently_wrong(at_zero, message):
    exercise = TWICE(cautions={"Not 0.": {"n": 0}})
    assert exercise.judge(lambda n: 2 * n if n else at_zero())[:2] == ("correct", message)


@pytest.mark.parametrize(
    ("answer", "mistake"),
    [
        (lambda n: [n, -n], "negative"),
        (lambda n: [n, 1.5 - n], "shape"),
        (lambda n: "text", "shape"),
        (lambda n: n * n / 4, "squared"),
        (lambda n: -n * n, None),
        (lambda n: n.size, "crash"),
    ],
)
def test_each_kind_of_sign_must_hold_on_every_case(answer, mistake):
    mistakes = [
        Mistake("negative", "Look at the sign.", Always(lambda result: result[1] < 0)),
        Mistake("squared", "Do not square.", AnyMultipleOf(lambda n: n * n)),
    ]
    assert TWICE(mistakes=mistakes).judge(answer).mistake == mistake


def test_results_that_share_one_array_are_each_judged():
    shared = np.zeros(2)

    def twice(n):
        shared[:] = 2 * n
        return shared

    exercise = TWICE(cases=[{"n": np.array([1, 2])}, {"n": np.array([3, 4])}])
    assert exercise.judge(twice).outcome == "correct"


def test_the_users_interrupt_stops_the_check():
    def interrupted(n):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        TWICE().judge(interrupted)


def test_a_wrong_result_on_a_simpler_case_comes_before_a_crash():
    message = TWICE().judge(lambda n: 5 / (2 - n)).message
    assert message.endswith("n = 1\nThe results are\n    right: 2\n    yours: 5")
    assert "ZeroDivisionError" not in message


@pytest.mark.parametrize("beyond", [lambda n: 0, lambda n: 1 / (n - 4), lambda n: n / 0])
def test_a_function_that_fails_only_harder_cases_is_told_so(beyond):
    exercise = TWICE(harder={"Try large ones.": [{"n": 3}, {"n": 4}]})
    message = exercise.judge(lambda n: 2 * n if n < 3 else beyond(n)).message
    assert message.startswith("Try large ones.")
    assert "n = 3" in message


@pytest.mark.parametrize(("at_three", "mistake"), [(9, "squared"), (10, None)])
def test_a_mistake_is_named_only_if_the_harder_cases_show_it_too(at_three, mistake):
    exercise = TWICE(
        harder={"Try 3.": [{"n": 3}]}, mistakes=[Mistake("squared", "It is n².", lambda n: n * n)]
    )
    assert exercise.judge({1: 1, 2: 4, 3: at_three}.get).mistake == mistake


def test_a_mistake_that_crashes_on_a_later_case_is_named_for_an_answer_that_does_too():
    exercise = TWICE(mistakes=[Mistake("gap", "It divides.", lambda n: 5 / (2 - n))])
    assert exercise.judge(lambda n: -5 / (n - 2)).mistake == "gap"


def test_results_that_look_alike_are_shown_with_more_digits():
    exercise = TWICE(cases=[{"n": 600_000.0}], tolerance=Tolerance(0, 0))
    assert "yours: 1200000.25" in exercise.judge(lambda n: 2 * n + 0.25).message


def test_only_a_function_that_reads_the_notebook_is_told_so():
    assert "from the notebook" not in TWICE().judge(lambda n: n).message
    assert "reads ALL_Y from the notebook" in TWICE().judge(lambda n: len(ALL_Y)).message
