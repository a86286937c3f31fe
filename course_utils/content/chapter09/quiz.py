"""The quiz of chapter 9."""

from course_utils.exercises.answers import Choice

QUESTIONS = [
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
