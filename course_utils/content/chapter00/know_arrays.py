"""Chapter 0's exercise "know-arrays": test yourself on arrays."""

from course_utils.content.chapter00.shared import opening_question
from course_utils.exercises.record import Mistake

EXERCISE = opening_question(
    "know-arrays",
    title="test yourself on arrays",
    section="Arrays and shapes",
    question="`sales` is a NumPy array of shape `(4, 6)`. How many numbers are in `sales[0] * 2`?",
    answer=6,
    why="sales[0] is one row of 6 numbers, and multiplying by 2 doubles each of them.",
    mistakes=[
        Mistake("column", "That is the number of rows, not the length of one row.", 4),
        Mistake("repeated", "That is the length of a row or a column, repeated twice.", 12, 8),
        Mistake("whole", "That is the size of the whole array, or twice its size.", 24, 48),
        Mistake("one-number", "sales[0] is more than one number.", 1, 2),
    ],
)
