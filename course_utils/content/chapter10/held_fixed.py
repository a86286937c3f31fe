"""Chapter 10's exercise "held-fixed": work it by hand."""

from course_utils.exercises.answers import Number
from course_utils.exercises.record import Mistake

EXERCISE = Number(
    "held-fixed",
    title="work it by hand",
    question="""
        Two penguins have the same flipper length, and one has a bill 2 mm deeper. How many
        grams heavier does the two-feature model estimate it to be?
    """,
    hints=["Which of the two slopes for bill depth compares birds with equal flippers?"],
    answer=45.268,
    solution="answer = 2 * both.theta[2]",
    explanation="Everything but the bill term cancels, which leaves 2 × 22.6 = 45 g.",
    praise="Two millimetres at 22.6 g each make about 45 g, which is tiny beside the model's "
    "typical miss.",
    nudge="The intercept and the flipper term are the same for both birds. What is left?",
    mistakes=[
        Mistake(
            "slope-alone",
            "That uses the slope of bill depth alone, which compares birds with different "
            "flippers too.",
            -383.3,
            383.3,
        ),
        Mistake("one-millimetre", "That is for one millimetre.", 22.634),
        Mistake(
            "wrong-feature",
            "That uses the flipper's coefficient. It is the bills that differ.",
            103.08,
        ),
        Mistake(
            "standardised",
            "That uses the standardised coefficient, which is per standard deviation, not per "
            "millimetre.",
            89.3,
        ),
    ],
)
