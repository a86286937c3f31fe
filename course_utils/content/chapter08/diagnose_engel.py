"""Chapter 8's exercise "diagnose-engel": read the plot."""

from course_utils.exercises.answers import Choice

EXERCISE = Choice(
    "diagnose-engel",
    title="read the plot",
    question="""
        The RMSE is 114 francs. What does the residual plot say about quoting that as the
        typical miss for any household?
    """,
    hints=["Compare the depth of the band at an income of 500 with its depth at 2,000."],
    options={
        "a": (
            "It is fair, because the residuals average zero.",
            "They do for every least-squares line with an intercept, good or bad.",
        ),
        "b": (
            "It will be fair once the richest household is deleted.",
            "Cover that dot, and the rest of the plot has the same shape.",
        ),
        "c": (
            "It is too large for the poor, and too small for the rich.",
            "This is a funnel. The misses grow with income, so no one figure describes them.",
        ),
        "d": (
            "It is too small for the poor, and too large for the rich.",
            "The dots are more crowded on the left, but look at how far from zero they reach.",
        ),
    },
    answer="c",
)
