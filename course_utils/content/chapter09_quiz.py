"""The choices, the memo and the quiz of chapter 9."""

from course_utils.exercises.answers import Choice, Text
from course_utils.exercises.record import Mistake

EXERCISES = [
    Choice(
        "more-towns",
        title="predict",
        question="""
            A rival has four times as many towns, of the same kind. How do its bands compare with
            yours?
        """,
        hints=["Which of the two doubts comes from having too few towns?"],
        options={
            "a": (
                "Both are about half as wide.",
                "More towns pin down the line, but they do not make one restaurant any less "
                "variable.",
            ),
            "b": (
                "The narrow one is about half as wide, and the wide one hardly changes.",
                "Doubt about the line shrinks with the square root of m. The scatter of single "
                "restaurants does not shrink at all.",
            ),
            "c": (
                "Neither changes.",
                "An average of more towns is steadier, so doubt about the line does shrink.",
            ),
        },
        answer="b",
    ),
    Choice(
        "which-band",
        title="choose the range",
        question="""
            A lender asks: "How badly might the new restaurant in the town of 70,000 do next year?"
            Which range answers that?
        """,
        hints=["Is the lender asking about many restaurants, or one?"],
        options={
            "a": (
                "$38,189 to $50,920",
                "That is the range for the average of all such towns. Most single restaurants "
                "fall outside it.",
            ),
            "b": (
                "−$15,809 to $104,918",
                "The loan is for one restaurant, so it needs the prediction interval, and that "
                "includes a loss.",
            ),
            "c": (
                "Neither: the answer is $44,555.",
                "That is the centre of the range. The restaurant is very unlikely to earn just "
                "that.",
            ),
        },
        answer="b",
    ),
    Text(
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
    ),
    Choice(
        "quiz-9-1",
        role="quiz",
        question="""
            A magazine plots hotels' takings against their size, with a line and one shaded band,
            marked only "95%". Most of the hotels lie outside the band, evenly above and below it
            all the way along. What is the likeliest explanation?
        """,
        options={
            "a": (
                "The band was worked out wrongly.",
                "It is doing its job, which is to locate the line.",
            ),
            "b": (
                "The line fits badly.",
                "Even the true line would have most dots outside so narrow a band.",
            ),
            "c": (
                "Nothing is wrong: it is a band for the average.",
                "Single examples scatter around the average. The wide band is the one that should "
                "hold about 95% of them.",
            ),
        },
        answer="c",
    ),
    Choice(
        "quiz-9-2",
        role="quiz",
        question="""
            Why is the range for the town of 35,000 less trustworthy than the others, although it is
            about as wide?
        """,
        options={
            "a": (
                "It assumes a straight line where there is no data to check that.",
                "An interval measures doubt within the model. It cannot measure the doubt that "
                "the model applies.",
            ),
            "b": (
                "Its estimate is close to zero.",
                "That makes a loss about as likely as a profit, but it does not make the range "
                "any less reliable.",
            ),
            "c": ("Descent was stopped too early.", "These ranges come from the exact line."),
        },
        answer="a",
    ),
    Choice(
        "quiz-9-3",
        role="quiz",
        question="""
            The board wants a much tighter range for the next restaurant. What could deliver it?
        """,
        options={
            "a": (
                "A million more steps of descent",
                "The line is already exact, and stopping early was the smallest error anyway.",
            ),
            "b": (
                "Twice as many towns",
                "That trims the doubt about the line, which is only a sliver of the range.",
            ),
            "c": (
                "Measuring more about each site",
                "Most of the range is scatter that population does not explain. Another feature "
                "might explain some of it.",
            ),
        },
        answer="c",
    ),
]
