import re
from collections import Counter
from functools import cache
from hashlib import sha256
from types import SimpleNamespace

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest

from course_utils import check, fit, my_franchise
from course_utils.content.franchises.portable import exp, log
from course_utils.exercises.catalogue import catalogue

NUMBERS = ["p2-rmse", "p2-leave-one-out", "p2-estimate", "p2-low-end", "p2-after-rent"]
IN_ORDER = [
    *("p2-rmse", "p2-residuals", "p2-diagnosis", "p2-repair", "p2-residuals-again"),
    *("p2-leave-one-out", "p2-estimate", "p2-range", "p2-low-end", "p2-after-rent"),
    *("p2-decision", "p2-memo"),
]


def rms(values):
    return np.sqrt(values @ values / len(values))


def pattern(x, residuals):
    """Read a residual plot, and name every fault that it shows."""
    in_order, sizes = residuals[x.argsort()], np.sort(abs(residuals))
    if sizes[-1] > 5 * sizes[-2]:
        return "c"
    third, powers = len(x) // 3, np.vander(x - x.mean(), 3)
    left = residuals - powers @ np.linalg.solve(powers.T @ powers, powers.T @ residuals)
    curvature, widening = (
        1 - (rms(left) / rms(residuals)) ** 2,
        rms(in_order[-third:]) / rms(in_order[:third]),
    )
    if curvature < 0.05 and 0.7 < widening < 1.4 and sizes[-1] < 3 * rms(residuals):
        return "d"
    return "a" * bool(curvature > 0.5) + "b" * bool(widening > 3)


def repaired(mine, x, y, letter):
    """Make one repair, and answer the later questions with matrices."""
    new, unit = mine.offers / mine.people_unit, mine.dollar_unit
    if letter in "ab":
        x, new = np.log(x), np.log(new)
    if letter == "b":
        y = np.log(y)
    if letter == "c":
        worst = abs(repaired(mine, x, y, "d").residuals).argmax()
        y = np.where(np.arange(len(y)) == worst, y / 10, y)
    X, N = np.vander(x, 2), np.vander(new, 2)
    inverse = np.linalg.inv(X.T @ X)
    theta = inverse @ X.T @ y
    residuals, heights = y - X @ theta, N @ theta
    s, leverage = np.sqrt(residuals @ residuals / (len(y) - 2)), (N @ inverse * N).sum(axis=1)
    reach, narrow = 2 * s * np.sqrt(1 + leverage), 2 * s * np.sqrt(leverage)
    ends = np.array([heights, heights - reach, heights + reach, heights - narrow])
    middle, low, high, average = (np.exp(ends) if letter == "b" else ends) * unit
    held_out = rms(residuals / (1 - (X @ inverse * X).sum(axis=1)))
    answers = [held_out, middle[0], low[0], max(middle - mine.rents)]
    return SimpleNamespace(**locals())


@cache
def worked(student):
    """Solve a franchise from what its learner is given, with none of the course's maths."""
    mine = my_franchise(2, student)
    x, y = np.loadtxt(mine.csv_text().splitlines()[1:], delimiter=",").T
    typed = repaired(mine, x, y, "d")
    letter = pattern(x, typed.residuals)
    assert letter in list("abcd")
    line = repaired(mine, x, y, letter)
    right = dict(zip(NUMBERS, [rms(typed.residuals) * line.unit, *line.answers], strict=True))
    best = (line.middle - mine.rents).argmax()
    return SimpleNamespace(mine=mine, typed=typed, letter=letter, line=line, right=right, best=best)


@pytest.fixture(scope="module")
def everyone():
    return [worked(f"learner {k}") for k in range(1000)]


@pytest.fixture(params=list("abcd"))
def one(request):
    """The first franchise with each diagnosis."""
    return next(f for k in range(99) if (f := worked(f"learner {k}")).letter == request.param)


@pytest.mark.parametrize(
    ("student", "class_code", "digest"),
    [
        ("example", "", "38ec14c9645a889a"),
        ("Zoë Ōtake 李", "", "5b5811d099474691"),
        ("s1234567", "spring", "37d662f8345d903b"),
    ],
)
def test_an_id_gives_the_same_franchise_for_ever(student, class_code, digest):
    mine = my_franchise(2, student, class_code)
    given = [mine.people_unit, mine.dollar_unit, mine.offers.tolist(), mine.rents.tolist()]
    assert sha256(f"{mine.csv_text()}{given}".encode()).hexdigest()[:16] == digest


def test_the_portable_log_and_its_inverse_agree_with_numpy():
    values = np.geomspace(0.05, 5000, 200)
    np.testing.assert_allclose(log(values), np.log(values), rtol=1e-7)
    np.testing.assert_allclose(exp(np.log(values)), values, rtol=1e-6)


def test_the_memo_is_ten_of_thirty_points():
    points = {name: each.points for name, each in catalogue().items() if name.startswith("p2-")}
    assert set(points) == set(IN_ORDER)
    assert (points["p2-memo"], sum(points.values())) == (10, 30)


@pytest.mark.slow
def test_each_diagnosis_is_as_common_and_its_repair_leaves_no_pattern(everyone):
    assert all(200 < n < 300 for n in Counter(f.letter for f in everyone).values())
    assert {pattern(f.line.x, f.line.residuals) for f in everyone} == {"d"}


@pytest.mark.slow
def test_one_offer_is_the_best_by_any_fair_method(everyone):
    for f in everyone:
        x, y, rents = f.typed.x, f.line.y if f.letter == "c" else f.typed.y, f.mine.rents
        sizes, left = f.typed.new, f.line.middle - rents
        assert x.min() < sizes.min() < sizes.max() < x.max()
        assert rents.min() > 0
        assert np.median(left) < 0.81 * left[f.best] > 0
        assert (f.line.low - rents).argmax() == f.best
        # Fit a curve, or weight large towns less, as the diagnosis needs. Delete the worst row.
        weights = 1 / x if f.letter == "b" else np.ones(len(x))
        weights[abs(f.typed.residuals).argmax()] = 0
        other = np.polyfit(
            np.sqrt(x) if f.letter == "a" else x, y, 1 + (f.letter == "a"), w=weights
        )
        heights = np.polyval(other, np.sqrt(sizes) if f.letter == "a" else sizes)
        assert (heights * f.mine.dollar_unit - rents).argmax() == f.best


def test_no_rule_of_thumb_finds_the_decision(everyone):
    largest = sum(f.best == f.mine.offers.argmax() for f in everyone)
    cheapest = sum(f.best == f.mine.rents.argmin() for f in everyone)
    assert all(280 < n < 390 for n in [*Counter(f.best for f in everyone).values(), largest])
    assert cheapest < 500


def test_answers_are_rarely_shared(everyone):
    answers = np.array([list(f.right.values()) for f in everyone])
    first, second = np.triu_indices(len(answers), 1)
    shared = abs(answers[first] / answers[second] - 1) <= 0.005
    assert shared.mean(axis=0).max() < 0.01
    assert (shared.sum(axis=1) >= 3).mean() < 0.0001
    assert not shared.all(axis=1).any()


def words(record):
    told = [(mistake.id, mistake.message) for mistake in record.mistakes]
    return record.title, record.prompt, record.hints, record.solution, record.points, told


def nearest_mistake(record, right):
    """Return the smallest share by which a known mistake differs from the right answer."""
    return np.min([abs(sign / right - 1) for each in record.mistakes for sign in each.signs])


@pytest.mark.slow
def test_every_franchise_is_asked_alike_and_no_mistake_passes(everyone):
    asked = {name: each for name, each in catalogue().items() if name in IN_ORDER and each.remake}
    expected = {name: words(each) for name, each in asked.items()}
    for f in everyone:
        assert max(map(len, f.mine.brief().splitlines())) < 90
        records = {name: each.remake(f.mine) for name, each in asked.items()}
        assert {name: words(each) for name, each in records.items()} == expected
        assert records["p2-diagnosis"].answer == f.letter
        assert records["p2-decision"].answer == "abc"[f.best]
        for name, right in f.right.items():
            assert abs(records[name].answer / right - 1) < 1e-6
            # The tolerance is 0.5%, and rounding to three digits moves a value by as much again.
            assert nearest_mistake(records[name], right) > 0.011, (name, f.mine.student)


def misrepaired(f, answer):
    wrong = {k: answer(repaired(f.mine, f.typed.x, f.typed.y, k)) for k in "abcd" if k != f.letter}
    none = [wrong.pop("d")] if "d" in wrong else []
    return {"no-repair": none, "wrong-repair": list(wrong.values())}


def named(name, right, wrong, mine):
    """As `judged`, but for mistakes that only some diagnoses allow."""
    assert check(name, right, mine).passed
    for mistake in catalogue()[name].remake(mine).mistakes:
        assert bool(wrong[mistake.id]) == bool(mistake.signs), mistake.id
        assert all(check(name, each, mine).mistake == mistake.id for each in wrong[mistake.id])


def unlike_the_first(values):
    return [each for each in values[1:] if not 0.89 <= each / values[0] <= 1.11]


def test_mistaken_numbers_are_named(one):
    mine, line, residuals, unit = one.mine, one.line, one.typed.residuals, one.mine.dollar_unit
    left, logged = line.middle - mine.rents, one.letter == "b"
    unlogged = np.polyval(line.theta, one.typed.new[0])
    low = line.heights[0] - line.reach[0]
    wrong = [
        {
            "table-units": [rms(residuals)],
            "half": [np.sqrt(np.mean(residuals**2) / 2) * unit],
            "divisor": [np.std(residuals, ddof=2) * unit],
            "mean-size": [np.mean(abs(residuals)) * unit],
        },
        {"nothing-hidden": [rms(line.residuals)], "converted": [line.held_out * unit]},
        {
            "table-units": [line.middle[0] / unit],
            "still-a-log": [line.heights[0], line.heights[0] * unit] * logged,
            "input-not-logged": [(np.exp(unlogged) if logged else unlogged) * unit]
            * (one.letter in "ab"),
            "after-rent": [left[0]],
            "other-offer": unlike_the_first(line.middle),
        },
        {
            "table-units": [line.low[0] / unit],
            "still-a-log": [low, low * unit] * logged,
            "average": [line.average[0]],
            "high-end": [line.high[0]],
            "other-offer": unlike_the_first(line.low),
            "after-rent": [line.low[0] - mine.rents[0]],
        },
        {
            "table-units": [left.max() / unit],
            "before-rent": [line.middle.max()],
            "not-the-best": [left.min(), np.median(left)],
        },
    ]
    for k, name in enumerate(NUMBERS):
        repairs = misrepaired(one, lambda other, k=k: other.answers[k - 1])
        named(name, f"{one.right[name]:.3g}", wrong[k] | repairs, mine)
        for mistake in set(wrong[k]) & {"converted", "input-not-logged"}:
            rounded = [float(f"{each:.3g}") for each in wrong[k][mistake]]
            assert all(check(name, each, mine).mistake == mistake for each in rounded)
        for odd in [one.right[name] * 1.006, one.right[name] * 0.994, np.inf, np.nan, 1e300, "x"]:
            assert not check(name, odd, mine).passed


def table(line):
    return pd.DataFrame({"population": line.x, "profit": line.y})


def test_mistaken_repairs_are_named(one):
    towns = table(one.typed)
    columns = {"a": ["population"], "b": ["population", "profit"]}.get(one.letter, [])
    wrong = {
        "row-deleted": [towns.drop(index=abs(one.typed.residuals).argmax())],
        "base-ten": [towns.assign(**np.log10(towns[columns]))] if columns else [],
    }
    named("p2-repair", table(one.line), wrong | misrepaired(one, table), one.mine)


def test_mistaken_plots_are_named():
    def drawn(line, heights=None):
        ax = plt.figure().add_subplot(xlabel="Population", ylabel="Residual")
        ax.axhline(0)
        ax.scatter(line.x, line.residuals if heights is None else heights)
        return ax

    f = worked("example")
    for name, line in [("p2-residuals", f.typed), ("p2-residuals-again", f.line)]:
        assert check(name, drawn(line, -line.residuals), f.mine).passed
        wrong = {"not-residuals": [drawn(line, line.y), drawn(line, line.y - line.residuals)]}
        repairs = misrepaired(f, drawn) if line is f.line else {}
        named(name, drawn(line), wrong | repairs, f.mine)


def test_the_solutions_work_and_only_a_choice_names_the_fault(one):
    names = {"np": np, "pd": pd, "plt": plt, "mine": one.mine}
    for name in IN_ORDER[:-1]:
        asked = catalogue()[name]
        record = asked.remake(one.mine) if asked.remake else asked
        exec(record.worked_code, names)
        feedback = check(name, names[record.variable], one.mine if asked.remake else None)
        assert feedback.passed, feedback
        if name not in ("p2-diagnosis", "p2-residuals-again"):
            assert not re.search("linearity|scedastic|typing|outlier", feedback.message)


def test_the_answers_are_those_of_the_chapters_own_fit(one):
    line = fit(table(one.line), "population", "profit")
    low = line.predict([one.line.new[0]])["low"].item()
    low = (np.exp(low) if one.letter == "b" else low) * one.mine.dollar_unit
    assert check("p2-low-end", low, one.mine).passed
    assert check("p2-leave-one-out", line.loo_rmse, one.mine).passed


def test_the_marker_is_told_this_franchises_facts(one):
    facts = catalogue()["p2-memo"].remake(one.mine).facts.replace("−$", "$-")
    middle, low, high = (one.line.middle, one.line.low, one.line.high) - one.mine.rents
    assert f"Take offer {'ABC'[one.best]}" in facts
    assert ("includes a loss" in facts) == (low[one.best] < 0)
    assert {"a": "Non-linear", "b": "Hetero", "c": "typing", "d": "Nothing"}[one.letter] in facts
    assert all(
        f"${middle[k]:,.0f}, from ${low[k]:,.0f} to ${high[k]:,.0f}" in facts for k in range(3)
    )


def test_the_model_memo_is_true_of_the_example():
    f, model = worked("example"), catalogue()["p2-memo"].model
    left = (f.line.middle, f.line.low, f.line.high) - f.mine.rents
    quoted = {int(each) for each in re.findall(r"\$(\d+),000", model)}
    assert {*abs(left[:, f.best] / 1000).round()} <= quoted <= {*abs(left / 1000).round().flat}
    assert f.letter == "b"
    assert model.split()[:3] == ["Take", "offer", f"{'ABC'[f.best]},"]
    assert check("p2-memo", model, f.mine).outcome == "recorded"
