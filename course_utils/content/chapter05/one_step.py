"""Chapter 5's exercise "one-step": one step by hand."""

from course_utils.exercises.answers import Number
from course_utils.exercises.record import Mistake

EXERCISE = Number(
    "one-step",
    title="one step by hand",
    background="Use gradient descent on the cost J.",
    question="""
        The three points are (1, 1), (1.5, 1.5) and (2, 2), and h(x) = θ₁x. Start at θ₁ = 0.5,
        with α = 0.1. Where is θ₁ after one step? Give three decimal places.
    """,
    hints=[
        "The errors at θ₁ = 0.5 are −0.5, −0.75 and −1.",
        "Multiply each by its x, and take the mean. Then subtract α times that.",
    ],
    answer=0.5 + 0.3625 / 3,
    solution="answer = 0.5 - 0.1 * (-0.5 * 1 - 0.75 * 1.5 - 1 * 2) / 3",
    explanation="""
        The derivative is (−0.5 × 1 − 0.75 × 1.5 − 1 × 2) / 3 = −1.208. So θ₁ becomes 0.5 − 0.1
        × (−1.208) = 0.6208, a little nearer to 1.
    """,
    praise="The derivative is negative, so θ₁ moves right, to 0.6208.",
    nudge="Find the three errors, multiply each by its x, average, and subtract α times "
    "the result.",
    mistakes=[
        Mistake(
            "sign",
            "That is a step of the right length, away from the minimum at 1. The derivative is "
            "negative, and a step subtracts α times it.",
            0.3792,
        ),
        Mistake(
            "no-mean",
            "That is a step three times too long, which the sum of the three terms gives. The "
            "derivative is their mean.",
            0.8625,
        ),
        Mistake(
            "no-half",
            "That is a step twice too long. It is right for the mean squared error, but J is half "
            "of that.",
            0.7417,
        ),
        Mistake(
            "no-x",
            "That is the step that the mean error gives. The derivative is the mean of each "
            "error times its x.",
            0.575,
        ),
        Mistake(
            "half-twice",
            "That is a step half as long as it should be. The derivative divides by m, not by 2m.",
            0.5604,
        ),
        Mistake("derivative", "That is the derivative. Now use it to take the step.", -1.2083),
        Mistake("step-length", "That is the length of the step. What is the new θ₁?", 0.1208),
        Mistake(
            "no-alpha",
            "That is θ₁ minus the whole derivative. A step is α times the derivative.",
            1.7083,
        ),
        Mistake(
            "alpha-as-length",
            "That is either a step of length α, or too few digits. The step is α times the "
            "derivative.",
            0.6,
        ),
    ],
)
