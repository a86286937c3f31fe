"""Project 2's exercise "p2-memo": write the memo."""

from course_utils.content.franchises import in_project
from course_utils.content.franchises.project2 import SecondFranchise, SecondTruth
from course_utils.content.franchises.project2_repairs import BEND, FUNNEL, SOUND, TYPO
from course_utils.content.project2.shared import ESTIMATE, HIGH, LOW, offer_ranges
from course_utils.exercises.answers import Text

FAULTS = {
    BEND: "A bend, repaired by the log of population.",
    FUNNEL: "A funnel, repaired by logs of both columns.",
    TYPO: "A typing error, repaired by dividing one profit by ten.",
    SOUND: "Nothing was wrong, and no repair was needed.",
}


def _money(dollars: float) -> str:
    sign = "−" if dollars < 0 else ""
    return f"{sign}${abs(dollars):,.0f}"


def _facts(mine: SecondFranchise, truth: SecondTruth) -> str:
    """Tell the marker what this learner's memo should say."""
    left = offer_ranges(mine, truth.repaired) - mine.rents
    narrow = offer_ranges(mine, truth.repaired, with_noise=False) - mine.rents
    best = left[ESTIMATE].argmax()
    risk = "includes" if left[LOW, best] < 0 else "is clear of"
    offers = "; ".join(
        f"{letter} ({people:,.0f} people) {_money(middle)}, from {_money(low)} to {_money(high)}"
        for letter, people, (middle, low, high) in zip("ABC", mine.offers, left.T, strict=True)
    )
    return (
        f"{FAULTS[truth.diagnosis]} Take offer {'ABC'[best]}, whose range {risk} a loss. "
        f"After rent: {offers}. Its narrow range would be {_money(narrow[LOW, best])} to "
        f"{_money(narrow[HIGH, best])}."
    )


def make_exercise(mine: SecondFranchise, truth: SecondTruth) -> Text:
    return Text(
        "p2-memo",
        title="write the memo",
        question="""
            Write 60 to 180 words to the board, who have not taken this course. Say:

            - which offer to take, and what it should earn after rent
            - its range, and whether it could lose money
            - how the other two offers compare
            - what your check of the line found, and what you did about it
            - what the data cannot tell you
        """,
        hints=["Put the decision first. Round the figures, and give them in dollars, not in logs."],
        model="""
            Take offer A, the smallest town. Judging by our 70 restaurants, expect about
            $22,000 a year after rent. The 95% range is $5,000 to $45,000, so a loss is unlikely.

            The larger towns would earn more, but their rents take the difference. B should leave
            about $12,000 and C about $14,000, and in a bad year they could lose $17,000 and $9,000.

            A plain straight line missed our large towns by far more than our small ones, so
            one margin of error would not have suited all three offers. I worked with percentage
            differences instead, which evened out the misses.

            The figures come from one year's trading, and leave out the cost of opening. We also
            know nothing of the site but its population. Before signing, look at its street and
            its competitors.
        """,
        scheme=[
            (2, "Recommends the right offer outright (1), with its estimate after rent (1)."),
            (
                2,
                "Gives its range for one restaurant, after rent (1), and says whether that "
                "includes a loss (1). The narrow range does not earn the first mark.",
            ),
            (1, "Says that the other two offers are estimated to leave less after rent."),
            (
                2,
                "Says what the residuals showed (1), and what was done about it or why nothing was "
                "(1). After a wrong diagnosis, withhold these two, and mark the rest on the "
                "student's own figures.",
            ),
            (
                2,
                "Gives two real limits, for 1 each, such as one year's data, nothing known of the "
                "site but its population, or no opening costs. Every offer is inside the data.",
            ),
            (1, "Suits a board: the decision first, rounded dollars, and no unexplained terms."),
        ],
        facts=_facts(mine, truth),
        fewest_words=60,
        most_words=180,
        explanation="""
            The decision comes first, and the range is for one restaurant. The repair is told in
            words that the board can follow. Your own fault, figures and decision will differ.
        """,
        points=10,
        reteach="memo",
    )


EXERCISE = in_project(2, make_exercise)
