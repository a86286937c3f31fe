"""Chapter 0's exercise "know-lists": test yourself on lists."""

from course_utils.content.chapter00.shared import opening_question
from course_utils.exercises.record import Mistake

EXERCISE = opening_question(
    "know-lists",
    title="test yourself on lists",
    section="Variables and lists",
    question="""
        What does this code print?

        ```python
        staff = [3, 5, 4, 7]
        print(staff[1] ** 2)
        ```
    """,
    answer=25,
    why="Index 1 is the second value, 5, and ** 2 squares it.",
    mistakes=[
        Mistake("from-one", "That is the square of the first value, which is not at index 1.", 9),
        Mistake("doubled", "That is twice a value of the list, but ** is a power.", 10, 6),
    ],
)
