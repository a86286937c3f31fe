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
        "The line lies flat along the bottom, so every estimate is 0.",
        "Square the three residuals, add them, and divide by 2m.",
    ],
    answer=7.25 / 6,
    solution="answer = (1**2 + 1.5**2 + 2**2) / (2 * 3)",
    explanation="""
        The residuals are −1, −1.5 and −2. Their squares add up to 7.25, and 7.25 / 6 = 1.208.
    """,
    praise="J(0) is about 1.208, four times J(0.5), because every residual has doubled.",
    nudge="List the three residuals, square each, add them up, and divide by 2m.",
    mistakes=[
        Mistake("sum", "That is the sum of the squares. It still has to be divided.", 7.25),
        Mistake("no-half", "That is the mean squared error. J has a half in it too.", 7.25 / 3),
        Mistake("no-mean", "You halved the sum but did not average it.", 7.25 / 2),
        Mistake("times-m", "You multiplied by m. To divide by 2m, put it in brackets.", 7.25 * 1.5),
        Mistake("not-squared", "The residuals have not been squared.", 0.75),
        Mistake(
            "negative", "The residuals have not been squared. A cost is never negative.", -0.75
        ),
        Mistake("squared-total", "You squared the total. Square each residual first.", 4.5**2 / 6),
        Mistake(
            "estimates",
            "The estimates are 0, but the residuals are not. Compare each estimate with its y.",
            0,
        ),
    ],
)
