"""Chapter 11's exercise "worth-using": decide."""

from course_utils.exercises.answers import Choice

EXERCISE = Choice(
    "worth-using",
    title="decide",
    question="""
        Suppose that R² is 0.55. On rows left out, the fit misses by 14 and the mean misses by
        11. Which should you use for a new example?
    """,
    hints=["Which of these numbers come from rows that the model had not seen?"],
    options={
        "a": (
            "The fit, because R² is above one half.",
            "R² is measured on the rows that were fitted, where the fit can never lose.",
        ),
        "b": (
            "The mean, until there is more data.",
            "On unseen rows the fit does worse than no model, as it did in Houston.",
        ),
        "c": (
            "The fit, after more steps of descent.",
            "These figures are for the exact fit. There is nothing left for descent to find.",
        ),
    },
    answer="b",
)
