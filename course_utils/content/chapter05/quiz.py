"""The quiz of chapter 5."""

from course_utils.exercises.answers import Choice

QUESTIONS = [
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
                "This cost has one valley. Steps that overshoot it do so from almost anywhere.",
            ),
            "c": (
                "A smaller α",
                "A growing cost means that each step jumps the valley and lands higher up.",
            ),
        },
        answer="c",
    ),
]
