"""Project 2's exercise "p2-low-end": find the low end."""

from course_utils.content.franchise_questions import other_offer
from course_utils.content.franchises import after_the_choice
from course_utils.content.franchises.project2 import SecondFranchise, SecondTruth
from course_utils.content.project2.shared import (
    CONVERT,
    LOW,
    ThreeDigits,
    misrepaired,
    offer_intervals,
    unconverted,
)
from course_utils.exercises.record import Mistake


def make_exercise(mine: SecondFranchise, truth: SecondTruth) -> ThreeDigits:
    _, answer, high = offer_intervals(mine, truth.repaired)[:, 0]
    return ThreeDigits(
        "p2-low-end",
        title="find the low end",
        question="""
            A lender asks how badly a new restaurant might do in the town of offer A. What is the
            low end of the 95% interval that answers this, in dollars, before rent? Use `repaired`,
            the full formula and t = 2.
        """,
        hints=[
            "Find both ends in the units of `repaired`. Then convert each as you would a profit."
        ],
        answer=answer,
        solution="""
            lows, highs = [], []
            for new in new_x:
                low, high = range_for(x, y, np.array([intercept, slope]), new, 2)
                lows.append(in_dollars(low))
                highs.append(in_dollars(high))
            answer = lows[0]
        """,
        praise=f"Offer A's prediction interval is ${answer:,.0f} to ${high:,.0f} a year, before "
        "rent.",
        explanation="""
            The lender asks about one restaurant, so this is the prediction interval. The example's
            interval is found in logs, where the variance is constant. In dollars, it extends
            further above the prediction than below, and is wider for a larger town.
        """,
        nudge="`range_for` takes the x and then the y of `repaired`, [intercept, slope], the "
        "line's feature for offer A, and 2. Convert its low end as you would a prediction. "
        f"{CONVERT}",
        mistakes=[
            *misrepaired(truth, lambda other: offer_intervals(mine, other)[LOW, 0]),
            *unconverted(mine, truth, answer),
            other_offer(offer_intervals(mine, truth.repaired)[LOW]),
            Mistake(
                "average",
                "That is the low end of the confidence interval for the average town. The loan is "
                "for one restaurant, which adds its own noise, so it needs the prediction "
                "interval.",
                offer_intervals(mine, truth.repaired, with_noise=False)[LOW, 0],
            ),
            Mistake(
                "high-end",
                "That is the high end of the interval. The lender asks about the low end.",
                high,
            ),
            Mistake(
                "after-rent",
                "That is the low end after rent. The question asks for it before rent.",
                answer - mine.rents[0],
            ),
        ],
        points=2,
        reteach="which-band",
        builds_on=["p2-diagnosis", "p2-repair", "p2-estimate", "p2-range"],
    )


EXERCISE = after_the_choice(2, make_exercise)
