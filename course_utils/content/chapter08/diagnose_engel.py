"""Chapter 8's exercise "diagnose-engel": read the plot."""

from course_utils.exercises.answers import Choice

EXERCISE = Choice(
    "diagnose-engel",
    title="read the plot",
    background="""
        `engel` has the yearly `income` and food spending (`foodexp`) of 235 households, in
        francs. The figure above shows their line and its residual plot.
    """,
    background_cells=["a476e3d0"],
    question="""
        The RMSE is 114 francs. Does that describe the size of the residuals at every income? Use
        the residual plot.
    """,
    hints=[
        "Compare the vertical spread of the points at an income of 500 with their spread at 2,000."
    ],
    options={
        "a": (
            "Yes, because the mean of the residuals is zero.",
            "That is true of every least-squares line with an intercept, good or bad.",
        ),
        "b": (
            "Yes, if the richest household is deleted.",
            "Without that point, the spread still grows with income.",
        ),
        "c": (
            "No. It is too large for low incomes, and too small for high incomes.",
            "This is heteroscedasticity. The spread of the residuals grows with income, so no "
            "single number describes it.",
        ),
        "d": (
            "No. It is too small for low incomes, and too large for high incomes.",
            "There are more points on the left, but they are closer to zero.",
        ),
    },
    answer="c",
)
