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
                "The learning rate is worked out from the rows that remain, so it is still safe.",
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
            Your residual plot is a funnel that widens to the right. What should you doubt most?
        """,
        options={
            "a": (
                "The ranges",
                "They assume one width of scatter everywhere, so they are too wide on the left "
                "and too narrow on the right.",
            ),
            "b": (
                "That the exact fit has the lowest cost",
                "It does, whatever the data looks like. The question is what that is worth.",
            ),
            "c": (
                "The learning rate",
                "α affects the route to the line. It leaves no mark on the exact fit's residuals.",
            ),
        },
        answer="a",
    ),
    Choice(
        "quiz-11-3",
        role="quiz",
        question="""
            Days with more ice-cream sales have more cases of sunburn, and the slope is very clear.
            What follows?
        """,
        options={
            "a": (
                "Ice cream causes sunburn.",
                "A slope shows that two things go together. Here sunshine drives both.",
            ),
            "b": (
                "The fit must be wrong.",
                "The pattern is real. It is only the causal reading that would be wrong.",
            ),
            "c": (
                "Sales help to predict sunburn, but banning ice cream need not prevent it.",
                "A model can predict well without telling you what happens if you step in.",
            ),
        },
        answer="c",
    ),
]
