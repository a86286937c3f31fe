"""Chapter 9's exercise "more-towns": predict."""

from course_utils.exercises.answers import Choice

EXERCISE = Choice(
    "more-towns",
    title="predict",
    question="""
        Another franchise has four times as many towns, of the same kind. How do its confidence
        interval and its prediction interval compare with yours?
    """,
    hints=["Which can more towns reduce: the uncertainty of the line, or one restaurant's noise?"],
    options={
        "a": (
            "Both are about half as wide.",
            "More towns make the line more certain, but they do not reduce one restaurant's noise.",
        ),
        "b": (
            "The confidence interval is about half as wide, and the prediction interval hardly "
            "changes.",
            "The line's standard error is proportional to 1/√m, so four times the towns halves "
            "it. The noise of one restaurant does not change.",
        ),
        "c": (
            "Neither changes.",
            "An average of more towns varies less, so the uncertainty of the line does fall.",
        ),
    },
    answer="b",
)
