"""Chapter 11's exercise "worth-using": decide."""

from course_utils.exercises.answers import Choice

EXERCISE = Choice(
    "worth-using",
    title="decide",
    question="""
        Suppose that R² is 0.55 on the training set. The leave-one-out RMSE is 14 for the fit,
        and 11 for predicting the mean. Which should you use for a new example?
    """,
    hints=["Which of these numbers come from held-out rows?"],
    options={
        "a": (
            "The fit, because R² is above one half.",
            "That R² is from the training set, where least squares is never worse than the mean.",
        ),
        "b": (
            "The mean, until there is more data.",
            "On held-out rows the fit is worse than the baseline, so it does not generalise.",
        ),
        "c": (
            "The fit, after more steps of gradient descent.",
            "The leave-one-out RMSE is for the exact fit, so more steps cannot improve it.",
        ),
    },
    answer="b",
)
