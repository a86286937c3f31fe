"""The tolerance, the intervals and the mistakes that several of project 2's questions use."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from course_utils.content.franchise_questions import TABLE_UNITS
from course_utils.content.franchises.portable import Fit
from course_utils.content.franchises.project2 import SecondFranchise, SecondTruth
from course_utils.content.franchises.project2_repairs import HETEROSCEDASTIC, SOUND
from course_utils.content.labels import POPULATION_LABEL, RESIDUAL_LABEL
from course_utils.content.residual_plots import residual_points
from course_utils.exercises.answers import Number
from course_utils.exercises.numerals import numbers
from course_utils.exercises.plot_marks import Dots, Either
from course_utils.exercises.record import Mistake, Verdict
from course_utils.maths.inputs import Array

TOLERANCE = 0.005
LABELS = {"x": POPULATION_LABEL, "y": RESIDUAL_LABEL}
DIGITS = "Keep at least three digits."
PREDICTION, LOW, HIGH = 0, 1, 2  # The rows of `offer_intervals`.
CONVERT = (
    "The line's feature is an offer's population divided by `mine.people_unit`, or the log of "
    "that if `repaired` has logs of the populations. Its prediction is intercept + slope × "
    "feature. If that is a log, np.exp undoes it. Then multiply by `mine.dollar_unit`."
)


def misrepaired(truth: SecondTruth, working: Callable[[Fit], Any]) -> list[Mistake]:
    """Name what some right working gives after no repair, and after each wrong one."""
    unrepaired, wrongly_repaired = [], []
    for diagnosis, fit in truth.fits.items():
        if diagnosis == truth.diagnosis:
            continue
        if diagnosis == SOUND:
            unrepaired.append(working(fit))
        else:
            wrongly_repaired.append(working(fit))
    return [
        Mistake(
            "no-repair",
            "That matches the table as it was typed, with no repair. The first residual plot "
            "shows a problem, and this question is about the table after its repair.",
            *unrepaired,
        ),
        Mistake(
            "wrong-repair",
            "That matches the repair for a problem that your table does not have. The first "
            "residual plot shows which repair it needs, if any.",
            *wrongly_repaired,
        ),
    ]


@dataclass(frozen=True, eq=False, kw_only=True)
class ThreeDigits(Number):
    """Give a number to three digits, since two could hide the difference between two repairs."""

    def judge(self, given: Any) -> Verdict:
        values = numbers(given)
        size = abs(self.answer)
        # A mistake that is far larger than the answer may be rounded to three digits too.
        if values is not None and values.size == 1 and np.isfinite(values.item()):
            size = max(size, abs(values.item()))
        return Number.judge(replace(self, within=TOLERANCE * size), given)


def residual_plot_of(fit: Fit) -> Either:
    return residual_points(fit.x, -fit.errors)


def misdrawn(fit: Fit) -> list[Mistake]:
    """Name the wrong heights that a residual plot of the right line may have."""
    return [
        Mistake(
            "not-residuals",
            "Those heights are the profit column, or the line's predictions of it. A residual is "
            "the profit minus its prediction.",
            Dots(fit.x, fit.y),
            Dots(fit.x, fit.y + fit.errors),
        ),
    ]


def offer_intervals(mine: SecondFranchise, fit: Fit, *, with_noise: bool = True) -> Array:
    """Return the offers' predictions, low ends and high ends, in dollars before rent."""
    return fit.at(mine.offers / mine.people_unit, with_noise=with_noise) * mine.dollar_unit


def unconverted(mine: SecondFranchise, truth: SecondTruth, dollars: float) -> list[Mistake]:
    """Name the answers that are not fully converted to dollars."""
    units = dollars / mine.dollar_unit
    logs = []
    if truth.diagnosis == HETEROSCEDASTIC:
        logs = [np.log(units), np.log(units) * mine.dollar_unit]
    return [
        Mistake("table-units", TABLE_UNITS, units),
        Mistake(
            "still-a-log",
            "That is the log of the profit in the table's units, or that log times the dollar "
            "unit. np.exp turns the log into a profit, and only a profit converts to dollars.",
            *logs,
        ),
    ]
