"""Exercises that earlier releases asked in chapter 8."""

from course_utils.exercises.answers import Choice, Number
from course_utils.exercises.record import Mistake

EXERCISES = [
    Number(
        "r-squared",
        title="work it by hand",
        question="""
            On another table, guessing the mean has an RMSE of 10, and the line has an RMSE of 4.
            What is R²?
        """,
        hints=["R² compares squared errors, and these two numbers are roots."],
        answer=0.84,
        solution="answer = 1 - 4**2 / 10**2",
        explanation="""
            1 − 16 / 100 = 0.84. R² can flatter: an R² of 0.84 still leaves misses that are 40% of
            their old size.
        """,
        praise="The mean squared error falls from 100 to 16, so the line removes 84% of it.",
        nudge="Turn each RMSE into a mean squared error, and find the share that the line removes.",
        mistakes=[
            Mistake(
                "roots",
                "That is the share of the RMSE removed. R² is about the squared errors.",
                0.6,
            ),
            Mistake(
                "share-left",
                "That is the share of the squared error that remains. R² is the share removed.",
                0.16,
            ),
            Mistake(
                "ratio",
                "That is the ratio of the RMSEs. Square them, and find the share removed.",
                0.4,
            ),
            Mistake("squared-late", "You squared after subtracting. Square each RMSE first.", 0.36),
            Mistake(
                "percentage",
                "That is right as a percentage. R² is written as a share, between 0 and 1.",
                84,
            ),
        ],
    ),
    Choice(
        "read-the-residuals",
        title="read the plot",
        question="What does this residual plot tell you?",
        hints=[
            "Compare the left end with the right. Is each centred on zero? Is each equally deep?"
        ],
        options={
            "a": (
                "A straight line is the wrong shape.",
                "That would show as a bend. Here the residuals are centred on zero at every size.",
            ),
            "b": (
                "The line suits the trend, but one RMSE does not describe its misses.",
                "This is a funnel. The line misses small sizes by little and large ones by a lot.",
            ),
            "c": (
                "The largest sizes are outliers.",
                "They follow the same widening pattern as their neighbours. An outlier breaks "
                "from the pattern.",
            ),
            "d": (
                "All is well, because the residuals average zero.",
                "They do for every least-squares line with an intercept, good or bad.",
            ),
        },
        answer="b",
    ),
]
