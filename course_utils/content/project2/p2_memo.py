"""Project 2's exercise "p2-memo": write the memo."""

from course_utils.content.franchises import in_project
from course_utils.content.franchises.project2 import SecondFranchise, SecondTruth
from course_utils.content.franchises.project2_repairs import (
    HETEROSCEDASTIC,
    NON_LINEAR,
    SOUND,
    TYPO,
)
from course_utils.content.project2.shared import HIGH, LOW, PREDICTION, offer_intervals
from course_utils.exercises.answers import Text

FINDINGS = {
    NON_LINEAR: "Non-linearity, repaired by the log of population.",
    HETEROSCEDASTIC: "Heteroscedasticity, repaired by logs of both columns.",
    TYPO: "An outlier from a typing error, repaired by dividing one profit by ten.",
    SOUND: "Nothing was wrong, and no repair was needed.",
}


def _money(dollars: float) -> str:
    sign = "−" if dollars < 0 else ""
    return f"{sign}${abs(dollars):,.0f}"


def _facts(mine: SecondFranchise, truth: SecondTruth) -> str:
    """Tell the marker what this learner's memo should say."""
    left = offer_intervals(mine, truth.repaired) - mine.rents
    narrow = offer_intervals(mine, truth.repaired, with_noise=False) - mine.rents
    best = left[PREDICTION].argmax()
    risk = "includes" if left[LOW, best] < 0 else "does not include"
    offers = "; ".join(
        f"{letter} ({people:,.0f} people) {_money(middle)}, from {_money(low)} to {_money(high)}"
        for letter, people, (middle, low, high) in zip("ABC", mine.offers, left.T, strict=True)
    )
    return (
        f"{FINDINGS[truth.diagnosis]} Take offer {'ABC'[best]}, whose prediction interval {risk} "
        f"a loss. After rent: {offers}. Its confidence interval, for the average town, would be "
        f"{_money(narrow[LOW, best])} to {_money(narrow[HIGH, best])}."
    )


def make_exercise(mine: SecondFranchise, truth: SecondTruth) -> Text:
    return Text(
        "p2-memo",
        title="write the memo",
        question="""
            Write 60 to 180 words to the board, who have not taken this course. Say:

            - which offer to take, and what it should earn after rent
            - its prediction interval, and whether it could lose money
            - how the other two offers compare
            - what your check of the line found, and what you did about it
            - what the data cannot tell you
        """,
        hints=["Put the decision first. Round the numbers, and give them in dollars, not in logs."],
        model="""
            Take offer A, the smallest town. From our 70 restaurants, I predict about $22,000 a
            year after rent. About 95% of such restaurants would earn $5,000 to $45,000, so a
            loss is unlikely.

            The larger towns would earn more, but their rents are much higher. After rent, B should
            earn about $12,000 and C about $14,000. If they do badly, they could lose $17,000
            and $9,000.

            A simple straight line had much larger errors for our large towns than for our small
            ones. So I worked with percentage errors, which are similar for towns of every size.

            These numbers come from one year only, and do not include the cost of opening. We know
            only the population of each town. Before signing, look at the street and the
            competitors.
        """,
        scheme=[
            (2, "Recommends the right offer clearly (1), with its prediction after rent (1)."),
            (
                2,
                "Gives its prediction interval, in any words, after rent (1), and says whether "
                "that includes a loss (1). The confidence interval does not earn the first mark.",
            ),
            (1, "Says that the other two offers are predicted to earn less after rent."),
            (
                2,
                "Says what the residuals showed (1), and what was done about it or why nothing was "
                "(1). After a wrong diagnosis, withhold these two, and mark the rest on the "
                "student's own numbers.",
            ),
            (
                2,
                "Gives two real limitations, for 1 each, such as one year's data, no feature "
                "except population, or no opening costs. No offer needs extrapolation.",
            ),
            (1, "Suits a board: the decision first, rounded dollars, and no unexplained terms."),
        ],
        facts=_facts(mine, truth),
        fewest_words=60,
        most_words=180,
        explanation="""
            The decision comes first, and the interval is the prediction interval, for one
            restaurant. The interval and the repair are explained in words that the board knows.
            Your own diagnosis, numbers and decision may differ.
        """,
        points=10,
        reteach="memo",
    )


EXERCISE = in_project(2, make_exercise)
