"""The quiz of chapter 12."""

from course_utils.exercises.answers import Choice

QUESTIONS = [
    Choice(
        "quiz-12-1",
        role="quiz",
        question="Which of these is **not** a linear regression model?",
        options={
            "a": (
                "h(x) = θ₀ + θ₁x + θ₂x²",
                "It is curved, but it is X @ theta with columns x and x².",
            ),
            "b": (
                "h(x) = θ₀ + θ₁ log x",
                "It is curved, but it is X @ theta with the column log x.",
            ),
            "c": (
                "h(x) = θ₀ + sin(θ₁x)",
                "θ₁ is inside the sine, so the column cannot be calculated before the fit. "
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
                "About the same RMSE, since it was never fitted to the test set",
                "Its θ was not, but the model was chosen on that set. So it was really a "
                "validation set, and the lowest error on it is optimistic.",
            ),
            "b": (
                "A higher RMSE",
                "The best of 200 probably suited the noise in those rows, and new rows have "
                "different noise.",
            ),
            "c": (
                "A lower RMSE, since it is the best of 200",
                "Its score already includes whatever makes it good, and some chance as well.",
            ),
        },
        answer="b",
    ),
    Choice(
        "quiz-12-3",
        role="quiz",
        question="You choose the ridge λ that gives the lowest training RMSE. Which λ is that?",
        options={
            "a": (
                "The smallest that you tried",
                "With no penalty, θ already has the lowest training error, so shrinkage can only "
                "raise it. Choose λ as you choose a degree, on a validation set.",
            ),
            "b": (
                "The one that does best on new rows",
                "The training set cannot tell you that. It rewards a fit to its own noise.",
            ),
            "c": (
                "The largest that you tried",
                "That flattens the curve towards the mean, which fits the training set worst.",
            ),
        },
        answer="a",
    ),
    Choice(
        "quiz-12-4",
        role="quiz",
        question="""
            A ridge model has a training RMSE of 1 and a validation RMSE of 9. What is its
            problem, and what should you try?
        """,
        options={
            "a": (
                "High bias: try a smaller λ",
                "A model with high bias does badly on the training set too. A smaller λ would "
                "let this one fit even more noise.",
            ),
            "b": (
                "High variance: try a smaller λ",
                "It does have high variance, but a smaller λ is a weaker penalty, which lets "
                "it fit even more noise.",
            ),
            "c": (
                "High variance: try a larger λ",
                "A validation error far above the training error is the sign of overfitting. "
                "A stronger penalty can reduce it, and so can more examples or fewer features.",
            ),
        },
        answer="c",
    ),
    Choice(
        "quiz-12-5",
        role="quiz",
        question="""
            A colleague keeps the 10 of 500 features that are most correlated with the target,
            using all the rows. Then she splits the rows, fits θ to the training set, and reports
            the test error. Can you trust it?
        """,
        options={
            "a": (
                "Yes, because θ was fitted to the training set alone",
                "θ was, but the choice of features is part of the model, and it used the "
                "targets of the test set.",
            ),
            "b": (
                "No, it is probably too low",
                "This is data leakage. Some features were kept because they suit the noise in "
                "the test set. Split first, and select features on the training set.",
            ),
            "c": (
                "No, it is probably too high, because most features were removed",
                "Removing features may make a model better or worse, and a fair test would "
                "measure either. These features were chosen partly to suit the test set.",
            ),
        },
        answer="b",
    ),
]
