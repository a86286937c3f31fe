"""The reply to the consultant, and the quiz of chapter 12."""

from course_utils.exercises.answers import Choice, Text

EXERCISES = [
    Text(
        "answer-the-consultant",
        title="answer the consultant",
        question="""
            The board asks: "Her curve fits our towns better than your line. Why does it choose the
            wrong town?" Reply in 30 to 120 words, with one piece of evidence from unseen towns.
        """,
        hints=[
            "What did the extra columns fit? Where do the offers lie among the 97 towns? What "
            "happened on towns that the curve had not seen?"
        ],
        model="""
            A freer curve is bound to fit our towns better, because it bends to follow
            their luck. Hers pays for those bends with huge swings wherever no town
            holds it in place. The town of 35,000 is smaller than any of ours, and the
            town of 200,000 lies in a gap. Her curve happens to swing up at the first
            and down at the second.

            We hid each town in turn and estimated its profit. The line's error was
            about $30,000. One enormous miss took hers to about $700,000.
            Open in the town of 200,000.
        """,
        scheme=[
            (1, "Says that the curve fits better because it has fitted the towns' luck."),
            (1, "Says that it swings where there are no towns to hold it."),
            (
                1,
                "Gives evidence from unseen towns, such as its leave-one-out RMSE of about "
                "$700,000 against the line's $30,000.",
            ),
        ],
        fewest_words=30,
        most_words=120,
        praise="Does yours say what the curve fitted, where it swings, and how it did on unseen "
        "towns?",
        explanation="""
            It takes both causes. The extra columns fitted luck, and the two offers lie where there
            are no towns to limit the damage. At 70,000, among the crowd, curve and line agree.
        """,
        points=3,
    ),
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
