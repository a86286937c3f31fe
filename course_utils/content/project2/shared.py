"""The tolerance, the ranges and the mistakes that several of project 2's questions use."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from course_utils.content.franchise_questions import TABLE_UNITS
from course_utils.content.franchises.portable import Fit
from course_utils.content.franchises.project2 import SecondFranchise, SecondTruth
from course_utils.content.franchises.project2_repairs import FUNNEL, SOUND
from course_utils.content.labels import POPULATION_LABEL, RESIDUAL_LABEL
from course_utils.content.residual_plots import FLIPPED
from course_utils.exercises.answers import Number
from course_utils.exercises.marks import Dots
from course_utils.exercises.numerals import numbers
from course_utils.exercises.record import Mistake, Verdict
from course_utils.maths.inputs import Array

TOLERANCE = 0.005
LABELS = {"x": POPULATION_LABEL, "y": RESIDUAL_LABEL}
DIGITS = "Keep at least three digits."


def misrepaired(truth: SecondTruth, working: Callable[[Fit], Any]) -> list[Mistake]:
    """Name what some right working gives after no repair, and after each wrong one."""
    signs = {key: working(fit) for key, fit in truth.fits.items() if key != truth.diagnosis}
    return [
        Mistake(
            "no-repair",
            "That comes from the table as it was typed. Look at your first residual plot again, "
            "make the repair that it calls for, and work from `repaired`.",
            *(sign for key, sign in signs.items() if key == SOUND),
        ),
        Mistake(
            "wrong-repair",
            "That comes from a repair for a fault that your table does not have. Look at your "
            "first residual plot again, and at the list of repairs.",
            *(sign for key, sign in signs.items() if key != SOUND),
        ),
    ]


@dataclass(frozen=True, eq=False, kw_only=True)
class ThreeDigits(Number):
    """Give a number to three digits, since two could hide the difference between two repairs."""

    def judge(self, given: Any) -> Verdict:
        values = numbers(given)
        # Sized by the given value, so that a mistake far larger than the answer may be rounded too.
        size = abs(values.item()) if values is not None and values.size == 1 else 0
        within = TOLERANCE * max(abs(self.answer), size if np.isfinite(size) else 0)
        return Number.judge(replace(self, within=within), given)


def residual_dots(fit: Fit) -> Dots:
    return Dots(fit.x, fit.residuals)


def misdrawn(fit: Fit) -> list[Mistake]:
    return [
        Mistake("flipped", FLIPPED, Dots(fit.x, -fit.residuals)),
        Mistake(
            "not-residuals",
            "Those heights are the profit column, or the line's estimates of it. Plot the "
            "difference between the two.",
            Dots(fit.x, fit.y),
            Dots(fit.x, fit.y + fit.residuals),
        ),
    ]


ESTIMATE, LOW, HIGH = range(3)
CONVERT = f"Treat the offer as you treated the table, and then work back to dollars. {DIGITS}"


def offer_ranges(
    mine: SecondFranchise, truth: SecondTruth, fit: Fit | None = None, luck: int = 1
) -> Array:
    """Return the offers' estimates, low ends and high ends, in dollars before rent."""
    fit = fit or truth.repaired
    return fit.at(mine.offers / mine.people_unit, luck=luck) * mine.dollar_unit


def unconverted(mine: SecondFranchise, truth: SecondTruth, dollars: float) -> list[Mistake]:
    """Name the ways to stop short of dollars."""
    units = dollars / mine.dollar_unit
    logs = [np.log(units)] if truth.diagnosis == FUNNEL else []
    return [
        Mistake("table-units", TABLE_UNITS, units),
        Mistake(
            "still-a-log",
            "Your line gives the log of a profit. Undo that with np.exp, and only then multiply by "
            "the dollar unit.",
            *logs,
            *(each * mine.dollar_unit for each in logs),
        ),
    ]
