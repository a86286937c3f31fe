"""Chapter 3's exercise "cost-by-hand": work it by hand."""

from course_utils.exercises.answers import Number
from course_utils.exercises.record import Mistake

EXERCISE = Number(
    "cost-by-hand",
    title="work it by hand",
    question="""
        What is J for the points (1, 1), (1.5, 1.5) and (2, 2), with h(x) = θ₁x and θ₁ = 0?
    """,
    hints=[
        "The line lies on the x axis, so every prediction is 0.",
        "Square the three errors, add them, and divide by 2m.",
    ],
    answer=7.25 / 6,
    solution="answer = (1**2 + 1.5**2 + 2**2) / (2 * 3)",
    explanation="""
        The errors are −1, −1.5 and −2. Their squares add up to 7.25, and 7.25 / 6 = 1.208.
    """,
    praise="J(0) is about 1.208, four times J(0.5), because every error has doubled.",
    nudge="List the three errors, square each, add them up, and divide by 2m.",
    mistakes=[
        Mistake("sum", "That is the sum of the squared errors. J is that sum divided by 2m.", 7.25),
        Mistake("no-half", "That is the mean squared error. J has a half in it too.", 7.25 / 3),
        Mistake(
            "no-mean",
            "That is half the sum of the squared errors. J is half their mean.",
            7.25 / 2,
        ),
        Mistake(
            "times-m",
            "That is half the sum of the squared errors, times m. J divides the sum by 2m, "
            "which in Python is / (2 * m).",
            7.25 * 1.5,
        ),
        Mistake(
            "not-squared",
            "That is half the mean absolute error. J uses the squares of the errors.",
            0.75,
        ),
        Mistake(
            "negative",
            "That is half the mean of the errors. J uses their squares, so it is never negative.",
            -0.75,
        ),
        Mistake(
            "squared-total",
            "That is the square of the errors' total, divided by 2m. J squares each error first.",
            4.5**2 / 6,
        ),
        Mistake(
            "estimates",
            "J is 0 only for a line through all the points. Here the predictions are 0, but the "
            "errors, h(x) − y, are not.",
            0,
        ),
    ],
)
