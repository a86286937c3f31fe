"""The quiz of chapter 4."""

from course_utils.exercises.answers import Choice

QUESTIONS = [
    Choice(
        "quiz-4-1",
        role="quiz",
        question="""
            The table has a town with x = 5.2 and y = 2.5. A colleague marks the point (5.2, 2.5)
            on the contour plot. What does her mark represent?
        """,
        options={
            "a": (
                "One town",
                "Towns are points on the scatter plot. The contour plot has parameters on its "
                "axes.",
            ),
            "b": (
                "One line",
                "Its two coordinates are an intercept and a slope, which together define a line.",
            ),
            "c": ("One error", "Each point's cost is made from all 97 errors of its line."),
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
                "Points with the same slope lie on a horizontal line, which crosses many contours.",
            ),
            "c": (
                "The same predictions",
                "Different θs give different predictions. Their squared errors just add up to the "
                "same total.",
            ),
        },
        answer="a",
    ),
    Choice(
        "quiz-4-3",
        role="quiz",
        background="A surface shows the cost J of each line through a table of towns.",
        question="You add ten new towns to the table. What happens to the surface?",
        options={
            "a": (
                "Ten new points appear on it.",
                "Towns are not points on the surface. They affect the height of every point.",
            ),
            "b": (
                "Nothing, because J depends only on θ.",
                "That holds while the data is fixed. New data makes a new function J.",
            ),
            "c": (
                "Its heights change, and its minimum may move.",
                "Every line has ten more errors, so every cost is calculated again.",
            ),
        },
        answer="c",
    ),
    Choice(
        "quiz-4-4",
        role="quiz",
        question="""
            J is convex. You find a θ at which no small change, in any direction, lowers J. What
            do you know?
        """,
        options={
            "a": (
                "No other θ has a lower cost.",
                "A convex function has no separate, deeper valley. You are at the global minimum.",
            ),
            "b": (
                "A distant θ may have a lower cost.",
                "That can happen on a surface with several valleys, but not on a convex one.",
            ),
            "c": (
                "J is zero there.",
                "J is zero only if the line passes through every point. The lowest cost is "
                "usually above zero.",
            ),
        },
        answer="a",
    ),
]
