"""The choices, the matching and the quiz of chapter 8."""

from course_utils.exercises.answers import Choice
from course_utils.exercises.matching import Matching

EXERCISES = [
    Matching(
        "match-the-lookalikes",
        title="match the plots",
        question="Which of the numbered residual plots belongs to each franchise?",
        hints=[
            "Tilt each franchise until its line is flat. Then turn it upside down, since a town "
            "above the line has a negative residual."
        ],
        items={
            "A": ("the cloud", "Its towns lie on both sides of the line, with no pattern."),
            "B": ("the curve", "Its line is too high for some sizes, and too low for others."),
            "C": ("the outlier", "Its line is close to every town but one."),
            "D": ("the lever", "Look along the x axis: where are its towns?"),
        },
        answer="3142",
        praise="Each fault is plain in the residuals, and all four have the same RMSE.",
    ),
    Choice(
        "diagnose-engel",
        title="read the plot",
        question="""
            The RMSE is 114 francs. What does the residual plot say about quoting that as the
            typical miss for any household?
        """,
        hints=["Compare the depth of the band at an income of 500 with its depth at 2,000."],
        options={
            "a": (
                "It is fair, because the residuals average zero.",
                "They do for every least-squares line with an intercept, good or bad.",
            ),
            "b": (
                "It will be fair once the richest household is deleted.",
                "Cover that dot, and the rest of the plot has the same shape.",
            ),
            "c": (
                "It is too large for the poor, and too small for the rich.",
                "This is a funnel. The misses grow with income, so no one figure describes them.",
            ),
            "d": (
                "It is too small for the poor, and too large for the rich.",
                "The dots are more crowded on the left, but look at how far from zero they reach.",
            ),
        },
        answer="c",
    ),
    Choice(
        "predict-houston",
        title="predict",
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
