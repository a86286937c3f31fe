"""Chapter 3's questions to work by hand, and its quiz."""

from course_utils.exercises.answers import Choice, Number
from course_utils.exercises.record import Mistake

EXERCISES = [
    Choice(
        "find-the-slip",
        title="find the slip",
        question="""
            A worked answer says: "At θ₁ = 0.5 the mean squared error is 0.25 + 0.5625 + 1 =
            1.8125." What went wrong?
        """,
        hints=['Each word in "mean squared error" is a step. Tick them off.'],
        options={
            "a": (
                "The residuals are negative, so the squares should be too.",
                "A negative number times itself is positive. The three squares are right.",
            ),
            "b": (
                "It was not halved.",
                "The half belongs to J. The mean squared error has none, so something else is "
                "missing.",
            ),
            "c": (
                "It was not divided by 3.",
                "1.8125 is the sum of the squares. Their mean is 0.6042.",
            ),
            "d": (
                "The residuals should be added before they are squared.",
                "Adding first would let misses cancel, which is what the squares are there to "
                "prevent.",
            ),
        },
        answer="c",
    ),
    Number(
        "cost-by-hand",
        title="work it by hand",
        question="""
            What is J for the points (1, 1), (1.5, 1.5) and (2, 2), with h(x) = θ₁x and θ₁ = 0?
        """,
        hints=[
            "The line lies flat along the bottom, so every estimate is 0.",
            "Square the three residuals, add them, and divide by 2m.",
        ],
        answer=7.25 / 6,
        solution="answer = (1**2 + 1.5**2 + 2**2) / (2 * 3)",
        explanation="""
            The residuals are −1, −1.5 and −2. Their squares add up to 7.25, and 7.25 / 6 = 1.208.
        """,
        praise="J(0) is about 1.208, four times J(0.5), because every residual has doubled.",
        nudge="List the three residuals, square each, add them up, and divide by 2m.",
        mistakes=[
            Mistake("sum", "That is the sum of the squares. It still has to be divided.", 7.25),
            Mistake("no-half", "That is the mean squared error. J has a half in it too.", 7.25 / 3),
            Mistake("no-mean", "You halved the sum but did not average it.", 7.25 / 2),
            Mistake(
                "times-m", "You multiplied by m. To divide by 2m, put it in brackets.", 7.25 * 1.5
            ),
            Mistake("not-squared", "The residuals have not been squared.", 0.75),
            Mistake(
                "negative", "The residuals have not been squared. A cost is never negative.", -0.75
            ),
            Mistake(
                "squared-total", "You squared the total. Square each residual first.", 4.5**2 / 6
            ),
            Mistake(
                "estimates",
                "The estimates are 0, but the residuals are not. Compare each estimate with its y.",
                0,
            ),
        ],
    ),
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
