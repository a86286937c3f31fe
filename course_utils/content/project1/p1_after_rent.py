"""Project 1's exercise "p1-after-rent": pay the rent."""

import numpy as np

from course_utils.content.franchise_questions import TABLE_UNITS
from course_utils.content.franchises import Truth, in_project
from course_utils.content.franchises.project1 import FirstFranchise
from course_utils.content.project1.shared import (
    NO_INTERCEPT,
    UNFINISHED,
    best_theta,
    offer_predictions,
)
from course_utils.exercises.answers import Number
from course_utils.exercises.record import Mistake


def make_exercise(mine: FirstFranchise, truth: Truth) -> Number:
    theta, unit = best_theta(truth), mine.dollar_unit
    predictions = offer_predictions(mine, theta)
    *others, answer = np.sort(predictions - mine.rents)
    return Number(
        "p1-after-rent",
        title="pay the rent",
        question="""
            Predict the profit of all three offers, and subtract each one's rent. What is the
            highest yearly profit after rent, in dollars?
        """,
        hints=["The rents are in dollars, so convert the predictions to dollars first."],
        answer=answer,
        solution="""
            left = estimates - mine.rents
            for i, letter in enumerate(["A", "B", "C"]):
                print(f"Offer {letter}: ${estimates[i]:,.0f} before rent, ${left[i]:,.0f} after")
            answer = left.max()
        """,
        praise=f"The best offer has a predicted profit of ${answer:,.0f} a year after rent.",
        nudge="From each offer's prediction in dollars, subtract its own rent. The answer is the "
        f"largest of the three. {UNFINISHED}",
        mistakes=[
            Mistake("table-units", TABLE_UNITS, answer / unit),
            Mistake("before-rent", "That is a profit before its rent is paid.", *predictions),
            Mistake(
                "not-the-best",
                "That is one offer's profit after rent, but not the highest.",
                *others,
            ),
            Mistake(
                "mixed-units",
                "That is a prediction in the table's units, minus a rent in dollars. Both must be "
                "in dollars.",
                *(predictions / unit - mine.rents),
            ),
            Mistake("no-intercept", NO_INTERCEPT, answer - theta[0] * unit),
        ],
        points=3,
        reteach="estimate",
        builds_on=["p1-estimate"],
    )


EXERCISE = in_project(1, make_exercise)
