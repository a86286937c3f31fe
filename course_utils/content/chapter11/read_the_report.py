"""Chapter 11's exercise "read-the-report": work it by hand."""

from course_utils.exercises.answers import Number
from course_utils.exercises.record import Mistake

EXERCISE = Number(
    "read-the-report",
    title="work it by hand",
    question="""
        Suppose that a fit gives a slope of 3, with a standard error of 2. By the rule of thumb
        from chapter 9, what is the lowest slope that is still plausible?
    """,
    hints=["About 95% of the time, an estimate is within two standard errors of the truth."],
    answer=-1,
    within=0.1,
    solution="answer = 3 - 2 * 2",
    explanation="""
        3 − 2 × 2 = −1. The best estimate is positive, but a flat or slightly falling line would
        fit nearly as well.
    """,
    praise="The range runs from −1 to 7. It includes zero, so this data does not show that "
    "there is a trend.",
    nudge="Go two standard errors below the estimate.",
    mistakes=[
        Mistake(
            "one-error",
            "That is one standard error below. The 95% range reaches about twice as far.",
            1,
        ),
        Mistake(
            "top",
            "That is the top of the range. The lowest plausible slope is at its other end.",
            7,
        ),
    ],
)
