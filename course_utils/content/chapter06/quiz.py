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
                "Yes, because the cost is flat.",
                "On a nearly level valley floor, θ can still have a long way to go.",
            ),
            "b": (
                "No, because the cost is not zero.",
                "The lowest possible cost is above zero whenever the points are not all on one "
                "line.",
            ),
            "c": (
                "You cannot tell from that alone.",
                "A flat cost can mean the minimum or a slow crawl. Look at θ and the gradient too.",
            ),
        },
        answer="c",
    ),
    Choice(
        "quiz-6-2",
        role="quiz",
        question="Which statement does the slope support?",
        options={
            "a": (
                "Towns with 10,000 more people earn about $11,930 more, on average.",
                "It compares the towns in the table, and claims nothing more.",
            ),
            "b": (
                "If 10,000 people move in, profit will rise by $11,930.",
                "That is a claim about cause. The table compares different towns, and never saw "
                "one grow.",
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
        question="""
            The line estimates about $1.15 million for a city of a million people. What is the main
            reason for doubt?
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
                "The intercept only sets the line's height. Its sign is no fault.",
            ),
        },
        answer="b",
    ),
]
