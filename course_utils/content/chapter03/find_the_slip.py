"""Chapter 3's exercise "find-the-slip": find the mistake."""

from course_utils.exercises.answers import Choice

EXERCISE = Choice(
    "find-the-slip",
    title="find the mistake",
    background="Our three points are (1, 1), (1.5, 1.5) and (2, 2), and h(x) = θ₁x.",
    question="""
        A worked answer says: "At θ₁ = 0.5 the mean squared error is 0.25 + 0.5625 + 1 =
        1.8125." What went wrong?
    """,
    hints=['Each word in "mean squared error" is a step. Which step is missing?'],
    options={
        "a": (
            "The errors are negative, so the squares should be too.",
            "A negative number times itself is positive. The three squares are right.",
        ),
        "b": (
            "It was not halved.",
            "The half belongs to J. The mean squared error has none, so something else is missing.",
        ),
        "c": (
            "It was not divided by 3.",
            "1.8125 is the sum of the squares. Their mean is 0.6042.",
        ),
        "d": (
            "The errors should be added before they are squared.",
            "Adding first would let positive and negative errors cancel. Squaring prevents that.",
        ),
    },
    answer="c",
)
