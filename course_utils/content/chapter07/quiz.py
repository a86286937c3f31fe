"""The quiz of chapter 7."""

from course_utils.exercises.answers import Choice

QUESTIONS = [
    Choice(
        "quiz-7-1",
        role="quiz",
        question="""
            (From the optional half.) The cost is a parabola with curvature c = 5, and you use
            α = 0.3. What does descent do?
        """,
        options={
            "a": (
                "It converges from one side.",
                "That needs a positive factor, and 1 − 0.3 × 5 is negative.",
            ),
            "b": (
                "It oscillates, and converges.",
                "The factor is −0.5, so each step crosses the minimum and halves the gap.",
            ),
            "c": (
                "It diverges.",
                "It crosses the minimum, but the gap shrinks. The limit is 2/5 = 0.4.",
            ),
        },
        answer="b",
    ),
    Choice(
        "quiz-7-2",
        role="quiz",
        question="""
            (From the optional half.) You record profit in dollars instead of $10,000s. What happens
            to the largest stable learning rate?
        """,
        options={
            "a": (
                "Nothing.",
                "The curvatures come from X alone. The gap and the steps grow together.",
            ),
            "b": (
                "It shrinks.",
                "That happens when a feature gets larger. The target is not part of the curvature.",
            ),
            "c": ("It grows.", "The limit is 2/c_max, and c_max does not involve y."),
        },
        answer="a",
    ),
    Choice(
        "quiz-7-3",
        role="quiz",
        question="""
            A colleague subtracts each town's population from the largest population, and uses that
            difference as the feature, in thousands of people. What does that do to the lowest cost
            that a line can reach?
        """,
        options={
            "a": (
                "It lowers it.",
                "Descent takes different steps, but it chooses among the same lines.",
            ),
            "b": ("It raises it.", "No information is lost. You can always convert back."),
            "c": (
                "It leaves it the same.",
                "The best line makes the same predictions, written with different parameters.",
            ),
        },
        answer="c",
    ),
    Choice(
        "quiz-7-4",
        role="quiz",
        question="""
            In a training set, a feature runs from 20 to 70, with a mean of 30 and a standard
            deviation of 10. What does min-max scaling turn the value 60 into?
        """,
        options={
            "a": ("3", "That is its z-score, (60 − 30) / 10."),
            "b": ("0.6", "That is mean normalisation, which subtracts the mean: (60 − 30) / 50."),
            "c": ("0.8", "Subtract the smallest value, and divide by the range: (60 − 20) / 50."),
        },
        answer="c",
    ),
    Choice(
        "quiz-7-5",
        role="quiz",
        question="""
            You standardise ten features and run gradient descent with α = 1. The cost rises at
            every step. What should you try first?
        """,
        options={
            "a": ("More steps", "A run that diverges only gets worse with more steps."),
            "b": (
                "A smaller α",
                "A rising cost suggests that α is too large. With correlated features, that can "
                "happen at α = 1 even after standardising.",
            ),
            "c": (
                "Standardising the features again",
                "They already have mean 0 and standard deviation 1, so nothing would change.",
            ),
        },
        answer="b",
    ),
]
