"""Chapter 3. The cost function."""

from course_utils.content.chapter03 import (
    average_miss,
    cost,
    cost_by_hand,
    find_the_slip,
    quiz,
    recall_the_line,
    residuals,
)
from course_utils.exercises.record import Exercise

# In the order in which the notebook asks them.
EXERCISES: list[Exercise] = [
    recall_the_line.EXERCISE,
    residuals.EXERCISE,
    find_the_slip.EXERCISE,
    cost_by_hand.EXERCISE,
    cost.EXERCISE,
    average_miss.EXERCISE,
    *quiz.QUESTIONS,
]
