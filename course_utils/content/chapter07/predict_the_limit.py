"""Chapter 7's exercise "predict-the-limit": predict."""

from course_utils.exercises.answers import Choice

EXERCISE = Choice(
    "predict-the-limit",
    title="predict",
    question="""
        The franchise's limit is about 0.024. You record population in thousands instead, so
        that every x is ten times as large. Roughly what is the limit now?
    """,
    hints=["For one parameter, how did you work out λ from x?"],
    options={
        "a": (
            "About the same",
            "The limit is not a constant of nature. It depends on the size of the inputs.",
        ),
        "b": (
            "About 10 times smaller",
            "That would be so if λ followed x. It follows the square of x.",
        ),
        "c": (
            "About 100 times smaller",
            "Inputs 10 times as large make λ about 100 times as large, and the limit is 2/λ.",
        ),
        "d": (
            "About 10 times larger",
            "Larger inputs make the cost more sensitive to the slope, so steps must be smaller.",
        ),
    },
    answer="c",
)
