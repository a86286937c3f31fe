"""Project 2's exercise "p2-estimate": estimate an offer."""

import numpy as np

from course_utils.content.franchise_questions import other_offer
from course_utils.content.franchises import after_the_choice
from course_utils.content.franchises.project2 import SecondFranchise, SecondTruth
from course_utils.content.project2.shared import (
    CONVERT,
    DIGITS,
    ESTIMATE,
    ThreeDigits,
    misrepaired,
    offer_ranges,
    unconverted,
)
from course_utils.exercises.record import Mistake


def make_exercise(mine: SecondFranchise, truth: SecondTruth) -> ThreeDigits:
    fit = truth.repaired
    answer = offer_ranges(mine, fit)[ESTIMATE, 0]
    unlogged = []
    if fit.log_x:
        height = fit.intercept + fit.slope * (mine.offers[0] / mine.people_unit)
        profit = np.exp(height) if fit.log_y else height
        unlogged.append(profit * mine.dollar_unit)
    return ThreeDigits(
        "p2-estimate",
        title="estimate an offer",
        question="""
            What yearly profit does the line on `repaired` estimate for offer A, in dollars, before
            rent? Its population is in people.
        """,
        hints=[
            "Put the offer into the table's units. If you took logs of the populations, take its "
            "log too.",
            "If you took logs of the profits, the estimate is a log. `np.exp` undoes that.",
        ],
        answer=answer,
        solution="""
            def in_dollars(heights):
                return (np.exp(heights) if diagnosis == "b" else heights) * mine.dollar_unit


            sizes = mine.offers / mine.people_unit
            inputs = np.log(sizes) if diagnosis in ("a", "b") else sizes
            estimates = in_dollars(intercept + slope * inputs)
            answer = estimates[0]
        """,
        praise=f"For {mine.offers[0]:,.0f} people the line estimates ${answer:,.0f} a year.",
        explanation="Treat a new town as you treated the table, and undo that for its estimate.",
        nudge=f"{CONVERT} {DIGITS}",
        mistakes=[
            *misrepaired(truth, lambda other: offer_ranges(mine, other)[ESTIMATE, 0]),
            *unconverted(mine, truth, answer),
            other_offer(offer_ranges(mine, fit)[ESTIMATE]),
            Mistake(
                "input-not-logged",
                "That is the line's estimate when its input is the population itself. This line "
                "was fitted to the logs of the populations, so its input is a log.",
                *unlogged,
            ),
            Mistake(
                "after-rent",
                "That is the estimate after rent. The question asks for it before rent.",
                answer - mine.rents[0],
            ),
        ],
        points=2,
        reteach="repair-engel",
        builds_on=["p2-diagnosis", "p2-repair"],
    )


EXERCISE = after_the_choice(2, make_exercise)
