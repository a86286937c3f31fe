"""Chapter 7's exercise "predict-the-limit": predict."""

from course_utils.exercises.answers import Choice

EXERCISE = Choice(
    "predict-the-limit",
    title="predict",
    question="""
        For the towns, the limit for α is about 0.024. You record population in thousands
        instead, so that every x is ten times as large. Roughly what is the limit now?
    """,
    hints=["For one parameter, how did you calculate the curvature from x?"],
    options={
        "a": (
            "About the same",
            "The limit depends on the curvature, which depends on the size of the feature.",
        ),
        "b": (
            "About 10 times smaller",
            "The curvature grows with the square of x, and not with x itself.",
        ),
        "c": (
            "About 100 times smaller",
            "The curvature grows with x², so it is about 100 times as large. The limit is 2/c_max.",
        ),
        "d": (
            "About 10 times larger",
            "Larger x values make the cost more sensitive to the slope, so α must be smaller.",
        ),
    },
    answer="c",
)
