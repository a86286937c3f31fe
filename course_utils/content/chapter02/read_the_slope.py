"""Chapter 2's exercise "read-the-slope": read the plot."""

from course_utils.exercises.answers import Number
from course_utils.exercises.record import Mistake

EXERCISE = Number(
    "read-the-slope",
    title="read the plot",
    background="The mystery line, h(x) = θ₀ + θ₁x, is in the figure above.",
    background_cells=["60229ab7"],
    question="What is θ₁ for the mystery line?",
    hints=["Read its height at x = 0 and again at x = 1."],
    answer=-1.5,
    within=0.06,
    solution="answer = (1 - 4) / (2 - 0)",
    explanation="""
        From x = 0 to x = 2 the height goes from 4 to 1, so the slope is −3 / 2 = −1.5. A line
        that falls to the right has a negative slope.
    """,
    praise="It falls by 1.5 each time x grows by 1.",
    nudge="Divide the change in height by the change in x.",
    mistakes=[
        Mistake(
            "intercept",
            "That is the height at x = 0, the intercept θ₀. The slope is how fast the height "
            "changes.",
            4,
        ),
        Mistake(
            "whole-drop",
            "That is the whole fall, over two units of x. The slope is the change over one.",
            -3,
        ),
        Mistake(
            "upside-down",
            "That is the change in x divided by the change in height. The slope is the change in "
            "height for each unit of x.",
            -2 / 3,
        ),
    ],
)
