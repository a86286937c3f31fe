from collections import Counter
from functools import cache
from hashlib import sha256
from types import SimpleNamespace

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
import seaborn as sns

from course_utils import check, my_franchise
from course_utils.exercises.catalogue import catalogue

NUMBERS = ["p1-mean-profit", "p1-cost-of-the-guess", "p1-slope", "p1-estimate", "p1-after-rent"]
IN_ORDER = [
    *("p1-load", "p1-scatter", "p1-mean-profit", "p1-cost", "p1-cost-of-the-guess", "p1-gradient"),
    *("p1-descent", "p1-learning-rate", "p1-slope", "p1-estimate", "p1-after-rent", "p1-decision"),
]
LADDER = [1, 0.3, 0.1, 0.03, 0.01, 0.003]


@cache
def worked(k):
    """Solve a franchise from what its learner is given, with none of the course's maths."""
    mine = my_franchise(1, f"learner {k}")
    x, y = np.loadtxt(mine.csv_text().splitlines()[1:], delimiter=",").T
    (b, a), covariance = np.polyfit(x, y, 1, cov=True)
    sizes, unit = mine.offers / mine.people_unit, mine.dollar_unit
    before = (a + b * sizes) * unit
    left, (g0, g1) = before - mine.rents, mine.guess
    squares, people = (g0 + g1 * x - y) ** 2, mine.offers[0]
    right = [y.mean() * unit, squares.mean() / 2, b * 2500 / mine.people_unit * unit]
    wrong = [
        {
            "table-units": [y.mean()],
            "wrong-unit": [y.mean() * (10_000 if unit == 1000 else 1000)],
            "total": [y.sum() * unit],
        },
        {
            "no-half": [squares.mean()],
            "sum": [squares.sum(), squares.sum() / 2],
            "ones-last": [np.mean((g0 * x + g1 - y) ** 2) / 2],
            "broadcast": [np.mean(np.subtract.outer(g0 + g1 * x, y) ** 2) / 2],
        },
        {
            "table-units": [b * 2500 / mine.people_unit],
            "one-unit": [b, b * unit],
            "input-in-people": [b * 2500 * unit],
            "units-dropped": [b * 2500, b * 0.25 * 10_000],
        },
        {
            "table-units": [a + b * sizes[0]],
            "input-in-people": [a + b * people, (a + b * people) * unit],
            "chapter-units": [(a + b * people / 10_000) * 10_000],
            "no-intercept": [b * sizes[0] * unit],
            "after-rent": [left[0]],
            "other-offer": list((a + b * sizes[1:]) * unit),
        },
        {
            "table-units": [left.max() / unit],
            "before-rent": [before.max()],
            "not-the-best": [left.min(), np.median(left)],
            "mixed-units": [max(a + b * sizes - mine.rents)],
            "no-intercept": [max(b * sizes * unit - mine.rents)],
        },
    ]
    return SimpleNamespace(
        mine=mine,
        x=x,
        y=y,
        sizes=sizes,
        left=left,
        slope_error=np.sqrt(covariance[0, 0]),
        right=dict(zip(NUMBERS, [*right, before[0], left.max()], strict=True)),
        wrong=dict(zip(NUMBERS, wrong, strict=True)),
    )


@pytest.fixture(scope="module")
def everyone():
    return [worked(k) for k in range(1000)]


def last_slopes(franchises, alphas):
    """Really descend, on every franchise at each of its α at once. Return the steepest slopes."""
    means = [[f.x.mean(), (f.x**2).mean(), f.y.mean(), (f.x * f.y).mean()] for f in franchises]
    x, xx, y, xy = np.array(means).T[:, :, None]
    (steps,) = {f.mine.steps for f in franchises}
    a = b = np.zeros((len(franchises), len(alphas)))
    with np.errstate(all="ignore"):
        for _ in range(steps + 1):
            da, db = a + b * x - y, a * x + b * xx - xy
            a, b = a - alphas * da, b - alphas * db
        return np.maximum(abs(da), abs(db))


@pytest.mark.parametrize(
    ("student", "class_code", "digest"),
    [
        ("example", "", "33b5d3520a50f98e"),
        ("Zoë Ōtake 李", "", "dd0969cff11f7f0d"),
        ("s1234567", "spring", "b9da6f0a816ccd71"),
    ],
)
def test_an_id_gives_the_same_franchise_for_ever(student, class_code, digest):
    mine = my_franchise(1, student, class_code)
    given = [mine.people_unit, mine.dollar_unit, mine.guess, mine.steps]
    given += [mine.offers.tolist(), mine.rents.tolist()]
    assert sha256(f"{mine.csv_text()}{given}".encode()).hexdigest()[:16] == digest


def test_the_questions_make_thirty_points():
    assert {name for name in catalogue() if name.startswith("p1-")} == set(IN_ORDER)
    assert sum(catalogue()[name].points for name in IN_ORDER) == 30


def test_one_offer_is_clearly_the_best(everyone):
    for f in everyone:
        best = f.left.argmax()
        assert 0 < np.median(f.left) < 0.85 * f.left[best]
        assert f.x.min() < f.sizes.min() < f.sizes.max() < f.x.max()
        assert f.mine.rents.min() > 0
        for tilt in (-4 * f.slope_error, 4 * f.slope_error):
            assert (f.left + tilt * f.sizes * f.mine.dollar_unit).argmax() == best


def test_no_rule_of_thumb_finds_the_decision(everyone):
    letters = Counter(f.left.argmax() for f in everyone)
    largest = sum(f.left.argmax() == f.sizes.argmax() for f in everyone)
    cheapest = sum(f.left.argmax() == f.mine.rents.argmin() for f in everyone)
    assert all(280 < n < 390 for n in [letters[0], letters[1], letters[2], largest, cheapest])


def test_answers_are_rarely_shared(everyone):
    answers = np.array([list(f.right.values()) for f in everyone])
    first, second = np.triu_indices(len(answers), 1)
    shared = abs(answers[first] / answers[second] - 1) <= 0.003
    assert shared.mean(axis=0).max() < 0.01
    assert (shared.sum(axis=1) >= 3).mean() < 0.0001
    assert not shared.all(axis=1).any()


def words(record):
    mistakes = [(mistake.id, mistake.message) for mistake in record.mistakes]
    solution = record.solution, record.blank_code
    return record.title, record.prompt, record.hints, solution, record.points, mistakes


def test_every_franchise_is_asked_alike_and_judged_on_its_own_numbers(everyone):
    asked = {name: each for name, each in catalogue().items() if name in IN_ORDER and each.remake}
    for f in everyone:
        assert max(map(len, f.mine.brief().splitlines())) < 90
        records = {name: each.remake(f.mine) for name, each in asked.items()}
        assert all(words(records[name]) == words(asked[name]) for name in asked)
        assert records["p1-decision"].answer == "abc"[f.left.argmax()]
        for name, right in f.right.items():
            assert abs(records[name].answer / right - 1) < 1e-9
            signs = [sign for mistake in records[name].mistakes for sign in mistake.signs]
            # Rounding to two digits moves a value by up to 5%, and either may be rounded.
            assert all(abs(sign / right - 1) > 0.11 for sign in signs), (name, f.mine.student)


def test_everyone_has_a_round_learning_rate_and_none_suits_most(everyone):
    works = []
    for steps in {f.mine.steps for f in everyone}:
        group = [f for f in everyone if f.mine.steps == steps]
        works += list(last_slopes(group, np.array(LADDER)) <= 0.00001)
    assert np.any(works, axis=1).all()
    assert np.mean(works, axis=0).max() < 0.55


@pytest.mark.parametrize("k", range(4))
def test_a_learning_rate_passes_if_descent_converges(k):
    f, alphas = worked(k), np.geomspace(0.0001, 3, 60)
    works = last_slopes([f], alphas)[0] <= 0.00001
    record = catalogue()["p1-learning-rate"].remake(f.mine)
    for alpha, converged in zip(alphas, works, strict=True):
        fault = "too-small" if alpha < alphas[works][0] else "too-large"
        assert record.judge(alpha).mistake == (None if converged else fault)


def test_odd_learning_rates(judged):
    f = worked(0)
    limit = 2 / np.linalg.norm(np.column_stack([np.ones(len(f.x)), f.x]), 2) ** 2 * len(f.x)
    wrong = {
        "not-positive": [0, -0.01, np.nan],
        "too-small": [1e-300, limit / 100],
        "too-large": [limit * 0.99999, limit * 1.01, 1e300, np.inf],
        "not-a-number": ["small", [0.1, 0.2]],
        "comma": [(0, 1)],
    }
    judged("p1-learning-rate", f"{limit / 2:.4f}", wrong, f.mine)


@pytest.mark.parametrize("name", NUMBERS)
@pytest.mark.parametrize("k", range(6))
def test_mistaken_numbers_are_named(judged, name, k):
    judged(name, worked(k).right[name], worked(k).wrong[name], worked(k).mine)


def drawn(x, y, across, up):
    ax = plt.figure().add_subplot(xlabel=across, ylabel=up)
    ax.scatter(x, y)
    return ax


def test_the_table_and_its_plot(judged):
    mine = next(f.mine for f in map(worked, range(50)) if f.mine.people_unit == 1000)
    towns = pd.read_csv(mine.csv_file)
    judged("p1-load", towns, {"first-rows": [towns.head()]}, mine)
    x, y = towns["population"], towns["profit"]
    unfit = ["", "(10,000s)", "(tens of thousands)", "(100k)", "(10 k)", "(1,000,000s)"]
    wrong = {
        "converted": [drawn(x * 1000, y * 10_000, "People", "Profit")],
        "wrong-label": [drawn(x, y, f"Population {unit}", "Profit ($10k)") for unit in unfit],
    }
    judged("p1-scatter", drawn(x, y, "Thousands of people", "Profit ($10k)"), wrong, mine)


@pytest.mark.parametrize("label", ["Profit ($000s)", "Profit ($'000)"])
def test_thousands_may_be_written_as_accountants_write_them(label):
    mine = next(f.mine for f in map(worked, range(50)) if f.mine.dollar_unit == 1000)
    x, y = pd.read_csv(mine.csv_file).to_numpy().T
    assert check("p1-scatter", drawn(x, y, "Size of town", label), mine).passed


def test_a_wrong_decision_is_not_told_the_right_one():
    for f in map(worked, range(6)):
        for k in np.argsort(f.left)[:2]:
            feedback = check("p1-decision", "abc"[k], f.mine)
            assert feedback.mistake == f"chose-{'abc'[k]}"
            assert ("largest town" in feedback.message) == (k == f.sizes.argmax())
            assert "$" not in feedback.message


@pytest.mark.parametrize("k", range(3))
def test_the_solutions_work_on_other_franchises(k):
    mine = worked(k).mine
    names = {"np": np, "pd": pd, "plt": plt, "sns": sns, "mine": mine}
    for name in IN_ORDER[:-1]:
        record = catalogue()[name]
        exec(record.worked_code, names)
        feedback = check(name, names[record.variable], mine if record.remake else None)
        assert feedback.passed, feedback


def test_the_functions_keep_their_chapters_mistakes():
    def stale(X, y, theta, alpha, steps):
        return theta - steps * alpha * (X @ theta - y) @ X / len(y)

    assert check("p1-cost", lambda X, y, t: np.mean((X @ t - y) ** 2)).mistake == "no-half"
    assert check("p1-gradient", lambda X, y, t: (X @ t - y) @ X).mistake == "sum"
    assert check("p1-descent", stale).mistake == "stale-gradient"
