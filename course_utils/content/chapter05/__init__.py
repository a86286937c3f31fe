"""Chapter 5. Gradient descent."""

from course_utils.content.chapter05 import (
    descent,
    draw_the_cost_curve,
    gradient,
    mend_the_nudges,
    one_step,
    quiz,
    recall_signed_misses,
    two_parameter_step,
)
from course_utils.exercises.record import Exercise

# In the order in which the notebook asks them.
EXERCISES: list[Exercise] = [
    recall_signed_misses.EXERCISE,
    one_step.EXERCISE,
    two_parameter_step.EXERCISE,
    gradient.EXERCISE,
    mend_the_nudges.EXERCISE,
    descent.EXERCISE,
    draw_the_cost_curve.EXERCISE,
    *quiz.QUESTIONS,
]
