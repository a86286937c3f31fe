"""Project 2's exercise "p2-after-rent": pay the rent."""

import numpy as np

from course_utils.content.franchise_questions import TABLE_UNITS
from course_utils.content.franchises import after_the_choice
from course_utils.content.franchises.project2 import SecondFranchise, SecondTruth
from course_utils.content.project2.shared import (
    ESTIMATE,
    ThreeDigits,
    misrepaired,
    offer_ranges,
)
from course_utils.exercises.record import Mistake


def make_exercise(mine: SecondFranchise, truth: SecondTruth) -> ThreeDigits:
    estimates = offer_ranges(mine, truth.repaired)[ESTIMATE]
    *others, answer = np.sort(estimates - mine.rents)
    return ThreeDigits(
        "p2-after-rent",
        title="pay the rent",
        question="""
            Work out the estimate and the 95% range for a new restaurant at each offer, in dollars
            after rent. Print them, since your memo will need them. What is the highest of the three
            estimates?
        """,
        hints=["Convert to dollars first. The rent is certain, so it lowers both ends equally."],
        answer=answer,
        libraries=["pandas"],
        solution="""
            left = np.column_stack([estimates, lows, highs]) - mine.rents[:, None]
            print(pd.DataFrame(left, ["A", "B", "C"], ["estimate", "low", "high"]).round())
            answer = left[:, 0].max()
        """,
        praise=f"After its rent, the best offer is estimated to leave ${answer:,.0f} a year.",
        nudge="Take the three estimates in dollars, and subtract from each its own offer's rent, "
        "in the order of `mine.rents`. The answer is the largest of those three. Print your table, "
        "and check that each offer has its own row and its own rent.",
        mistakes=[
            *misrepaired(
                truth, lambda other: max(offer_ranges(mine, other)[ESTIMATE] - mine.rents)
            ),
            Mistake("table-units", TABLE_UNITS, answer / mine.dollar_unit),
            Mistake(
                "before-rent",
                "That is the estimate for one of the offers before rent. The question asks for the "
                "highest after rent.",
                *estimates,
            ),
            Mistake(
                "not-the-best",
                "That is the estimate after rent for one of the offers, but another offer's is "
                "higher.",
                *others,
            ),
        ],
        points=2,
        reteach="estimate",
        builds_on=["p2-diagnosis", "p2-repair", "p2-estimate"],
    )


EXERCISE = after_the_choice(2, make_exercise)
