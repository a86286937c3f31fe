"""Chapter 0's exercise "know-functions": test yourself on functions."""

from course_utils.content.chapter00.shared import opening_question
from course_utils.exercises.record import Mistake

EXERCISE = opening_question(
    "know-functions",
    title="test yourself on functions",
    section="Functions",
    question="""
        What does this code print?

        ```python
        def bill(meals, discount):
            return 10 * meals - discount


        meals = 7
        print(bill(discount=2, meals=5))
        ```
    """,
    answer=48,
    why="Inside the function, meals is 5 and discount is 2.",
    mistakes=[
        Mistake("outer-value", "That is the bill for 7 meals, which this call does not give.", 68),
        Mistake("by-position", "That is the bill for 2 meals, but these arguments have names.", 15),
    ],
)
