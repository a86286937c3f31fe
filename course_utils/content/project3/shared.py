"""The errors and predictions of each degree, which several of project 3's questions use."""

from functools import lru_cache
from typing import Any

from course_utils.content.franchise_questions import TABLE_UNITS
from course_utils.content.franchises.project3 import (
    ThirdFranchise,
    ThirdTruth,
    curves,
    fold_numbers,
    held_out,
    rmse,
)
from course_utils.exercises.answers import Number
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array

CLOSE = 0.005  # Two digits could not tell a validation error from a training one.


@lru_cache(maxsize=8)
def validation_predictions(truth: ThirdTruth) -> Array:
    """Return each degree's prediction for each town, made with that town's fold held out."""
    return held_out(truth.x, truth.y, fold_numbers(len(truth.y)))


def validation_errors(truth: ThirdTruth) -> Array:
    """Return each degree's cross-validated RMSE."""
    return rmse(validation_predictions(truth), truth.y)


@lru_cache(maxsize=8)
def training_errors(truth: ThirdTruth) -> Array:
    """Return each degree's RMSE on the towns that it was fitted to."""
    return rmse(curves(truth.x, truth.y, truth.x), truth.y)


@lru_cache(maxsize=8)
def offer_predictions(mine: ThirdFranchise, truth: ThirdTruth) -> tuple[Array, Array]:
    """Return the offers' profits before rent in dollars: by the chosen curve, and by the line."""
    every = curves(truth.x, truth.y, mine.offers / mine.people_unit) * mine.dollar_unit
    return every[truth.degree - 1], every[0]


def in_dollars(name: str, answer: float, unit: int, *mistakes: Mistake, **words: Any) -> Number:
    """Ask for an amount in dollars, with the two mistakes of units before its own `mistakes`."""
    table_units = Mistake("table-units", TABLE_UNITS, answer / unit)
    wrong_unit = Mistake(
        "wrong-unit",
        "That is ten times too large or too small. Check the unit of your profit column.",
        answer * 10,
        answer / 10,
    )
    return Number(
        name,
        answer=answer,
        within=CLOSE * abs(answer),
        mistakes=[table_units, wrong_unit, *mistakes],
        **words,
    )
