"""Project 3's exercise "p3-after-rent": pay the rent."""

import numpy as np

from course_utils.content.franchises import after_the_choice
from course_utils.content.franchises.project3 import ThirdFranchise, ThirdTruth
from course_utils.content.project3.shared import in_dollars, offer_predictions
from course_utils.exercises.answers import Number
from course_utils.exercises.record import Mistake


def make_exercise(mine: ThirdFranchise, truth: ThirdTruth) -> Number:
    chosen, _ = offer_predictions(mine, truth)
    left = np.sort(chosen - mine.rents)
    return in_dollars(
        "p3-after-rent",
        left[-1],
        mine.dollar_unit,
        Mistake("before-rent", "That is an offer's predicted profit before its rent.", *chosen),
        Mistake(
            "not-the-best",
            "That is one offer's profit after rent, but another is higher.",
            *left[:-1],
        ),
        title="pay the rent",
        question="By that model, what is the best offer's yearly profit after rent, in dollars?",
        hints=["`mine.rents` is in dollars, in the same order as `mine.offers`."],
        solution="""
            left = estimates - mine.rents
            for letter, amount in zip("ABC", left, strict=True):
                print(f"Offer {letter} after rent: ${amount:,.0f}")
            answer = left.max()
        """,
        praise=f"After rent, the best gives ${left[-1]:,.0f}, and the next ${left[-2]:,.0f}.",
        nudge="Subtract each offer's rent from its predicted profit, both in dollars. The "
        "answer is the largest of the three.",
        points=2,
        reteach="estimate",
        builds_on=["p3-degree", "p3-estimate"],
    )


EXERCISE = after_the_choice(3, make_exercise)
