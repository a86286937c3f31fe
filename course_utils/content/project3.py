"""Project 3's questions: choose a degree by validation, and be judged on unseen towns."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np

from course_utils.content import chapter12_choosing, project1
from course_utils.content.franchises import after_the_choice, in_project
from course_utils.content.franchises.project3 import (
    DEGREES,
    FOLDS,
    ThirdFranchise,
    curves,
    dealt,
    held_out,
    rmse,
)
from course_utils.content.franchises.project3_forecast import (
    OVERFITTED,
    STIFF,
    Forecast,
    holds_up,
)
from course_utils.content.franchises.towns import TABLE_UNITS, which_offer
from course_utils.exercises.answers import Choice, Number
from course_utils.exercises.record import Exercise, Mistake
from course_utils.exercises.values import Values
from course_utils.maths.inputs import Array

TRAINING = "That is the error on the towns that the curve was fitted to. Hide each town first."
CLOSE = 0.005  # Two digits could not tell a validation error from a training one.


@lru_cache(maxsize=8)
def _held_out(mine: ThirdFranchise) -> Array:
    return held_out(mine._x, mine._y, dealt(len(mine._y)))


def _scores(mine: ThirdFranchise) -> Array:
    return rmse(_held_out(mine), mine._y)


def _mean_of_folds(estimates: Array, y: Array, folds: Array) -> Array:
    return np.mean([rmse(estimates[:, folds == k], y[folds == k]) for k in range(FOLDS)], axis=0)


@lru_cache(maxsize=8)
def _training(mine: ThirdFranchise) -> Array:
    return rmse(curves(mine._x, mine._y, mine._x), mine._y)


@lru_cache(maxsize=8)
def _estimates(mine: ThirdFranchise) -> tuple[Array, Array]:
    """Return the offers' profits before rent in dollars: by the chosen curve, and by the line."""
    every = curves(mine._x, mine._y, mine.offers / mine.people_unit) * mine.dollar_unit
    return every[mine._degree - 1], every[0]


def _dollars(name: str, answer: float, unit: int, *mistakes: Mistake, **words: Any) -> Number:
    units = Mistake("table-units", TABLE_UNITS, answer / unit)
    said = "That is ten times too large or too small. Look up the unit of your profit column."
    slips = [units, Mistake("wrong-unit", said, answer * 10, answer / 10), *mistakes]
    return Number(name, answer=answer, within=CLOSE * abs(answer), mistakes=slips, **words)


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


@in_project(3)
def free_error(mine: ThirdFranchise) -> Number:
    line, *_, error = _training(mine) * mine.dollar_unit
    return _dollars(
        "p3-free-error",
        error,
        mine.dollar_unit,
        Mistake("line", "That is the straight line's RMSE. Change the degree.", line),
        title="fit a free curve",
        question="""
            Fit the best polynomial of degree 9 to all your towns. What is its RMSE on them, in
            dollars?
        """,
        hints=["Only the degree changes. With scikit-learn, standardise before taking the powers."],
        solution="""
            residuals = np.polyval(np.polyfit(x, y, 9), x) - y
            answer = np.sqrt(np.mean(residuals**2)) * mine.dollar_unit
        """,
        praise=f"It misses by ${error:,.0f}, to the line's ${line:,.0f}. A lower error on its own "
        "towns was certain, so that is no reason to trust it.",
        nudge="Fit and score on the same towns. With scikit-learn, standardise before the powers.",
        points=2,
        reteach="recall-typical-miss",
    )


(_K_FOLD,) = (each for each in chapter12_choosing.EXERCISES if each.name == "k-fold")
k_fold = replace(
    _K_FOLD,
    name="p3-k-fold",
    question=_K_FOLD.question.replace("my_k_fold", "hidden_error"),
    solution=_K_FOLD.solution.replace("my_k_fold", "hidden_error"),
    points=3,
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
            row i of the table in fold `i % 5`, counting from 0. Take one RMSE of all the residuals,
            and not the mean of five.
        """,
        hints=["A line is a polynomial of degree 1."],
        solution="answer = hidden_error(x, y, 1, 5) * mine.dollar_unit",
        praise=f"On towns that it has not seen, the line misses by ${error:,.0f}.",
        nudge="Keep the rows in the file's order, and take one RMSE of all the residuals.",
        points=2,
        reteach="k-fold",
        builds_on=["p3-k-fold"],
    )


@in_project(3)
def errors(mine: ThirdFranchise) -> Values:
    y, folds = mine._y, dealt(len(mine._y))
    blocks = np.sort(folds)  # As scikit-learn cuts them.
    by_blocks = held_out(mine._x, y, blocks)
    return Values(
        "p3-errors",
        title="validate every degree",
        question="""
            Make a list called `errors` of the RMSE on hidden towns for each degree from 1 to 9, in
            the table's units.
        """,
        hints=[
            "`range(1, 10)` gives those degrees.",
            "With scikit-learn, standardise before taking the powers. `cross_val_predict` gives "
            "each row's estimate, and `cv=PredefinedSplit(np.arange(len(y)) % 5)` deals the folds. "
            "Both are in `sklearn.model_selection`.",
        ],
        variable="errors",
        answer=_scores(mine),
        solution="""
            errors = [hidden_error(x, y, degree, 5) for degree in range(1, 10)]
            for degree, error in enumerate(errors, 1):
                print(f"Degree {degree}: {error:.3g}")
        """,
        praise="A stiff curve misses the real bends, and a free one follows luck.",
        nudge="Start at degree 1, and keep the rows in the file's order. With scikit-learn, "
        "standardise before taking the powers, or the highest degrees go astray.",
        mistakes=[
            Mistake(
                "training",
                "These are errors on the towns that each curve was fitted to, which can only fall.",
                _training(mine),
            ),
            Mistake(
                "mean-of-folds",
                "Each is the mean of five RMSEs. Take one RMSE of all the residuals.",
                _mean_of_folds(_held_out(mine), y, folds),
            ),
            Mistake(
                "blocks",
                "These folds are five blocks of rows, as cv=5 cuts them. Put row i in fold i % 5.",
                rmse(by_blocks, y),
                _mean_of_folds(by_blocks, y, blocks),
            ),
            Mistake(
                "dollars",
                "These are in dollars. Keep the table's units.",
                _scores(mine) * mine.dollar_unit,
            ),
        ],
        points=3,
        reteach="k-fold",
        builds_on=["p3-k-fold"],
    )


@in_project(3)
def degree(mine: ThirdFranchise) -> Choice:
    best, letters = mine._degree - 1, "abcdefghi"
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
        builds_on=["p3-errors"],
    )


@after_the_choice(3)
def unseen(mine: ThirdFranchise) -> Forecast:
    every, best = curves(mine._x, mine._y, mine.unseen), mine._degree - 1
    error = rmse(every[best], mine._hidden) * mine.dollar_unit
    too_free = [each for each in every[best + 1 :] if not holds_up(each, every[best], mine)]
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
        mine=mine,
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
            Mistake("too-stiff", STIFF, *every[:best]),
            Mistake("overfitted", OVERFITTED, *too_free),
            Mistake(
                "converted-twice",
                "`mine.unseen` is already in the table's units. Give it to the curve as it is.",
                curves(mine._x, mine._y, mine.unseen / mine.people_unit)[best],
            ),
            Mistake(
                "dollars",
                "These are in dollars. Keep the table's units.",
                every[best] * mine.dollar_unit,
            ),
        ],
        points=6,
        reteach="choose-the-degree",
        builds_on=["p3-degree"],
    )


@after_the_choice(3)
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
        builds_on=["p3-degree"],
    )


@after_the_choice(3)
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
        points=2,
        reteach="estimate",
        builds_on=["p3-degree", "p3-estimate"],
    )


@in_project(3)
def decision(mine: ThirdFranchise) -> Choice:
    left, by_line = (each - mine.rents for each in _estimates(mine))
    return which_offer(
        "p3-decision",
        left,
        title="decide",
        question="You want the most profit after rent. Which offer do you take?",
        hints=["Compare what each offer leaves."],
        best="By the validated curve, it leaves the most after rent.",
        tempting={
            by_line.argmax(): "A straight line would choose it, but the validated curve does not."
        },
        reteach="estimate",
        builds_on=["p3-after-rent"],
    )


EXERCISES = [load, scatter, line_error, free_error, k_fold, line_validated, errors, degree]
EXERCISES += [unseen, estimate, after_rent, decision]
