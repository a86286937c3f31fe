"""The quiz of chapter 6."""

from course_utils.exercises.answers import Choice

QUESTIONS = [
    Choice(
        "quiz-6-1",
        role="quiz",
        question="""
            The cost has changed only in its fifth digit over the last hundred steps. Has descent
            converged?
        """,
        options={
            "a": (
                "Yes, because the cost looks constant.",
                "On a nearly flat valley floor, θ can still have a long way to go.",
            ),
            "b": (
                "No, because the cost is not zero.",
                "The lowest possible cost is above zero whenever the points are not all on one "
                "line.",
            ),
            "c": (
                "You cannot tell from that alone.",
                "The cost also changes little when progress is slow. Check whether θ still moves.",
            ),
        },
        answer="c",
    ),
    Choice(
        "quiz-6-2",
        role="quiz",
        background="""
            A line predicts a restaurant's profit from its town's population. Its slope is
            1.193. The table counts population in 10,000s of people, and profit in $10,000s.
        """,
        question="Which statement does the slope support?",
        options={
            "a": (
                "Towns with 10,000 more people earn about $11,930 more, on average.",
                "It compares the towns in the table, and claims nothing more.",
            ),
            "b": (
                "If 10,000 people move in, profit will rise by $11,930.",
                "That is a claim about cause. The table compares different towns, and does not "
                "show any town growing.",
            ),
            "c": (
                "Every larger town earns more than every smaller one.",
                "The slope describes the trend. Single towns scatter widely around it.",
            ),
        },
        answer="a",
    ),
    Choice(
        "quiz-6-3",
        role="quiz",
        background="A line was fitted to towns of about 50,000 to 225,000 people.",
        question="""
            The line predicts about $1.15 million for a city of a million people. What is the main
            reason not to trust it?
        """,
        options={
            "a": (
                "Descent was stopped early.",
                "This is the exact line. No search could improve on it.",
            ),
            "b": (
                "No town in the table is nearly that large.",
                "It is an extrapolation. One restaurant can seat only so many, so the line cannot "
                "rise for ever.",
            ),
            "c": (
                "The intercept is negative.",
                "The intercept only sets the line's height. Its sign is not a problem.",
            ),
        },
        answer="b",
    ),
    Choice(
        "quiz-6-4",
        role="quiz",
        question="""
            A least squares fit gives β̂₀ = 4 and β̂₁ = 2. One observation has x = 3 and y = 11. What
            is its ŷ?
        """,
        options={
            "a": ("11", "That is the observed y. With a hat, it is the line's prediction."),
            "b": ("14", "That uses β̂₀ as the slope. β̂₀ is the intercept, our θ₀."),
            "c": ("10", "ŷ = β̂₀ + β̂₁x = 4 + 2 × 3. In our notation it is h(3)."),
        },
        answer="c",
    ),
]
