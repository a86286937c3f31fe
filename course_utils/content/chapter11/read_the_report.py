"""Chapter 11's exercise "read-the-report": work it by hand."""

from course_utils.exercises.answers import Number
from course_utils.exercises.record import Mistake

EXERCISE = Number(
    "read-the-report",
    title="work it by hand",
    question="""
        Suppose that a fit gives a slope of 3, with a standard error of 2. What is the low end
        of its 95% confidence interval? Use the approximate rule from chapter 9.
    """,
    hints=["In about 95% of samples, an estimate is within two standard errors of the truth."],
    answer=-1,
    within=0.1,
    solution="answer = 3 - 2 * 2",
    explanation="""
        3 − 2 × 2 = −1. The estimate is positive, but a flat or slightly falling line would
        fit nearly as well.
    """,
    praise="The interval is −1 to 7. It contains zero, so the slope is not statistically "
    "significant.",
    nudge="Go two standard errors below the estimate.",
    mistakes=[
        Mistake(
            "one-error",
            "That is one standard error below. A 95% confidence interval extends about twice as "
            "far.",
            1,
        ),
        Mistake(
            "top",
            "That is the high end of the interval. The question asks for the low end.",
            7,
        ),
    ],
)
