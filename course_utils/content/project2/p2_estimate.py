"""Project 2's exercise "p2-estimate": predict the profit of an offer."""

import numpy as np

from course_utils.content.franchise_questions import other_offer
from course_utils.content.franchises import after_the_choice
from course_utils.content.franchises.project2 import SecondFranchise, SecondTruth
from course_utils.content.project2.shared import (
    CONVERT,
    DIGITS,
    PREDICTION,
    ThreeDigits,
    misrepaired,
    offer_intervals,
    unconverted,
)
from course_utils.exercises.record import Mistake


def make_exercise(mine: SecondFranchise, truth: SecondTruth) -> ThreeDigits:
    fit = truth.repaired
    answer = offer_intervals(mine, fit)[PREDICTION, 0]
    unlogged = []
    if fit.log_x:
        value = fit.intercept + fit.slope * (mine.offers[0] / mine.people_unit)
        profit = np.exp(value) if fit.log_y else value
        unlogged.append(profit * mine.dollar_unit)
    return ThreeDigits(
        "p2-estimate",
        title="predict the profit of an offer",
        question="""
            What yearly profit does the line on `repaired` predict for offer A, in dollars, before
            rent? The offer's population is given in people.
        """,
        hints=[
            "Put the offer into the table's units. If you took logs of the populations, take its "
            "log too.",
            "If you took logs of the profits, the prediction is a log. `np.exp` undoes that.",
        ],
        answer=answer,
        solution="""
            def in_dollars(values):
                if diagnosis == "b":
                    values = np.exp(values)
                return values * mine.dollar_unit


            new_x = mine.offers / mine.people_unit
            if diagnosis in ("a", "b"):
                new_x = np.log(new_x)
            predictions = in_dollars(intercept + slope * new_x)
            answer = predictions[0]
        """,
        praise=f"For {mine.offers[0]:,.0f} people the line predicts ${answer:,.0f} a year.",
        explanation="""
            Transform a new town in the same way as the table. If you transformed the profits,
            reverse that for the prediction. As in chapter 8, `np.exp` then gives about the median
            profit, which is a little below the mean.
        """,
        nudge=f"{CONVERT} {DIGITS}",
        mistakes=[
            *misrepaired(truth, lambda other: offer_intervals(mine, other)[PREDICTION, 0]),
            *unconverted(mine, truth, answer),
            other_offer(offer_intervals(mine, fit)[PREDICTION]),
            Mistake(
                "input-not-logged",
                "That is the line's prediction when its feature is the population itself. This "
                "line was fitted to the logs of the populations, so its feature is a log.",
                *unlogged,
            ),
            Mistake(
                "after-rent",
                "That is the prediction after rent. The question asks for it before rent.",
                answer - mine.rents[0],
            ),
        ],
        points=2,
        reteach="repair-engel",
        builds_on=["p2-diagnosis", "p2-repair"],
    )


EXERCISE = after_the_choice(2, make_exercise)
