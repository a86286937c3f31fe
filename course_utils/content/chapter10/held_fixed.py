"""Chapter 10's exercise "held-fixed": work it by hand."""

from course_utils.exercises.answers import Number
from course_utils.exercises.record import Mistake

EXERCISE = Number(
    "held-fixed",
    title="work it by hand",
    background="""
        `both` is the two-feature model. It predicts a penguin's mass from its flipper length
        and its bill depth.
    """,
    question="""
        Two penguins have the same flipper length, and one has a bill 2 mm deeper. How many
        grams heavier does the two-feature model predict it to be?
    """,
    hints=["Which of the two coefficients of bill depth holds flipper length fixed?"],
    answer=45.268,
    solution="answer = 2 * both.theta[2]",
    explanation="The other terms are equal, so the difference is 2 × 22.6 = 45 g.",
    praise="Two millimetres at 22.6 g each make about 45 g, which is far less than the RMSE.",
    nudge="The intercept and the flipper term are the same for both birds. What is left?",
    mistakes=[
        Mistake(
            "slope-alone",
            "That is the size of 2 mm times the slope for bill depth alone, which also compares "
            "birds with different flippers. The two-feature model holds flipper length fixed.",
            -383.3,
            383.3,
        ),
        Mistake(
            "one-millimetre",
            "That is the difference for 1 mm of bill depth. These bills differ by 2 mm.",
            22.634,
        ),
        Mistake(
            "wrong-feature",
            "That is 2 mm times the coefficient of flipper length. These birds differ in bill "
            "depth.",
            103.08,
        ),
        Mistake(
            "standardised",
            "That is 2 times the standardised coefficient, which is in grams per standard "
            "deviation. The difference is 2 millimetres.",
            89.3,
        ),
    ],
)
