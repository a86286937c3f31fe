"""Project 3's exercise "p3-estimate": predict an offer's profit."""

from course_utils.content.franchise_questions import other_offer
from course_utils.content.franchises import after_the_choice
from course_utils.content.franchises.project3 import ThirdFranchise, ThirdTruth
from course_utils.content.project3.shared import in_dollars, offer_predictions
from course_utils.exercises.answers import Number
from course_utils.exercises.record import Mistake


def make_exercise(mine: ThirdFranchise, truth: ThirdTruth) -> Number:
    chosen, line = offer_predictions(mine, truth)
    return in_dollars(
        "p3-estimate",
        chosen[0],
        mine.dollar_unit,
        Mistake(
            "line",
            "That is the straight line's prediction. Cross-validation selects a higher degree.",
            line[0],
        ),
        Mistake(
            "after-rent",
            "That is offer A's profit after its rent. The question asks for the profit before it.",
            chosen[0] - mine.rents[0],
        ),
        other_offer(chosen),
        title="predict an offer's profit",
        question="""
            Use the degree that cross-validation selects, fitted to all your towns. What yearly
            profit does it predict for offer A before rent, in dollars?
        """,
        hints=["`mine.offers` is in people, and the curve takes the table's units."],
        solution="""
            estimates = np.polyval(curve, mine.offers / mine.people_unit) * mine.dollar_unit
            answer = estimates[0]
        """,
        praise=f"The curve predicts ${chosen[0]:,.0f}, and the line predicts ${line[0]:,.0f}.",
        nudge="Offer A is the first in `mine.offers`. Its population divided by "
        "`mine.people_unit` goes into the curve of the selected degree, and the prediction "
        "times `mine.dollar_unit` is in dollars. np.polyval takes the coefficients first.",
        points=2,
        reteach="estimate",
        builds_on=["p3-degree"],
    )


EXERCISE = after_the_choice(3, make_exercise)
