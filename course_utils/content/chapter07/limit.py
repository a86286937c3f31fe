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
    hints=["Find the curvature c first. The y values play no part."],
    answer=2 / 7,
    solution="answer = 2 / ((1**2 + 2**2 + 4**2) / 3)",
    explanation="""
        The curvature is c = (1 + 4 + 16) / 3 = 7, so the limit is 2 / 7 = 0.286. Larger values of x
        make a narrower parabola, which needs a smaller α.
    """,
    praise="The curvature is 7, so the limit is 2/7, about 0.286.",
    nudge="Find c, the mean of the squares of x. Then find where the factor reaches −1.",
    mistakes=[
        Mistake(
            "curvature",
            "That is the curvature c. The limit is the α that makes the factor 1 − αc equal to −1.",
            7,
        ),
        Mistake(
            "one-step-rate",
            "That is 1/c, the α that reaches the minimum in one step. Somewhat larger ones "
            "oscillate, but still converge. It is the limit only in books whose cost has no half.",
            1 / 7,
        ),
        Mistake(
            "sum",
            "That is 2 divided by the sum of the squares of x. The curvature is their mean.",
            2 / 21,
        ),
        Mistake(
            "mean-of-x",
            "That is 2 divided by the mean of x. The curvature is the mean of the squares of x.",
            6 / 7,
        ),
        Mistake(
            "squared-mean",
            "That is 2 divided by the square of the mean of x. The curvature is the mean of the "
            "squares, which is larger.",
            18 / 49,
        ),
    ],
)
