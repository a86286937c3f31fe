"""The quiz of chapter 11."""

from course_utils.exercises.answers import Choice

QUESTIONS = [
    Choice(
        "quiz-11-1",
        role="quiz",
        question="Half of your rows were left out for a missing value. What is the main risk?",
        options={
            "a": (
                "Descent may diverge.",
                "The learning rate is calculated from the rows that remain, so it is still safe.",
            ),
            "b": (
                "The rows that remain may not be typical.",
                "If values are missing for a reason, the fit describes only the kind of row that "
                "has them.",
            ),
            "c": (
                "The missing values count as zeros.",
                "Those rows are left out altogether. Nothing is filled in.",
            ),
        },
        answer="b",
    ),
    Choice(
        "quiz-11-2",
        role="quiz",
        question="""
            Your residual plot gets wider towards the right: it shows heteroscedasticity. What
            should you trust least?
        """,
        options={
            "a": (
                "The prediction intervals",
                "They assume constant variance, so they are too wide on the left "
                "and too narrow on the right.",
            ),
            "b": (
                "That the exact fit has the lowest cost",
                "Least squares gives the lowest cost for any data, whatever the residuals look "
                "like.",
            ),
            "c": (
                "The learning rate",
                "α affects only how descent reaches the line. It cannot change the exact fit's "
                "residuals.",
            ),
        },
        answer="a",
    ),
    Choice(
        "quiz-11-3",
        role="quiz",
        question="""
            Days with more ice-cream sales have more cases of sunburn, and the slope is
            statistically significant. What can you conclude?
        """,
        options={
            "a": (
                "Ice cream causes sunburn.",
                "A slope shows that two things are correlated. Here sunshine causes both, which "
                "is confounding.",
            ),
            "b": (
                "The fit must be wrong.",
                "The pattern is real. The mistake would be to say that one causes the other.",
            ),
            "c": (
                "Sales help to predict sunburn, but banning ice cream may not prevent it.",
                "A model can predict well without telling you what happens if you change a "
                "feature yourself.",
            ),
        },
        answer="c",
    ),
]
