"""The quiz of chapter 5."""

from course_utils.exercises.answers import Choice

QUESTIONS = [
    Choice(
        "quiz-5-1",
        role="quiz",
        question="""
            θ is exactly at the minimum, with α = 0.01. What does the next step do?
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
            A loop updates θ₀, calculates the errors again, and then updates θ₁. What is wrong?
        """,
        options={
            "a": (
                "The two derivatives are measured at different points.",
                "The update is not simultaneous. It may still reach the minimum, which makes the "
                "mistake hard to notice.",
            ),
            "b": (
                "θ₁ should be updated first.",
                "Either order has the same fault: one update uses the other's new value.",
            ),
            "c": (
                "The cost will rise at every step.",
                "Each move is still against a derivative. A rising cost comes from a wrong sign or "
                "too large an α.",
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
            "a": (
                "More iterations",
                "Each step increases the cost, so more of them will not help.",
            ),
            "b": (
                "Another initialisation",
                "This cost has one minimum. Steps that overshoot it do so from almost anywhere.",
            ),
            "c": (
                "A smaller α",
                "This is divergence: each step passes the minimum and ends at a higher cost.",
            ),
        },
        answer="c",
    ),
    Choice(
        "quiz-5-4",
        role="quiz",
        question="""
            A model f(x) = wx + b has w = 2 and b = 1. The training set is x⁽¹⁾ = 1, y⁽¹⁾ = 3 and
            x⁽²⁾ = 3, y⁽²⁾ = 5. What is ∂J/∂w?
        """,
        options={
            "a": ("1", "That is the mean error, ∂J/∂b. For w, each error is multiplied by its x."),
            "b": ("6", "That is the sum of error × x. The derivative divides it by m."),
            "c": ("−3", "That has the wrong sign. An error is f(x⁽ⁱ⁾) − y⁽ⁱ⁾."),
            "d": ("3", "w is θ₁. The errors are 0 and 2, so ∂J/∂w = (0 × 1 + 2 × 3) / 2 = 3."),
        },
        answer="d",
    ),
]
