"""The quiz of chapter 7."""

from course_utils.exercises.answers import Choice

QUESTIONS = [
    Choice(
        "quiz-7-1",
        role="quiz",
        question="On a parabola with λ = 5, you use α = 0.3. What does descent do?",
        options={
            "a": (
                "It creeps in from one side.",
                "That needs a positive factor, and 1 − 0.3 × 5 is negative.",
            ),
            "b": (
                "It zigzags in.",
                "The factor is −0.5, so each step crosses the minimum and halves the gap.",
            ),
            "c": (
                "It diverges.",
                "It overshoots, but by less each time. The limit is 2/5 = 0.4.",
            ),
        },
        answer="b",
    ),
    Choice(
        "quiz-7-2",
        role="quiz",
        question="""
            You record profit in dollars instead of $10,000s. What happens to the largest safe α?
        """,
        options={
            "a": (
                "Nothing.",
                "The curvatures come from X alone. The gap and the steps grow together.",
            ),
            "b": (
                "It shrinks.",
                "That happens when the inputs get larger. The outputs are not part of λ.",
            ),
            "c": ("It grows.", "The limit is 2/λ, and λ does not involve y."),
        },
        answer="a",
    ),
    Choice(
        "quiz-7-3",
        role="quiz",
        question="""
            A colleague records each town as its shortfall from the largest, in thousands of people.
            What does that do to the lowest cost that a line can reach?
        """,
        options={
            "a": ("It lowers it.", "Descent takes a new route, but the same lines are on offer."),
            "b": ("It raises it.", "No information is lost. You can always convert back."),
            "c": (
                "It leaves it the same.",
                "The best line makes the same estimates, written with different parameters.",
            ),
        },
        answer="c",
    ),
]
