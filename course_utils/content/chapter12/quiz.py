"""The quiz of chapter 12."""

from course_utils.exercises.answers import Choice

QUESTIONS = [
    Choice(
        "quiz-12-1",
        role="quiz",
        question="Which of these is **not** a linear regression model?",
        options={
            "a": ("h(x) = θ₀ + θ₁x + θ₂x²", "It bends, but it is X @ theta with columns x and x²."),
            "b": ("h(x) = θ₀ + θ₁ log x", "It bends, but it is X @ theta with the column log x."),
            "c": (
                "h(x) = θ₀ + sin(θ₁x)",
                "θ₁ is inside the sine, so the column cannot be worked out before the fit. "
                '"Linear" is about θ, and not about the shape of the curve.',
            ),
        },
        answer="c",
    ),
    Choice(
        "quiz-12-2",
        role="quiz",
        question="""
            A colleague tries 200 models, and reports the lowest of their 200 test RMSEs. What
            should you expect from that model on new rows?
        """,
        options={
            "a": (
                "About the same RMSE, since it was never fitted to the test rows",
                "Its θ was not, but the model was chosen on them, and choosing is fitting too.",
            ),
            "b": (
                "A higher RMSE",
                "The winner of 200 was probably lucky on those rows, and luck does not carry over.",
            ),
            "c": (
                "A lower RMSE, since it is the best of 200",
                "Its score already includes whatever makes it good, and some luck besides.",
            ),
        },
        answer="b",
    ),
    Choice(
        "quiz-12-3",
        role="quiz",
        question="You choose the ridge penalty that gives the lowest training RMSE. Which wins?",
        options={
            "a": (
                "The smallest that you tried",
                "With no penalty, θ already has the lowest training error, so any pull can only "
                "raise it. Choose ρ as you choose a degree, on validation rows.",
            ),
            "b": (
                "The one that does best on new rows",
                "The training rows cannot tell you that. They reward a fit to their own luck.",
            ),
            "c": (
                "The largest that you tried",
                "That flattens the curve towards the mean, which fits the training rows worst.",
            ),
        },
        answer="a",
    ),
]
