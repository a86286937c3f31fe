"""The quiz of chapter 4."""

from course_utils.exercises.answers import Choice

QUESTIONS = [
    Choice(
        "quiz-4-1",
        role="quiz",
        question="""
            The table has a town with x = 5.2 and y = 2.5. A colleague marks the contour map at 5.2
            across and 2.5 up. What does her mark stand for?
        """,
        options={
            "a": (
                "One town",
                "Towns are dots on the scatter plot. The map has parameters on its axes.",
            ),
            "b": (
                "One line",
                "Its two coordinates are an intercept and a slope, which is all that a line is.",
            ),
            "c": ("One residual", "Each point's cost is made from all 97 residuals of its line."),
        },
        answer="b",
    ),
    Choice(
        "quiz-4-2",
        role="quiz",
        question="Two points lie on the same contour. What do their lines have in common?",
        options={
            "a": (
                "The same cost",
                "That is what a contour means, even when the lines look quite different.",
            ),
            "b": (
                "The same slope",
                "Points with the same slope lie level with each other on the map, across many "
                "contours.",
            ),
            "c": (
                "The same estimates",
                "Different θs give different estimates. Their squared misses just add up to the "
                "same total.",
            ),
        },
        answer="a",
    ),
    Choice(
        "quiz-4-3",
        role="quiz",
        question="You add ten new towns to the table. What happens to the surface?",
        options={
            "a": (
                "Ten new points appear on it.",
                "Towns are not points on the surface. They go into the height of every point.",
            ),
            "b": (
                "Nothing, because J depends only on θ.",
                "That holds while the data is fixed. New data makes a new function J.",
            ),
            "c": (
                "Its heights change, and its minimum may move.",
                "Every line has ten more residuals, so every cost is worked out afresh.",
            ),
        },
        answer="c",
    ),
]
