"""The exercises and quiz of chapter 5."""

from course_utils.exercises.answers import Choice, Number
from course_utils.exercises.record import Mistake

EXERCISES = [
    Number(
        "one-step",
        title="one step by hand",
        question="""
            Start at θ₁ = 0.5 on the three points, with α = 0.1. Where is θ₁ after one step? Give
            three or four digits.
        """,
        hints=[
            "The residuals at θ₁ = 0.5 are −0.5, −0.75 and −1.",
            "Multiply each by its x, and take the mean. Then subtract α times that.",
        ],
        answer=0.5 + 0.3625 / 3,
        solution="answer = 0.5 - 0.1 * (-0.5 * 1 - 0.75 * 1.5 - 1 * 2) / 3",
        explanation="""
            The derivative is (−0.5 × 1 − 0.75 × 1.5 − 1 × 2) / 3 = −1.208. So θ₁ becomes 0.5 − 0.1
            × (−1.208) = 0.6208, a little nearer to 1.
        """,
        praise="The derivative is negative, so θ₁ moves right, to 0.6208.",
        nudge="Find the three residuals, multiply each by its x, average, and subtract α times "
        "the result.",
        mistakes=[
            Mistake(
                "sign",
                "You stepped away from the minimum at 1. The derivative is negative: what does "
                "subtracting it do?",
                0.3792,
            ),
            Mistake(
                "no-mean",
                "Your step is three times too long. You added the three terms, but did not "
                "average them.",
                0.8625,
            ),
            Mistake(
                "no-half",
                "Your step is twice too long. That is the derivative of the mean squared error, "
                "and J is half of it.",
                0.7417,
            ),
            Mistake(
                "no-x",
                "You averaged the residuals alone. Each has to be multiplied by its x first.",
                0.575,
            ),
            Mistake(
                "half-twice",
                "Your step is half as long as it should be. The derivative divides by m, not by "
                "2m.",
                0.5604,
            ),
            Mistake("derivative", "That is the derivative. Now use it to take the step.", -1.2083),
            Mistake("step-length", "That is the length of the step. Where does it land?", 0.1208),
            Mistake(
                "no-alpha", "You subtracted the whole derivative. Scale it by α first.", 1.7083
            ),
            Mistake(
                "alpha-as-length",
                "That is either a step of length α, or too few digits. The step is α times the "
                "derivative.",
                0.6,
            ),
        ],
    ),
    Choice(
        "quiz-5-1",
        role="quiz",
        question="""
            Descent is standing exactly at the minimum, with α = 0.01. What does the next step do?
        """,
        options={
            "a": (
                "It moves θ by 0.01.",
                "α is not the length of a step. It multiplies the gradient.",
            ),
            "b": ("Nothing.", "The gradient is zero there, and α times zero is zero."),
            "c": (
                "It brings the cost to zero.",
                "The cost is already as low as any line can make it, and that is not zero.",
            ),
        },
        answer="b",
    ),
    Choice(
        "quiz-5-2",
        role="quiz",
        question="""
            A loop updates θ₀, works out the residuals again, and then updates θ₁. What is wrong?
        """,
        options={
            "a": (
                "The two derivatives are measured at different points.",
                "The update is not simultaneous. It may still reach the minimum, which makes the "
                "slip hard to notice.",
            ),
            "b": (
                "θ₁ should be updated first.",
                "Either order has the same fault: one parameter sees the other's new value.",
            ),
            "c": (
                "It will climb instead of descending.",
                "Each move is still against a derivative. Climbing comes from a wrong sign or too "
                "large an α.",
            ),
        },
        answer="a",
    ),
    Choice(
        "quiz-5-3",
        role="quiz",
        question="""
            Your costs go 8, 12, 20, 37, and your gradient has passed its check. What should you
            try?
        """,
        options={
            "a": ("More steps", "Each step is making things worse, so more of them will not help."),
            "b": (
                "Another start",
                "This cost has one valley. Steps that overshoot it will do so from anywhere.",
            ),
            "c": (
                "A smaller α",
                "A growing cost means that each step jumps the valley and lands higher up.",
            ),
        },
        answer="c",
    ),
]
