"""Chapter 0's exercise "know-loops": test yourself on loops."""

from course_utils.content.chapter00.shared import opening_question
from course_utils.exercises.record import Mistake

EXERCISE = opening_question(
    "know-loops",
    title="test yourself on loops",
    section="Loops",
    question="""
        What does this code print?

        ```python
        total = 20
        for i in range(4):
            total = total + i
        print(total)
        ```
    """,
    answer=26,
    why="The loop adds 0, 1, 2 and 3 to 20.",
    mistakes=[
        Mistake("includes-end", "That is the total if i reaches 4, but it stops before 4.", 30),
        Mistake("one-addition", "That is 20 plus 3 or 4, but the loop adds every i.", 23, 24),
        Mistake("no-start", "That is a total that starts at 0, and this one starts at 20.", 6, 10),
    ],
)
