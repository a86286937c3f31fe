"""Project 3's exercise "p3-decision": decide."""

from course_utils.content.franchise_questions import which_offer
from course_utils.content.franchises import in_project
from course_utils.content.franchises.project3 import ThirdFranchise, ThirdTruth
from course_utils.content.project3.shared import offer_predictions
from course_utils.exercises.answers import Choice


def make_exercise(mine: ThirdFranchise, truth: ThirdTruth) -> Choice:
    chosen, line = offer_predictions(mine, truth)
    left, by_line = chosen - mine.rents, line - mine.rents
    return which_offer(
        "p3-decision",
        left,
        title="decide",
        question="You want the most profit after rent. Which offer do you take?",
        hints=["Compare the three profits after rent."],
        best="The selected model predicts the highest profit after rent there.",
        tempting={
            by_line.argmax(): "A straight line would choose it, but the selected model does not."
        },
        reteach="estimate",
        builds_on=["p3-after-rent"],
    )


EXERCISE = in_project(3, make_exercise)
