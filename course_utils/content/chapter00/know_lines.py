"""Chapter 0's exercise "know-lines": test yourself on lines."""

from course_utils.content.chapter00.shared import opening_question
from course_utils.exercises.record import Mistake

EXERCISE = opening_question(
    "know-lines",
    title="test yourself on lines",
    section="The equation of a line",
    question="A straight line has y = 7 at x = 0, and y = 13 at x = 2. What is y at x = 5?",
    answer=22,
    why="The line starts at 7, and rises by 3 each time x grows by 1.",
    mistakes=[
        Mistake("no-intercept", "That is the rise from x = 0, without the height at x = 0.", 15),
        Mistake("whole-rise", "That is y for a slope of 6, but 6 is the rise over two units.", 37),
        Mistake("proportional", "That is y on a line through (0, 0) and (2, 13).", 32.5),
    ],
)
