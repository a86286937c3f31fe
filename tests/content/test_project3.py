from collections import Counter
from dataclasses import replace
from functools import cache
from hashlib import sha256
from types import SimpleNamespace

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
import seaborn as sns
from numpy.polynomial.chebyshev import chebfit, chebval
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.model_selection import PredefinedSplit, cross_val_predict, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from course_utils import check, my_franchise
from course_utils.content.franchises import truth_of
from course_utils.exercises.catalogue import catalogue
from course_utils.notebook.files import read_notebook, tagged
from tests.chapters import project

NUMBERS = ["p3-line-error", "p3-line-validated", "p3-estimate", "p3-after-rent", "p3-free-error"]


@cache
def worked(k):
    """Solve a franchise from what its learner is given, with none of the course's maths."""
    mine = my_franchise(3, f"learner {k}")
    x, y = np.loadtxt(mine.csv_text().splitlines()[1:], delimiter=",").T

    def curve(degree, new, rows=slice(None)):
        return chebval(2 * new / x.max() - 1, chebfit(2 * x[rows] / x.max() - 1, y[rows], degree))

    folds = [np.arange(len(x)) % 5 == fold for fold in range(5)]
    squares = [sum(((curve(d, x[f], ~f) - y[f]) ** 2).sum() for f in folds) for d in range(1, 10)]
    errors = np.sqrt(np.array(squares) / len(x))
    degree, unit = errors.argmin() + 1, mine.dollar_unit
    before = curve(degree, mine.offers / mine.people_unit) * unit
    line = np.sqrt(np.mean((curve(1, x) - y) ** 2))
    free = np.sqrt(np.mean((curve(9, x) - y) ** 2))
    numbers = [line * unit, errors[0] * unit, before[0], max(before - mine.rents), free * unit]
    return SimpleNamespace(**locals())


def polynomial(degree):
    return make_pipeline(StandardScaler(), PolynomialFeatures(degree), LinearRegression())


def wording(record):
    options = [words for words, _ in getattr(record, "options", {}).values()]
    messages = [mistake.message for mistake in record.mistakes]
    return record.prompt, record.hints, record.solution, record.points, options, messages


@pytest.mark.parametrize(
    ("student", "code", "digest"),
    [
        ("example", "", "fd58e4398b82"),
        ("Zoë 李", "", "0629ea975e87"),
        (20271234, "spring", "6fcd19a1a224"),
    ],
)
def test_the_data_never_changes(student, code, digest):
    mine = my_franchise(3, student, code)
    units = [mine.people_unit, mine.dollar_unit]
    numbers = np.hstack([units, mine.offers, mine.rents, mine.unseen, truth_of(mine).hidden])
    text = mine.csv_text() + mine.kind + str(numbers.tolist())
    assert sha256(text.encode()).hexdigest()[:12] == digest


@pytest.mark.slow
def test_a_thousand_franchises_are_solvable_with_one_decision_and_few_shared_answers():
    solved, decisions, largest = [worked(k) for k in range(1000)], Counter(), 0
    for each in solved:
        mine, left = each.mine, each.before - each.mine.rents
        best, second = np.sort(left)[:-3:-1]
        assert 0 < second < 0.75 * best
        assert mine.rents.min() > 0
        for degree in (each.degree + 1, each.degree + 2):
            other = each.curve(degree, mine.offers / mine.people_unit) * mine.dollar_unit
            assert (other - mine.rents).argmax() == left.argmax()
        answers = dict(zip(NUMBERS, each.numbers, strict=True))
        answers |= {"p3-degree": "abcd"[each.degree - 1], "p3-decision": "abc"[left.argmax()]}
        answers["p3-unseen"] = each.curve(each.degree, mine.unseen)
        assert [name for name, given in answers.items() if not check(name, given, mine)] == []
        decisions[left.argmax()] += 1
        largest += left.argmax() == mine.offers.argmax()
    assert all(280 < many < 390 for many in [*decisions.values(), largest])
    numbers = np.array([each.numbers for each in solved])
    shared = (abs(numbers[:, None] / numbers - 1) < 0.005)[np.triu_indices(1000, 1)]
    assert shared.mean(axis=0).max() < 0.01
    assert (shared.sum(axis=1) >= 3).mean() < 1e-4


@pytest.mark.slow
def test_on_a_thousand_franchises_the_words_are_the_same_and_no_mistake_passes():
    usual = [each for name, each in catalogue().items() if name.startswith("p3-") and each.remake]
    for k in range(1000):
        for record in usual:
            own = record.remake(worked(k).mine)
            assert wording(own) == wording(record)
            if own.name == "p3-scatter":
                continue
            for mistake in own.mistakes:
                assert mistake.signs or mistake.id == "other-offer"  # Offers can be too close.
                assert all(own.judge(sign).mistake == mistake.id for sign in mistake.signs)


@pytest.mark.parametrize("k", range(20))
def test_each_mistake_is_named_on_the_learners_numbers(k):
    each = worked(k)
    mine, unit, sizes = each.mine, each.unit, each.mine.offers / each.mine.people_unit
    training = [np.sqrt(np.mean((each.curve(d, each.x) - each.y) ** 2)) for d in range(1, 10)]
    cases = [
        ("p3-line-error", each.line, "table-units"),
        ("p3-line-error", each.line**2 * unit, "no-root"),
        ("p3-line-error", each.line * unit * 10, "wrong-unit"),
        ("p3-free-error", each.free, "table-units"),
        ("p3-free-error", each.line * unit, "line"),
        ("p3-line-validated", each.line * unit, "training"),
        ("p3-errors", training, "training"),
        ("p3-errors", np.array(each.squares) / len(each.x), "no-root"),
        ("p3-errors", each.errors * unit, "dollars"),
        ("p3-unseen", each.curve(1, mine.unseen), "too-stiff"),
        ("p3-unseen", each.curve(9, mine.unseen), "overfitted"),
        ("p3-unseen", np.full(200, each.y.mean()), "too-stiff"),
        ("p3-unseen", each.curve(each.degree, np.sort(mine.unseen)), "wrong-order"),
        ("p3-unseen", each.curve(each.degree, mine.unseen) * unit, "dollars"),
        ("p3-unseen", each.curve(each.degree, mine.unseen) + each.y.std(), "too-far"),
        ("p3-unseen", each.curve(each.degree, mine.unseen) * 2, "off-scale"),
        ("p3-unseen", each.curve(each.degree, mine.unseen / mine.people_unit), "converted-twice"),
        ("p3-unseen", np.zeros(200), "off-scale"),
        ("p3-unseen", np.full(200, np.nan), "not-finite"),
        ("p3-unseen", each.y, "wrong-shape"),
        ("p3-estimate", each.curve(1, sizes[0]) * unit, "line"),
        ("p3-estimate", each.before[0] - mine.rents[0], "after-rent"),
        ("p3-after-rent", max(each.before), "before-rent"),
        ("p3-after-rent", min(each.before - mine.rents), "not-the-best"),
    ]
    assert [check(name, given, mine).mistake for name, given, _ in cases] == [s[2] for s in cases]


def test_another_offers_prediction_is_named():
    each = worked(0)
    assert check("p3-estimate", each.before[1], each.mine).mistake == "other-offer"


def test_another_good_model_passes_and_the_marker_can_confirm_it():
    each = worked(1)
    forecast = catalogue()["p3-unseen"].remake(each.mine)
    better = each.curve(each.degree, each.mine.unseen) * 0.9 + 0.1 * truth_of(each.mine).hidden
    evidence = forecast.judge(better).evidence
    assert forecast.confirms(evidence)
    assert not catalogue()["p3-unseen"].confirms(evidence)


@pytest.mark.parametrize("k", range(5))
def test_a_line_or_an_overfitted_curve_is_named_however_it_was_fitted(k):
    each = worked(k)
    mine, order = each.mine, each.x.argsort()
    line = Ridge(alpha=5).fit(each.x[:, None], each.y).predict(mine.unseen[:, None])
    joined = np.interp(mine.unseen, each.x[order], each.y[order])
    given = [line, each.curve(14, mine.unseen), joined]
    named = [check("p3-unseen", predictions, mine).mistake for predictions in given]
    assert named == ["too-stiff", "overfitted", "overfitted"]


def test_rounded_estimates_pass_only_if_the_marker_would_confirm_them():
    mine, exact = worked(0).mine, np.linspace(101, 149, 200)
    close = replace(truth_of(mine), hidden=exact + np.resize([1, -1], 200))
    forecast = replace(catalogue()["p3-unseen"], answer=exact, mine=mine, truth=close)
    assert forecast.judge(exact.round(-1)).mistake == "rounded"
    assert forecast.confirms(forecast.judge(exact.round()).evidence)


def test_a_verdict_gives_away_no_hidden_profit():
    each = worked(3)
    mine, good = each.mine, each.curve(each.degree, each.mine.unseen)
    forecast = catalogue()["p3-unseen"].remake(mine)
    truth = truth_of(mine)
    other = replace(forecast, truth=replace(truth, hidden=2 * good - truth.hidden))
    probes = [good + 1e4 * (np.arange(200) == town) for town in (0, 7, 199)]
    for given in [good, *probes, good * 2, np.zeros(200), each.curve(14, mine.unseen)]:
        assert forecast.judge(given) == other.judge(given)
    assert not any(letter.isdigit() for given in probes for letter in forecast.judge(given).message)
    assert forecast.judge(good).message == forecast.judge(truth.hidden).message


@pytest.mark.parametrize("mistake", ["blocks", "mean-of-folds"])
def test_scikit_learns_own_conventions_are_named(mistake):
    each = worked(2)
    split = 5 if mistake == "blocks" else PredefinedSplit(np.arange(len(each.x)) % 5)
    how = {"cv": split, "scoring": "neg_root_mean_squared_error"}
    scores = [cross_val_score(polynomial(d), each.x[:, None], each.y, **how) for d in range(1, 10)]
    assert check("p3-errors", -np.mean(scores, axis=1), each.mine).mistake == mistake


def test_scikit_learn_gets_the_same_errors():
    each = worked(2)
    split, errors = PredefinedSplit(np.arange(len(each.x)) % 5), []
    for degree in range(1, 10):
        predictions = cross_val_predict(polynomial(degree), each.x[:, None], each.y, cv=split)
        errors.append(np.sqrt(np.mean((predictions - each.y) ** 2)))
    assert check("p3-errors", errors, each.mine)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("k", range(8))
def test_one_notebook_serves_everyone(k):
    mine = worked(k).mine
    names = {"np": np, "pd": pd, "plt": plt, "sns": sns, "mine": mine}
    for cell in (c for c in read_notebook(project(3)).cells if tagged(c, "answer")):
        usual = catalogue()[cell.metadata.exercise]
        own = usual.remake(mine) if usual.remake else usual
        assert (own.prompt, own.blank_code, own.points) == (
            usual.prompt,
            usual.blank_code,
            usual.points,
        )
        exec(own.worked_code, names)
        assert own.judge(names[own.variable]).outcome == "correct"
