"""Project 2's exercise "p2-after-rent": pay the rent."""

import numpy as np

from course_utils.content.franchise_questions import TABLE_UNITS
from course_utils.content.franchises import after_the_choice
from course_utils.content.franchises.project2 import SecondFranchise, SecondTruth
from course_utils.content.project2.shared import (
    PREDICTION,
    ThreeDigits,
    misrepaired,
    offer_intervals,
)
from course_utils.exercises.record import Mistake


def make_exercise(mine: SecondFranchise, truth: SecondTruth) -> ThreeDigits:
    predictions = offer_intervals(mine, truth.repaired)[PREDICTION]
    *others, answer = np.sort(predictions - mine.rents)
    return ThreeDigits(
        "p2-after-rent",
        title="pay the rent",
        question="""
            For a new restaurant at each offer, calculate the prediction and its 95% prediction
            interval, in dollars after rent. Print them, because your memo will need them. What is
            the highest of the three predictions?
        """,
        hints=["Convert to dollars first. The rent is certain, so it lowers both ends equally."],
        answer=answer,
        libraries=["pandas"],
        solution="""
            after_rent = pd.DataFrame(index=["A", "B", "C"])
            after_rent["prediction"] = predictions - mine.rents
            after_rent["low"] = np.array(lows) - mine.rents
            after_rent["high"] = np.array(highs) - mine.rents
            print(after_rent.round())
            answer = after_rent["prediction"].max()
        """,
        praise=f"After its rent, the best offer has a predicted profit of ${answer:,.0f} a year.",
        nudge="Take the three predictions in dollars, and subtract from each its own offer's rent, "
        "in the order of `mine.rents`. The answer is the largest of those three. Print your table, "
        "and check that each offer has its own row and its own rent.",
        mistakes=[
            *misrepaired(
                truth, lambda other: max(offer_intervals(mine, other)[PREDICTION] - mine.rents)
            ),
            Mistake("table-units", TABLE_UNITS, answer / mine.dollar_unit),
            Mistake(
                "before-rent",
                "That is the prediction for one of the offers before rent. The question asks for "
                "the highest after rent.",
                *predictions,
            ),
            Mistake(
                "not-the-best",
                "That is the prediction after rent for one of the offers, but another offer's is "
                "higher.",
                *others,
            ),
        ],
        points=2,
        reteach="estimate",
        builds_on=["p2-diagnosis", "p2-repair", "p2-estimate"],
    )


EXERCISE = after_the_choice(2, make_exercise)
