"""Chapter 0's exercise "know-messages": test yourself on error messages."""

from course_utils.content.chapter00.shared import opening_question
from course_utils.exercises.record import Mistake

EXERCISE = opening_question(
    "know-messages",
    title="test yourself on error messages",
    section="Reading an error message",
    question="""
        One line gives a variable the wrong type of value. What is the number of that line?

        ```text
              1 town = "Ashford"
              2 days = "3"
              3 total = 45 + 30 + 50
        ----> 4 print(town, total / days)

        TypeError: unsupported operand type(s) for /: 'int' and 'str'
        ```
    """,
    answer=2,
    why="The quotes in line 2 make days text, and Python cannot divide by text.",
    mistakes=[
        Mistake("at-the-arrow", "Python stopped at that line, but it sets no variable.", 4),
        Mistake("other-text", "That variable is text, but it is not in the division.", 1),
        Mistake("the-number", "That variable is a whole number, which can be divided.", 3),
    ],
)
