"""Chapter 9's exercise "memo": write the memo."""

from course_utils.exercises.answers import Text
from course_utils.exercises.record import Mistake

EXERCISE = Text(
    "memo",
    title="write the memo",
    points=10,
    background="""
        You can open one more restaurant. The towns on offer have 35,000, 70,000 and 200,000
        people. `towns` has your present restaurants, and `forecast` has a prediction and its
        95% intervals for each town on offer. Look at both in a new cell. The table counts
        population in 10,000s of people, and profit in $10,000s.
    """,
    background_cells=["1647264e"],
    question="""
        Write a memo (a short note) to the board, in 40 to 150 words. Say:

        - where to open, and what it should earn, with an interval
        - what to do about the other two towns
        - what the data cannot tell you
    """,
    hints=[
        "Put the decision first, and round the numbers. The board is opening one restaurant: "
        "which of the two intervals does it need?"
    ],
    model="""
        Open in the town of 200,000. Judging by our 97 restaurants, expect about
        $200,000 profit a year. The 95% prediction interval is $136,000 to $263,000.

        The town of 70,000 is our second choice. Expect about $45,000, but anything from a
        $16,000 loss to a $105,000 profit, with roughly a 7% chance of losing money.

        Decline the town of 35,000. We have never operated anywhere under 50,000.
        Even if the trend continues there, a loss is about as likely as a profit.

        Three cautions. Only six of our towns exceed 170,000 people, so we have little
        experience at that size. The numbers describe one year and omit opening
        costs. And we know nothing of this site's rent or competitors.

        Before signing, confirm that $136,000 a year would justify the opening cost.
    """,
    scheme=[
        (2, "Recommends the town of 200,000 clearly, with about $200,000 a year."),
        (
            2,
            "Gives the prediction interval, about $136,000 to $263,000. Give 1 for the "
            "confidence interval, about $180,000 to $219,000.",
        ),
        (1, "Says that the town of 70,000 will probably make money, but could lose it."),
        (
            2,
            "Says that 35,000 is an extrapolation, in any words (1 mark), and that a loss there "
            "is about as likely as a profit (1 mark). Take 1 off the memo's total for quoting "
            "$4,520 or $2,798 as a prediction with no warning.",
        ),
        (
            2,
            "Names two things that the data cannot tell, such as opening costs, the site, "
            "next year or cause.",
        ),
        (1, "Keeps to 150 words, in people and rounded dollars, with no θ or J."),
    ],
    fewest_words=40,
    praise="Does yours give a decision, the prediction interval, and a caution?",
    explanation="""
        The decision comes first. The numbers are rounded, each interval is for one restaurant,
        and the last line says what would change the decision.
    """,
    mistakes=[
        Mistake(
            "no-figures",
            "There are no numbers in it. Give the board a prediction and an interval, in digits.",
            r"\A\D*\Z",
        )
    ],
)
