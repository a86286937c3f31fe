"""Project 3's questions: choose a degree by validation, and be judged on unseen towns."""

import json
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import numpy as np

from course_utils.exercises.answers import Choice, Number
from course_utils.exercises.chapters import chapter12_choosing, project1
from course_utils.exercises.franchises import in_project
from course_utils.exercises.franchises.project3 import (
    ALLOWANCE,
    DEGREES,
    ThirdFranchise,
    curves,
    rmse,
    validation,
)
from course_utils.exercises.record import Exercise, Mistake, Verdict, wrong
from course_utils.exercises.results import as_json
from course_utils.exercises.values import Values
from course_utils.maths.inputs import Array

TRAINING = "That is the error on the towns that the curve was fitted to. Hide each town first."
CLOSE = 0.005  # Two digits could not tell a validation error from a training one.


@dataclass(frozen=True, eq=False, kw_only=True)
class Forecast(Values):
    """Give estimates, which pass if they come about as near to `actual` as the `answer` does."""

    actual: Array

    def _excess(self, values: Array) -> float:
        return float(rmse(values, self.actual) / rmse(np.asarray(self.answer), self.actual))

    def confirms(self, evidence: str) -> bool:
        values = np.array(json.loads(evidence), dtype=float)
        return values.shape == self.actual.shape and self._excess(values) <= ALLOWANCE

    def judge(self, given: Any) -> Verdict:
        values = self._read(given)
        if values is not None and self.confirms(evidence := as_json(values)):
            return Verdict("correct", self.praise, evidence=evidence)
        verdict = super().judge(given)
        if verdict.mistake == "wrong-values":
            return wrong(f"Their error on those towns is too large. {self.nudge}", "too-far")
        return verdict


@lru_cache(maxsize=8)
def _scores(mine: ThirdFranchise) -> Array:
    return validation(mine._x, mine._y)


def _training(mine: ThirdFranchise) -> Array:
    return rmse(curves(mine._x, mine._y, mine._x), mine._y)


def _estimates(mine: ThirdFranchise) -> tuple[Array, Array]:
    """Return the offers' profits before rent in dollars: by the chosen curve, and by the line."""
    every = curves(mine._x, mine._y, mine.offers / mine.people_unit) * mine.dollar_unit
    return every[_scores(mine).argmin()], every[0]


def _dollars(name: str, answer: float, unit: int, *mistakes: Mistake, **words: Any) -> Number:
    units = Mistake("table-units", project1.TABLE_UNITS, answer / unit)
    return Number(name, answer=answer, within=CLOSE * answer, mistakes=[units, *mistakes], **words)


@in_project(3)
def load(mine: ThirdFranchise) -> Exercise:
    return replace(project1.loading(mine), name="p3-load")


@in_project(3)
def scatter(mine: ThirdFranchise) -> Exercise:
    return replace(
        project1.scattering(mine),
        name="p3-scatter",
        explanation="The dots bend. How many bends are real is for validation to say.",
        praise=f"The scatter plot has a dot for each of the {len(mine._x)} towns, along a curve.",
    )


@in_project(3)
def line_error(mine: ThirdFranchise) -> Number:
    error = _training(mine)[0]
    return _dollars(
        "p3-line-error",
        error * mine.dollar_unit,
        mine.dollar_unit,
        Mistake(
            "no-root",
            "That is the mean of the squares. Take its root before you convert it.",
            error**2 * mine.dollar_unit,
        ),
        title="fit a line",
        question="Fit the best line to all your towns. What is its RMSE on them, in dollars?",
        hints=["`np.polyfit(x, y, 1)` fits it, and `np.polyval` gives its estimates."],
        solution="""
            x, y = towns["population"].to_numpy(), towns["profit"].to_numpy()
            residuals = np.polyval(np.polyfit(x, y, 1), x) - y
            answer = np.sqrt(np.mean(residuals**2)) * mine.dollar_unit
        """,
        praise=f"The line misses its own towns by ${error * mine.dollar_unit:,.0f}, typically.",
        nudge="Square the residuals, take their mean and then its root, and convert last.",
        points=2,
        reteach="recall-typical-miss",
    )


(_K_FOLD,) = (each for each in chapter12_choosing.EXERCISES if each.name == "k-fold")
k_fold = replace(
    _K_FOLD,
    name="p3-k-fold",
    question=_K_FOLD.question.replace("my_k_fold", "hidden_error"),
    solution=_K_FOLD.solution.replace("my_k_fold", "hidden_error"),
    points=4,
    reteach="k-fold",
)


@in_project(3)
def line_validated(mine: ThirdFranchise) -> Number:
    error = _scores(mine)[0] * mine.dollar_unit
    return _dollars(
        "p3-line-validated",
        error,
        mine.dollar_unit,
        Mistake("training", TRAINING, _training(mine)[0] * mine.dollar_unit),
        title="validate the line",
        question="""
            What is the line's RMSE on hidden towns, in dollars? Here and below, use 5 folds, with
            row i of the table in fold `i % 5`.
        """,
        hints=["A line is a polynomial of degree 1."],
        solution="answer = hidden_error(x, y, 1, 5) * mine.dollar_unit",
        praise=f"On towns that it has not seen, the line misses by ${error:,.0f}.",
        nudge="Keep the rows in the file's order, and take one RMSE of all the residuals.",
        points=2,
        reteach="k-fold",
    )


@in_project(3)
def errors(mine: ThirdFranchise) -> Values:
    return Values(
        "p3-errors",
        title="validate every degree",
        question="""
            Make a list called `errors` of the RMSE on hidden towns for each degree from 1 to 9, in
            the table's units.
        """,
        hints=["`range(1, 10)` gives those degrees."],
        variable="errors",
        answer=_scores(mine),
        solution="""
            errors = [hidden_error(x, y, degree, 5) for degree in range(1, 10)]
            for degree, error in enumerate(errors, 1):
                print(f"Degree {degree}: {error:.3g}")
        """,
        praise="A stiff curve misses the real bends, and a free one follows luck.",
        nudge="Keep the rows in the file's order.",
        mistakes=[
            Mistake(
                "training",
                "These are errors on the towns that each curve was fitted to, which can only fall.",
                _training(mine),
            ),
            Mistake(
                "dollars",
                "These are in dollars. Keep the table's units.",
                _scores(mine) * mine.dollar_unit,
            ),
        ],
        points=3,
        reteach="k-fold",
    )


@in_project(3)
def degree(mine: ThirdFranchise) -> Choice:
    best, letters = int(_scores(mine).argmin()), "abcdefghi"
    whys = ["That curve is too stiff to follow your towns."] * best
    whys += ["It has the lowest error on hidden towns."]
    whys += ["It fits your own towns better, but some of its bends are luck."] * DEGREES
    return Choice(
        "p3-degree",
        title="choose",
        question="Which degree should you use for new towns?",
        hints=["Which error speaks for towns that the curve has not seen?"],
        options={letter: (f"Degree {k + 1}", whys[k]) for k, letter in enumerate(letters)},
        answer=letters[best],
        points=2,
        reteach="choose-the-degree",
    )


@in_project(3)
def unseen(mine: ThirdFranchise) -> Forecast:
    every, best = curves(mine._x, mine._y, mine.unseen), int(_scores(mine).argmin())
    error = rmse(every[best], mine._hidden) * mine.dollar_unit
    return Forecast(
        "p3-unseen",
        title="face the unseen towns",
        question="""
            Fit your chosen model to all your towns. Make an array called `forecast`, with its
            estimate for each population in `mine.unseen`, in the table's units. It is judged
            against those towns' real profits. Any model will do if its RMSE there is at most 8%
            above that of the degree that validation picks.
        """,
        hints=["The folds were only for choosing. The final curve learns from every town."],
        variable="forecast",
        answer=every[best],
        actual=mine._hidden,
        solution="""
            curve = np.polyfit(x, y, np.argmin(errors) + 1)
            forecast = np.polyval(curve, mine.unseen)
        """,
        explanation="""
            These towns played no part in fitting or in choosing, so their error is the one to tell
            the board. The lowest of nine validation errors tends to flatter.
        """,
        praise=f"They hold up. On those towns, the validated curve misses by ${error:,.0f}.",
        nudge="Check the model, the order of the towns and the units.",
        mistakes=[
            Mistake(
                "too-stiff", "That curve has too few bends to follow those towns.", *every[:best]
            ),
            Mistake(
                "overfitted",
                "That curve bent to your own towns' luck, which these towns do not share.",
                *every[best + 1 :],
            ),
            Mistake(
                "dollars",
                "These are in dollars. Keep the table's units.",
                every[best] * mine.dollar_unit,
            ),
        ],
        points=6,
        reteach="choose-the-degree",
    )


@in_project(3)
def estimate(mine: ThirdFranchise) -> Number:
    chosen, line = _estimates(mine)
    return _dollars(
        "p3-estimate",
        chosen[0],
        mine.dollar_unit,
        Mistake("line", "That is the straight line's estimate.", line[0]),
        Mistake("after-rent", "That is after the rent.", chosen[0] - mine.rents[0]),
        title="estimate an offer",
        question="""
            Use the degree that validation picks, fitted to all your towns. What yearly profit does
            it estimate for offer A before rent, in dollars?
        """,
        hints=["`mine.offers` is in people, and the curve takes the table's units."],
        solution="""
            estimates = np.polyval(curve, mine.offers / mine.people_unit) * mine.dollar_unit
            answer = estimates[0]
        """,
        praise=f"The curve says ${chosen[0]:,.0f}, where the line would say ${line[0]:,.0f}.",
        nudge="Check the degree, and both units.",
        points=2,
        reteach="estimate",
    )


@in_project(3)
def after_rent(mine: ThirdFranchise) -> Number:
    chosen, _ = _estimates(mine)
    left = np.sort(chosen - mine.rents)
    return _dollars(
        "p3-after-rent",
        left[-1],
        mine.dollar_unit,
        Mistake("before-rent", "That is before the rent.", *chosen),
        Mistake("not-the-best", "Another offer leaves more than that.", *left[:-1]),
        title="pay the rent",
        question="By that curve, how many dollars a year does the best offer leave after its rent?",
        hints=["`mine.rents` is in dollars, in the same order as `mine.offers`."],
        solution="""
            left = estimates - mine.rents
            for letter, amount in zip("ABC", left, strict=True):
                print(f"Offer {letter} leaves ${amount:,.0f}")
            answer = left.max()
        """,
        praise=f"The best leaves ${left[-1]:,.0f}, and the next ${left[-2]:,.0f}.",
        nudge="Take each offer's own rent from its estimate.",
        points=3,
        reteach="estimate",
    )


@in_project(3)
def decision(mine: ThirdFranchise) -> Choice:
    best, by_line = ((each - mine.rents).argmax() for each in _estimates(mine))
    whys = ["Another offer leaves more once the rents are paid."] * 3
    whys[by_line] = "A straight line would choose it, but the validated curve does not."
    whys[best] = "By the validated curve, it leaves the most after rent."
    return Choice(
        "p3-decision",
        title="decide",
        question="You want the most profit after rent. Which offer do you take?",
        hints=["Compare what each offer leaves."],
        options={k: (f"Offer {k.upper()}", why) for k, why in zip("abc", whys, strict=True)},
        answer="abc"[best],
        points=3,
        reteach="estimate",
    )


EXERCISES = [load, scatter, line_error, k_fold, line_validated, errors, degree, unseen]
EXERCISES += [estimate, after_rent, decision]
