"""Project 2's exercise "p2-decision": choose a town."""

from course_utils.content.franchise_questions import which_offer
from course_utils.content.franchises import in_project
from course_utils.content.franchises.project2 import SecondFranchise, SecondTruth
from course_utils.content.project2.shared import PREDICTION, offer_intervals
from course_utils.exercises.answers import Choice


def make_exercise(mine: SecondFranchise, truth: SecondTruth) -> Choice:
    return which_offer(
        "p2-decision",
        offer_intervals(mine, truth.repaired)[PREDICTION] - mine.rents,
        title="choose a town",
        question="""
            The board wants a high profit after rent, and the least harm if the restaurant does
            badly. Which offer do you recommend?
        """,
        hints=["Compare the three predictions after rent, and then the three low ends."],
        best="After rent, it has both the highest prediction and the highest low end.",
        otherwise="After rent, another offer has a higher prediction and a higher low end.",
        explanation="""
            The prediction intervals overlap, so a restaurant in another town could earn more by
            chance. You can choose the best prediction, but you cannot control the noise.
        """,
        reteach="memo",
        builds_on=["p2-after-rent"],
    )


EXERCISE = in_project(2, make_exercise)
