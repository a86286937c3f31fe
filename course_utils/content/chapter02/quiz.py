"""The quiz of chapter 2."""

from course_utils.exercises.answers import Choice

QUESTIONS = [
    Choice(
        "quiz-2-1",
        role="quiz",
        question="You raise θ₀ by 1 and leave θ₁ alone. What happens to the estimated profits?",
        options={
            "a": (
                "Every one rises by $10,000.",
                "The intercept is added to every estimate alike, and one unit of profit is "
                "$10,000.",
            ),
            "b": (
                "Large towns gain more than small ones.",
                "That is what raising the slope does, because the slope is multiplied by x.",
            ),
            "c": (
                "Only the estimate at x = 0 changes.",
                "You read the intercept off at x = 0, but it is part of the estimate at every x.",
            ),
        },
        answer="a",
    ),
    Choice(
        "quiz-2-2",
        role="quiz",
        question="A line passes through none of the 97 dots. What does that tell you?",
        options={
            "a": (
                "It is a bad line.",
                "A line can run right through the middle of the dots and touch none of them.",
            ),
            "b": (
                "The data has errors in it.",
                "Correct data scatters too, because population is not the only thing that affects "
                "profit.",
            ),
            "c": (
                "Very little: what matters is how close it comes.",
                "h(x) is an estimate of y, not y itself. A line is judged by the size of its "
                "misses.",
            ),
        },
        answer="c",
    ),
    Choice(
        "quiz-2-3",
        role="quiz",
        question="""
            A training set has 50 examples and 3 features. What shape is its design matrix?
        """,
        options={
            "a": ("(50, 3)", "That leaves no column for the intercept to multiply."),
            "b": (
                "(50, 4)",
                "There is a row for each example, and a column for each feature plus the ones.",
            ),
            "c": ("(4, 50)", "That is on its side. Examples go in the rows."),
        },
        answer="b",
    ),
]
