"""Chapter 8's exercise "predict-houston": predict."""

from course_utils.exercises.answers import Choice

EXERCISE = Choice(
    "predict-houston",
    title="predict",
    question="""
        Fitted to all five houses, the line beats the mean. Which do you expect to miss by less
        in a leave-one-out test?
    """,
    hints=["Think about the line that you would draw if the one small house were hidden."],
    options={
        "a": (
            "The line",
            "It has the lowest cost on the rows that it was fitted to. A hidden row has no "
            "such promise.",
        ),
        "b": (
            "Neither: they will tie.",
            "They use the same houses to make different estimates, so their misses differ.",
        ),
        "c": (
            "The mean",
            "With so few examples, the slope follows their luck, and that can do more harm "
            "than having no slope.",
        ),
    },
    answer="c",
)
