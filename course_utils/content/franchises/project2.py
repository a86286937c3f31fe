"""Project 2's franchise: towns with one clear problem or none, and three offers with rents."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from course_utils.content.franchises import Truth
from course_utils.content.franchises.draws import Draws
from course_utils.content.franchises.portable import Fit, exp, log, mean, rms
from course_utils.content.franchises.project2_repairs import (
    DIAGNOSES,
    HETEROSCEDASTIC,
    NON_LINEAR,
    SOUND,
    TYPO,
    repairs,
)
from course_utils.content.franchises.towns import Towns
from course_utils.maths.inputs import Array

KINDS = ("dumpling houses", "crêperies", "burger bars", "falafel shops", "sushi bars", "tea rooms")
UNITS = ((1_000, 1_000), (1_000, 10_000), (10_000, 1_000))  # People, and dollars.
APART = 0.012  # A mistaken answer is wrong by at least this share: more than twice the tolerance.


@dataclass(frozen=True, eq=False, repr=False)
class SecondTruth(Truth):
    """What is wrong with the towns' line, and the line that each repair would give."""

    diagnosis: str
    fits: dict[str, Fit]
    choice = "diagnosis"

    @property
    def repaired(self) -> Fit:
        """The line after the repair that goes with the diagnosis."""
        return self.fits[self.diagnosis]

    def alternatives(self) -> list[Self]:
        return [replace(self, diagnosis=each) for each in DIAGNOSES]


@dataclass(frozen=True, eq=False, repr=False)
class SecondFranchise(Towns):
    """Towns whose table may have a problem."""

    def brief(self) -> str:
        return f"{super().brief()}\n\nThe table is last year's, and was typed in by hand."


def _profits(draws: Draws, diagnosis: str, sizes: Array) -> Array:
    """Draw true profits. They and the sizes are multiples of a typical town's."""
    noise = draws.bell(len(sizes))
    if diagnosis == NON_LINEAR:
        return 1 + draws.between(0.3, 0.38) * log(sizes) + draws.between(0.03, 0.045) * noise
    if diagnosis == HETEROSCEDASTIC:
        return exp(draws.between(0.85, 0.95) * log(sizes) + draws.between(0.17, 0.23) * noise)
    return 1 + draws.between(0.5, 0.7) * (sizes - 1) + draws.between(0.07, 0.13) * noise


def _shape(fit: Fit) -> tuple[float, float, Array]:
    """Measure a residual plot as a reader would see it.

    Return the share of its squared error that a parabola removes, the spread of its right third
    over that of its left third, and the sizes of its residuals in RMSEs, largest first.
    """
    curve = Fit(fit.x, fit.dx * fit.dx).errors
    along, rmse = mean(curve * fit.errors) / rms(curve), rms(fit.errors)
    in_order, third = fit.errors[np.argsort(fit.x, kind="stable")], len(curve) // 3
    widening = rms(in_order[-third:]) / rms(in_order[:third])
    return along * along / (rmse * rmse), widening, np.sort(abs(in_order))[::-1] / rmse


def _shows(fit: Fit, diagnosis: str) -> bool:
    """Say whether a residual plot is an unmistakable case of a diagnosis."""
    curvature, widening, largest = _shape(fit)
    if diagnosis == NON_LINEAR:
        return curvature > 0.55
    if diagnosis == HETEROSCEDASTIC:
        return widening > 3.5 and curvature < 0.04 and largest[0] < 1.5 * largest[2]
    if diagnosis == TYPO:
        return largest[0] > 8 * largest[1]
    return curvature < 0.03 and 0.75 < widening < 1.33 and largest[0] < 2.8


def _repairs_differ(figures: dict[str, Array], diagnosis: str) -> Array:
    """Say of each figure whether every wrong repair gives one that is clearly different."""
    right = figures[diagnosis]
    gaps = [abs(wrong - right) for key, wrong in figures.items() if key != diagnosis]
    return np.asarray(np.min(gaps, axis=0) > APART * abs(right))


def _towns(draws: Draws, diagnosis: str, typical: float, level: float) -> dict[str, Fit]:
    """Draw a table until its diagnosis is clear, and return its repairs."""
    while True:
        m = draws.pick(range(60, 76))  # With this many towns, Student's t is 2 to within 0.4%.
        places = (np.array(draws.order(m)) + draws.even(0, 1, m)) / m
        sizes = 0.12 + places * (1 + 1.2 * places)
        x = np.round(typical * sizes, 3)
        y = np.round(level * _profits(draws, diagnosis, sizes), 3)
        if (
            diagnosis == TYPO
        ):  # A town of middle size, so that it lifts the line without tilting it.
            row = abs(places - draws.between(0.4, 0.7)).argmin()
            y[row] = np.round(10 * y[row], 3)
        # With no profit below zero, even a wrong repair can be made.
        if y.min() <= 0 or not _shows(Fit(x, y), diagnosis):
            continue
        fits = repairs(x, y)
        held_out = {key: np.array(fit.leave_one_out()) for key, fit in fits.items()}
        training_is_lower = rms(fits[diagnosis].errors) < (1 - APART) * held_out[diagnosis]
        if (
            training_is_lower
            and _repairs_differ(held_out, diagnosis)
            and _shows(fits[diagnosis], SOUND)
        ):
            return fits


def _rents(draws: Draws, fit: Fit, sizes: Array, best: int) -> Array:
    """Draw rents that put one offer well ahead, both in its prediction and at its low end."""
    predictions, lows, _ = fit.at(sizes)
    drops = predictions - lows
    # The gap between two predictions is as uncertain as the slope. Allow five standard errors.
    uncertainty = 5 * fit.s / np.sqrt(fit.spread) / fit.slope * abs(predictions - predictions[best])
    most = draws.between(0.2, 0.5) * predictions.min()
    behind = most * draws.even(0.2, 0.3, 3) + np.maximum(uncertainty, drops[best] - drops)
    return np.asarray(predictions - most + np.where(np.arange(3) == best, 0, behind))


def draw(draws: Draws, student: str, class_code: str) -> SecondFranchise:
    """Draw a franchise with one diagnosis and one decision, where no wrong repair passes."""
    kind, diagnosis, best = draws.pick(KINDS), draws.pick(DIAGNOSES), draws.pick(range(3))
    order, (people_unit, dollar_unit) = draws.order(3), draws.pick(UNITS)
    typical = draws.between(40_000, 140_000)
    level = 50_000 * float(exp(draws.even(0, 2, 1))[0]) / dollar_unit
    while True:
        fits = _towns(draws, diagnosis, typical / people_unit, level)
        for _ in range(4):
            shares = draws.between(0.5, 1.1) * (1 + 0.4 * np.array(order) + draws.even(0, 0.1, 3))
            offers = np.round(shares * typical / 100) * 100
            sizes = offers / people_unit
            forecasts = {key: fit.at(sizes) for key, fit in fits.items()}
            rents = np.round(_rents(draws, fits[diagnosis], sizes, best) * dollar_unit / 100) * 100
            asked = {
                key: np.array([predictions[0], lows[0], max(predictions - rents / dollar_unit)])
                for key, (predictions, lows, _) in forecasts.items()
            }
            if _repairs_differ(asked, diagnosis).all():
                truth = SecondTruth(fits[SOUND].x, fits[SOUND].y, diagnosis, fits)
                return SecondFranchise(
                    student, class_code, kind, people_unit, dollar_unit, offers, rents, _truth=truth
                )
