"""Project 1's exercise "p1-estimate": predict an offer's profit."""

from course_utils.content.franchise_questions import TABLE_UNITS, other_offer
from course_utils.content.franchises import Truth, in_project
from course_utils.content.franchises.project1 import FirstFranchise
from course_utils.content.project1.shared import (
    IN_PEOPLE,
    NO_INTERCEPT,
    UNFINISHED,
    best_theta,
    offer_predictions,
)
from course_utils.exercises.answers import Number
from course_utils.exercises.record import Mistake

CHAPTER_UNITS = (
    "That is the value if both columns count in 10,000s, as in the chapters. Your table has its "
    "own units."
)


def make_exercise(mine: FirstFranchise, truth: Truth) -> Number:
    theta, people, unit = best_theta(truth), mine.offers[0], mine.dollar_unit
    answer = offer_predictions(mine, theta)[0]
    return Number(
        "p1-estimate",
        title="predict an offer's profit",
        question="What yearly profit does your line predict for offer A, in dollars, before rent?",
        hints=["`mine.offers` is in people, and the line was fitted in the table's units."],
        answer=answer,
        solution="""
            sizes = mine.offers / mine.people_unit
            estimates = (theta[0] + theta[1] * sizes) * mine.dollar_unit
            answer = estimates[0]
        """,
        explanation="Convert to the table's units, apply h, and convert the result to dollars.",
        praise=f"For {people:,.0f} people the line predicts ${answer:,.0f} a year.",
        nudge="x is offer A's population divided by `mine.people_unit`, with its decimals. The "
        f"prediction is θ₀ + θ₁x, and that times `mine.dollar_unit` is in dollars. {UNFINISHED}",
        mistakes=[
            Mistake("table-units", TABLE_UNITS, answer / unit),
            other_offer(offer_predictions(mine, theta)),
            Mistake(
                "input-in-people",
                IN_PEOPLE,
                theta[0] + theta[1] * people,
                (theta[0] + theta[1] * people) * unit,
            ),
            Mistake("chapter-units", CHAPTER_UNITS, theta[0] * 10_000 + theta[1] * people),
            Mistake("no-intercept", NO_INTERCEPT, answer - theta[0] * unit),
            Mistake(
                "after-rent",
                "That is the profit after rent. The question asks for it before rent.",
                answer - mine.rents[0],
            ),
        ],
        points=2,
        reteach="estimate",
        builds_on=["p1-slope"],
    )


EXERCISE = in_project(1, make_exercise)
