"""Chapter 6. The fitted line."""

from course_utils.content.chapter06 import (
    closed_form,
    correlation,
    houston_estimate,
    quiz,
    recall_6_step,
    slope_in_dollars,
    stop_when_level,
    usual_recipe,
)
from course_utils.exercises.record import Exercise

# In the order in which the notebook asks them.
EXERCISES: list[Exercise] = [
    recall_6_step.EXERCISE,
    closed_form.EXERCISE,
    stop_when_level.EXERCISE,
    slope_in_dollars.EXERCISE,
    correlation.EXERCISE,
    usual_recipe.EXERCISE,
    houston_estimate.EXERCISE,
    *quiz.QUESTIONS,
]
