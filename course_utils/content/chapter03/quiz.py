"""The quiz of chapter 3."""

from course_utils.exercises.answers import Choice

QUESTIONS = [
    Choice(
        "quiz-3-1",
        role="quiz",
        question="""
            A driver predicts the time of a trip from its distance, x. Her report shows a U-shaped
            curve, and says: "J is lowest at 12." What is 12 a value of?
        """,
        options={
            "a": (
                "The feature x",
                "x belongs to the plot of the data. Each value of J already sums over every x.",
            ),
            "b": (
                "A parameter, such as θ₁",
                "The data is fixed, so the cost changes only when a parameter does.",
            ),
            "c": (
                "The number of examples",
                "m is fixed by the table. It is part of the formula, but it does not change.",
            ),
        },
        answer="b",
    ),
    Choice(
        "quiz-3-2",
        role="quiz",
        question="""
            On two towns, one line has errors of 2 and 2. Another has errors of 0 and 4. Which has
            the lower cost J?
        """,
        options={
            "a": (
                "The first",
                "Its squares add up to 8, against 16. Squaring makes one large error cost more "
                "than two small ones with the same total.",
            ),
            "b": (
                "The second",
                "It is exact for one town, but its error of 4 becomes 16 when it is squared.",
            ),
            "c": (
                "They are equal.",
                "The errors have the same total, but their squares do not.",
            ),
        },
        answer="a",
    ),
    Choice(
        "quiz-3-3",
        role="quiz",
        background="A table has 97 towns.",
        question="""
            You copy every row of the table, so that there are 194 towns. What happens to J for a
            given θ?
        """,
        options={
            "a": ("It doubles.", "The RSS doubles, but J divides it by 2m."),
            "b": ("It halves.", "m doubles, but so does the sum that it divides."),
            "c": ("It stays the same.", "The sum and m both double. That is why J is an average."),
        },
        answer="c",
    ),
    Choice(
        "quiz-3-4",
        role="quiz",
        question="""
            A book fits f(x) = wx + b by minimising the RSS. You fit the same data by minimising J.
            How does the book's w compare with your θ₁?
        """,
        options={
            "a": (
                "It is 2m times as large.",
                "The RSS is 2m times as large as J. That changes the lowest score, but not the "
                "line that has it.",
            ),
            "b": (
                "It has the opposite sign.",
                "A residual has the opposite sign to an error, but their squares are equal.",
            ),
            "c": (
                "It is the same.",
                "The RSS is 2m × J for every line, so both have the same argmin. The slope is "
                "called w in the book, and θ₁ here.",
            ),
        },
        answer="c",
    ),
]
