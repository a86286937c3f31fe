"""The exercises and quiz of chapter 8."""

from course_utils.exercises.answers import Choice, Number
from course_utils.exercises.record import Mistake

EXERCISES = [
    Number(
        "r-squared",
        title="work it by hand",
        question="""
            On another table, guessing the mean has an RMSE of 10, and the line has an RMSE of 4.
            What is R²?
        """,
        hints=["R² compares squared errors, and these two numbers are roots."],
        answer=0.84,
        solution="answer = 1 - 4**2 / 10**2",
        explanation="""
            1 − 16 / 100 = 0.84. R² can flatter: an R² of 0.84 still leaves misses that are 40% of
            their old size.
        """,
        praise="The mean squared error falls from 100 to 16, so the line removes 84% of it.",
        nudge="Turn each RMSE into a mean squared error, and find the share that the line removes.",
        mistakes=[
            Mistake(
                "roots",
                "That is the share of the RMSE removed. R² is about the squared errors.",
                0.6,
            ),
            Mistake(
                "share-left",
                "That is the share of the squared error that remains. R² is the share removed.",
                0.16,
            ),
            Mistake(
                "ratio",
                "That is the ratio of the RMSEs. Square them, and find the share removed.",
                0.4,
            ),
            Mistake("squared-late", "You squared after subtracting. Square each RMSE first.", 0.36),
            Mistake(
                "percentage",
                "That is right as a percentage. R² is written as a share, between 0 and 1.",
                84,
            ),
        ],
    ),
    Choice(
        "read-the-residuals",
        title="read the plot",
        question="What does this residual plot tell you?",
        hints=[
            "Compare the left end with the right. Is each centred on zero? Is each equally deep?"
        ],
        options={
            "a": (
                "A straight line is the wrong shape.",
                "That would show as a bend. Here the residuals are centred on zero at every size.",
            ),
            "b": (
                "The line suits the trend, but one RMSE does not describe its misses.",
                "This is a funnel. The line misses small sizes by little and large ones by a lot.",
            ),
            "c": (
                "The largest sizes are outliers.",
                "They follow the same widening pattern as their neighbours. An outlier breaks "
                "from the pattern.",
            ),
            "d": (
                "All is well, because the residuals average zero.",
                "They do for every least-squares line with an intercept, good or bad.",
            ),
        },
        answer="b",
    ),
    Choice(
        "predict-houston",
        title="predict, then run",
        question="""
            Fitted to all five houses, the line beats the mean. Which do you expect to miss by less
            in a leave-one-out test?
        """,
        hints=["Think about the line that you would draw if the one small house were hidden."],
        options={
            "a": (
                "The line",
                "It has the lowest cost on the rows that it was fitted to. A hidden row has no "
                "such promise.",
            ),
            "b": (
                "Neither: they will tie.",
                "They use the same houses to make different estimates, so their misses differ.",
            ),
            "c": (
                "The mean",
                "With so few examples, the slope follows their luck, and that can do more harm "
                "than having no slope.",
            ),
        },
        answer="c",
    ),
    Choice(
        "quiz-8-1",
        role="quiz",
        question="A line has R² = 0.95. What can you conclude?",
        options={
            "a": (
                "A straight line is the right model.",
                "A gentle curve can give a very high R². Only the residual plot shows the shape.",
            ),
            "b": (
                "95% of its estimates are correct.",
                "R² is not a count of hits. The line may miss every point.",
            ),
            "c": (
                "On these rows, it has 5% of the squared error of guessing the mean.",
                "That is all that R² says. It is silent on shape, on outliers and on new rows.",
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
                "Check whether the figure is right.",
                "An error should be corrected. A true value is evidence, and you can report the "
                "fit with and without it.",
            ),
            "b": (
                "Delete it, since that improves R².",
                "Deleting the worst miss nearly always improves R². It does not improve your "
                "knowledge of the next town.",
            ),
            "c": (
                "Take more steps of descent.",
                "The line is already at the minimum, with that town counted in.",
            ),
        },
        answer="a",
    ),
    Choice(
        "quiz-8-3",
        role="quiz",
        question="Why is the leave-one-out RMSE larger than the ordinary one?",
        options={
            "a": (
                "It uses a different cost.",
                "Both are roots of mean squared misses. They differ in which line makes the "
                "estimate.",
            ),
            "b": (
                "The hidden town cannot pull the line towards itself.",
                "In the ordinary fit each town helps to place the line that it is marked against, "
                "which flatters the line.",
            ),
            "c": (
                "It leaves out the outlier.",
                "Every town is left out once, and every town's miss is counted.",
            ),
        },
        answer="b",
    ),
]
