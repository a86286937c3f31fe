"""The quiz of chapter 3."""

from course_utils.exercises.answers import Choice

QUESTIONS = [
    Choice(
        "quiz-3-1",
        role="quiz",
        question="""
            A courier estimates how long a trip will take from its distance, x. Her report shows a
            U-shaped curve, and says only: "J is lowest at 12." What is 12 a value of?
        """,
        options={
            "a": (
                "The input x",
                "x belongs to the plot of the data. Each value of J already sums over every x.",
            ),
            "b": (
                "A parameter, such as θ₁",
                "The data is fixed, so the cost changes only when a parameter does.",
            ),
            "c": (
                "The number of examples",
                "m is fixed by the table. It is part of the formula, but it does not move.",
            ),
        },
        answer="b",
    ),
    Choice(
        "quiz-3-2",
        role="quiz",
        question="""
            One line misses two towns by 2 each. Another misses them by 0 and 4. Which has the lower
            cost?
        """,
        options={
            "a": (
                "The first",
                "Its squares add up to 8, against 16. For the same total miss, squaring "
                "prefers several small ones to one large one.",
            ),
            "b": (
                "The second",
                "It hits one town, but its miss of 4 becomes 16 when it is squared.",
            ),
            "c": (
                "They are equal.",
                "The misses add up to the same total, but their squares do not.",
            ),
        },
        answer="a",
    ),
    Choice(
        "quiz-3-3",
        role="quiz",
        question="""
            You copy every row of the table, so that there are 194 towns. What happens to J for a
            given θ?
        """,
        options={
            "a": ("It doubles.", "The sum of squares doubles, but that is not the whole formula."),
            "b": ("It halves.", "m doubles, but so does the sum that it divides."),
            "c": ("It stays the same.", "The sum and m both double. That is why J is an average."),
        },
        answer="c",
    ),
]
