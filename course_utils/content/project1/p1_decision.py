"""Project 1's exercise "p1-decision": decide."""

from course_utils.content.franchise_questions import which_offer
from course_utils.content.franchises import Truth, in_project
from course_utils.content.franchises.project1 import FirstFranchise
from course_utils.content.project1.shared import best_theta, offer_predictions
from course_utils.exercises.answers import Choice


def make_exercise(mine: FirstFranchise, truth: Truth) -> Choice:
    left = offer_predictions(mine, best_theta(truth)) - mine.rents
    return which_offer(
        "p1-decision",
        left,
        title="decide",
        question="You want the most profit after rent. Which offer does your model recommend?",
        hints=["For each offer, subtract the rent from the predicted profit. Then compare."],
        best=f"It has the highest predicted profit after rent: ${left.max():,.0f} a year.",
        tempting={
            mine.rents.argmin(): "It has the lowest rent, but not the highest profit after rent.",
            mine.offers.argmax(): "The largest town earns the most before rent, but not after it.",
        },
        explanation="""
            The model predicts what a restaurant earns on average in a town of that size. One
            restaurant may do better or worse, and chapters 8 and 9 ask by how much.
        """,
        reteach="estimate",
        builds_on=["p1-after-rent"],
    )


EXERCISE = in_project(1, make_exercise)
