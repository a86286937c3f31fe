"""Project 3's franchise: a few towns near a curve, a test set of many more, and three offers."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from course_utils.content.franchises import Truth
from course_utils.content.franchises.draws import Draws
from course_utils.content.franchises.portable import polynomials, rms
from course_utils.content.franchises.towns import KINDS, Towns
from course_utils.maths.inputs import Array

DEGREES, FOLDS, UNSEEN = 9, 5, 200
ALLOWANCE = 1.08  # Predictions pass if their test RMSE is at most this times the chosen curve's.
UNITS = ((1_000, 10_000), (10_000, 1_000), (100_000, 1_000), (100_000, 10_000))


@dataclass(frozen=True, eq=False, repr=False)
class ThirdTruth(Truth):
    """The profits of the test towns, and the degree that validates best."""

    hidden: Array
    degree: int
    choice = "degree"

    def alternatives(self) -> list[Self]:
        return [replace(self, degree=each) for each in range(1, DEGREES + 1)]


@dataclass(frozen=True, eq=False, repr=False)
class ThirdFranchise(Towns):
    """Towns, and others of which the learner knows only the populations."""

    _unseen: Array

    @property
    def unseen(self) -> Array:
        """The populations of the test towns, in the table's units."""
        return self._unseen.copy()

    def brief(self) -> str:
        return (
            f"{super().brief()}\n\nHead office keeps a test set of {UNSEEN} more towns. You know "
            "only their populations,\nin the table's units (mine.unseen)."
        )


def curves(x: Array, y: Array, new: Array) -> Array:
    """Return a row of predictions at `new` for the best polynomial of each degree, from 1 up."""
    return polynomials(x, y, new, DEGREES)


def rmse(estimates: Array, y: Array) -> Array:
    """Return the RMSE of a row of predictions, or of each of several."""
    return np.apply_along_axis(rms, -1, estimates - y)


def held_out(x: Array, y: Array, folds: Array) -> Array:
    """Return each degree's prediction for each row, made with that row's fold held out."""
    estimates = np.empty((DEGREES, len(y)))
    for fold in range(FOLDS):
        hidden = folds == fold
        estimates[:, hidden] = curves(x[~hidden], y[~hidden], x[hidden])
    return estimates


def fold_numbers(m: int) -> Array:
    """Return the fold of each of m rows: row i is in fold i % 5."""
    return np.arange(m, dtype=float) % FOLDS


def _validation_is_clear(x: Array, y: Array, degree: int) -> bool:
    """Say whether validation plainly picks a degree, and no mistake gives the line's errors."""
    scores = rmse(held_out(x, y, fold_numbers(len(y))), y)
    if np.any(np.delete(scores, degree - 1) <= 1.03 * scores[degree - 1]):
        return False
    training = rmse(curves(x, y, x)[0], y)
    return bool(abs(training - 1) > 0.01 and scores[0] > 1.01 * training)  # 1 is its own root.


def _chebyshev(places: Array, degree: int) -> Array:
    """Return Chebyshev's polynomial, which swings between −1 and 1 as `places` does."""
    before, now = np.ones(len(places)), places
    for _ in range(degree - 1):
        before, now = now, 2 * places * now - before
    return now


def draw(draws: Draws, student: str, class_code: str) -> ThirdFranchise:
    """Draw a franchise on which validation clearly picks one degree, and that degree one offer."""
    kind, best, degree = draws.pick(KINDS), draws.pick(range(3)), draws.pick((2, 3, 4))
    people_unit, dollar_unit = draws.pick(UNITS)
    while True:
        m, middle = draws.pick(range(30, 46)), draws.between(60_000, 200_000) / people_unit
        ends = [-1.0, 1.0]
        known = np.append(ends, draws.even(-1, 1, m - 2))[draws.order(m)]
        on_offer = np.array([-0.6, -0.05, 0.5])[draws.order(3)] + draws.even(0, 0.15, 3)
        places = np.concatenate([known, draws.even(-1, 1, UNSEEN), on_offer])
        swing = draws.between(0.2, 0.3) * (-1 if degree == 2 else draws.pick((-1, 1)))
        shape = 1 + draws.between(0.2, 0.4) * places + swing * _chebyshev(places, degree)
        level, noise = draws.between(60_000, 250_000) / dollar_unit, draws.between(0.07, 0.11)
        sizes = np.round(middle * (1 + 0.8 * places), 3)
        profits = np.round(level * (shape + noise * draws.bell(len(places))), 3)
        x, y, unseen, hidden = sizes[:m], profits[:m], sizes[m:-3], profits[m:-3]
        offers = np.round(sizes[-3:] * people_unit / 100) * 100

        fitted = curves(x, y, np.append(unseen, offers / people_unit))
        errors, estimates = rmse(fitted[:, :-3], hidden), fitted[:, -3:]
        chosen = estimates[degree - 1]
        kept = np.where(np.arange(3) == best, 1, draws.even(0.5, 0.7, 3))
        rents = np.round((chosen - kept * 0.7 * chosen.min()) * dollar_unit / 100) * 100

        # Underfitting and overfitting both fail, and no sensible degree changes the decision.
        best_of_others = min(*errors[: degree - 1], errors[-1])
        others_fail = best_of_others > 1.05 * ALLOWANCE * errors[degree - 1]
        sensible = np.vstack([estimates[degree - 1 : degree + 2], level * shape[-3:]])
        agreed = np.all((sensible - rents / dollar_unit).argmax(axis=1) == best)
        bends = np.abs(estimates[0] / chosen - 1).min() > 0.03
        if others_fail and agreed and bends and _validation_is_clear(x, y, degree):
            break
    truth = ThirdTruth(x, y, hidden, degree)
    return ThirdFranchise(
        student, class_code, kind, people_unit, dollar_unit, offers, rents, unseen, _truth=truth
    )
