"""The quiz of chapter 8."""

from course_utils.exercises.answers import Choice

QUESTIONS = [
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
                "Deleting the worst miss usually improves R². It does not improve your "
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
