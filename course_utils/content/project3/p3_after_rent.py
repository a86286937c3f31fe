"""Project 3's exercise "p3-after-rent": pay the rent."""

import numpy as np

from course_utils.content.franchises import after_the_choice
from course_utils.content.franchises.project3 import ThirdFranchise, ThirdTruth
from course_utils.content.project3.shared import in_dollars, offer_estimates
from course_utils.exercises.answers import Number
from course_utils.exercises.record import Mistake


def make_exercise(mine: ThirdFranchise, truth: ThirdTruth) -> Number:
    chosen, _ = offer_estimates(mine, truth)
    left = np.sort(chosen - mine.rents)
    return in_dollars(
        "p3-after-rent",
        left[-1],
        mine.dollar_unit,
        Mistake("before-rent", "That is an offer's estimated profit before its rent.", *chosen),
        Mistake(
            "not-the-best", "That is what one offer leaves, but another leaves more.", *left[:-1]
        ),
        title="pay the rent",
        question="By that curve, how many dollars a year does the best offer leave after its rent?",
        hints=["`mine.rents` is in dollars, in the same order as `mine.offers`."],
        solution="""
            left = estimates - mine.rents
            for letter, amount in zip("ABC", left, strict=True):
                print(f"Offer {letter} leaves ${amount:,.0f}")
            answer = left.max()
        """,
        praise=f"The best leaves ${left[-1]:,.0f}, and the next ${left[-2]:,.0f}.",
        nudge="Each offer leaves its estimated profit minus its own rent, both in dollars. The "
        "answer is the largest of the three.",
        points=2,
        reteach="estimate",
        builds_on=["p3-degree", "p3-estimate"],
    )


EXERCISE = after_the_choice(3, make_exercise)
