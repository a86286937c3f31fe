"""The quiz of chapter 8."""

from course_utils.exercises.answers import Choice, Number
from course_utils.exercises.record import Mistake

QUESTIONS = [
    Choice(
        "quiz-8-1",
        role="quiz",
        question="A line has R² = 0.95. What can you conclude?",
        options={
            "a": (
                "A straight line is the right model.",
                "A gentle curve can give a very high R². A residual plot would show the "
                "non-linearity.",
            ),
            "b": (
                "95% of its predictions are correct.",
                "R² does not count correct predictions. The line may pass through none of the "
                "points.",
            ),
            "c": (
                "On these rows, its squared error is 5% of the baseline's.",
                "That is all that R² says. It says nothing about non-linearity, outliers or new "
                "rows.",
            ),
        },
        answer="c",
    ),
    Choice(
        "quiz-8-2",
        role="quiz",
        question="One town's profit is far from the line. What should you do first?",
        options={
            "a": (
                "Check whether the value was recorded correctly.",
                "A wrong value should be corrected. A true value is evidence, and you can report "
                "the fit with and without it.",
            ),
            "b": (
                "Delete it, since that improves R².",
                "Deleting the row with the largest residual usually improves R². It does not "
                "improve your knowledge of the next town.",
            ),
            "c": (
                "Run more iterations of gradient descent.",
                "The line already has the minimum cost, and that cost includes this town.",
            ),
        },
        answer="a",
    ),
    Choice(
        "quiz-8-3",
        role="quiz",
        question="Why is the leave-one-out RMSE larger than the training RMSE?",
        options={
            "a": (
                "It uses a different cost.",
                "Both are the square root of a mean squared error. They differ in which line "
                "makes the prediction.",
            ),
            "b": (
                "The held-out town cannot pull the line towards itself.",
                "In training, each town pulls the line towards itself, which makes its own "
                "residual smaller. So the training error is too optimistic.",
            ),
            "c": (
                "It leaves out the outlier.",
                "Every town is held out once, and every town's residual is counted.",
            ),
        },
        answer="b",
    ),
    Choice(
        "quiz-8-4",
        role="quiz",
        question="""
            A new town is far larger than all the others, and lies exactly on their least-squares
            line. You add it and fit again. Which describes this town?
        """,
        options={
            "a": (
                "High leverage, and a large Cook's distance",
                "Leverage is only the ability to move the line. This town agrees with the line, "
                "so the line does not move.",
            ),
            "b": (
                "Low leverage, and a Cook's distance of zero",
                "Leverage depends only on x, and this town's x is far from the mean.",
            ),
            "c": (
                "High leverage, and a Cook's distance of zero",
                "Its x gives it high leverage. But the line is the same with it and without it, "
                "so it is not an influential point.",
            ),
        },
        answer="c",
    ),
    Number(
        "quiz-8-5",
        role="quiz",
        question="""
            A regression has a residual sum of squares of 30, and a total sum of squares of 120.
            What is its coefficient of determination?
        """,
        answer=0.75,
        solution="answer = 1 - 30 / 120",
        praise="R² = 1 − RSS / TSS = 0.75. The model explains 75% of the variance of y.",
        mistakes=[
            Mistake(
                "share-left",
                "That is RSS / TSS, the share of the baseline's squared error that remains. R² is "
                "the share that is removed.",
                0.25,
            ),
            Mistake(
                "upside-down",
                "That is TSS / RSS, or 1 minus that. In R², the TSS is the divisor.",
                4,
                -3,
            ),
        ],
    ),
]
