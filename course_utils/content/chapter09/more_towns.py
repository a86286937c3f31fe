"""Chapter 9's exercise "more-towns": predict."""

from course_utils.exercises.answers import Choice

EXERCISE = Choice(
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
            "More towns pin down the line, but they do not make one restaurant any less variable.",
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
)
