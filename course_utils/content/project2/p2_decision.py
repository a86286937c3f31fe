"""Project 2's exercise "p2-decision": choose a town."""

from course_utils.content.franchise_questions import which_offer
from course_utils.content.franchises import in_project
from course_utils.content.franchises.project2 import SecondFranchise, SecondTruth
from course_utils.content.project2.shared import ESTIMATE, offer_ranges
from course_utils.exercises.answers import Choice


def make_exercise(mine: SecondFranchise, truth: SecondTruth) -> Choice:
    return which_offer(
        "p2-decision",
        offer_ranges(mine, truth.repaired)[ESTIMATE] - mine.rents,
        title="choose a town",
        question="""
            The board wants a high profit after rent, and as little as possible to fear from a bad
            year. Which offer do you recommend?
        """,
        hints=["Compare the three estimates after rent, and then the three low ends."],
        best="After rent, it has both the highest estimate and the highest low end.",
        otherwise="After rent, another offer has a higher estimate and a higher low end.",
        explanation="""
            The ranges overlap, so a restaurant in another town could turn out better. You choose
            the best prospect, and cannot choose its luck.
        """,
        reteach="memo",
        builds_on=["p2-after-rent"],
    )


EXERCISE = in_project(2, make_exercise)
