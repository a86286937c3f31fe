"""Chapter 9's exercise "memo": write the memo."""

from course_utils.exercises.answers import Text
from course_utils.exercises.record import Mistake

EXERCISE = Text(
    "memo",
    title="write the memo",
    points=10,
    question="""
        Write to the board in 40 to 150 words. Say:

        - where to open, and what it should earn, with a range
        - what to do about the other two towns
        - what the data cannot tell you
    """,
    hints=[
        "Put the decision first, and round the figures. The board is opening one restaurant: "
        "which of the two ranges is that?"
    ],
    model="""
        Open in the town of 200,000. Judging by our 97 restaurants, expect about
        $200,000 profit a year. The 95% range is $136,000 to $263,000.

        Keep the town of 70,000 in reserve. Expect about $45,000, but anything from a
        $16,000 loss to a $105,000 profit, with roughly a 7% chance of losing money.

        Decline the town of 35,000. We have never operated anywhere under 50,000.
        If the trend holds there, profit or loss is a coin toss.

        Three cautions. Only six of our towns exceed 170,000 people, so our experience
        at that size is thin. The figures describe one year's trading and omit opening
        costs. And we know nothing of this site's rent or competitors.

        Before signing, confirm that $136,000 a year would justify the opening cost.
    """,
    scheme=[
        (2, "Recommends the town of 200,000 outright, with about $200,000 a year."),
        (
            2,
            "Gives the range for one restaurant, about $136,000 to $263,000. Give 1 for the "
            "narrow range, about $180,000 to $219,000.",
        ),
        (1, "Says that the town of 70,000 will probably make money, but could lose it."),
        (
            2,
            "Says that 35,000 is outside the data (1 mark), and that a loss there is about as "
            "likely as a profit (1 mark). Take 1 off the memo's total for quoting $4,520 or "
            "$2,798 as a forecast with no warning.",
        ),
        (
            2,
            "Names two things that the data cannot tell, such as opening costs, the site, "
            "next year or cause.",
        ),
        (1, "Keeps to 150 words, in people and rounded dollars, with no θ or J."),
    ],
    fewest_words=40,
    praise="Does yours give a decision, the range for one restaurant, and a caution?",
    explanation="""
        The decision comes first. The figures are rounded, each range is for one restaurant,
        and the last line says what would change the decision.
    """,
    mistakes=[
        Mistake(
            "no-figures",
            "There are no figures in it. Give the board an estimate and a range, in digits.",
            r"\A\D*\Z",
        )
    ],
)
