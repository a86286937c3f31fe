"""Chapter 7's exercise "limit": work it by hand."""

from course_utils.exercises.answers import Number
from course_utils.exercises.record import Mistake

EXERCISE = Number(
    "limit",
    title="work it by hand",
    question="""
        You fit h(x) = θ₁x to three examples with x = 1, 2 and 4. Above what learning rate does
        descent diverge?
    """,
    hints=["You need λ first. The y values play no part."],
    answer=2 / 7,
    solution="answer = 2 / ((1**2 + 2**2 + 4**2) / 3)",
    explanation="""
        λ = (1 + 4 + 16) / 3 = 7, so the limit is 2 / 7 = 0.286. Larger inputs make a tighter
        parabola, which needs a smaller α.
    """,
    praise="λ is 7, so the limit is 2/7, about 0.286.",
    nudge="Find λ, the mean of the squares of x. Then find where the factor reaches −1.",
    mistakes=[
        Mistake("curvature", "That is λ. Which α makes the factor 1 − αλ equal to −1?", 7),
        Mistake(
            "one-step-rate",
            "That α lands in one step. Somewhat larger ones overshoot, but still close in.",
            1 / 7,
        ),
        Mistake("sum", "λ is the mean of the squares, not their sum.", 2 / 21),
        Mistake(
            "mean-of-x", "You used the mean of x. The curvature comes from its squares.", 6 / 7
        ),
        Mistake(
            "squared-mean",
            "You squared the mean of x. Square first, and then take the mean.",
            18 / 49,
        ),
    ],
)
