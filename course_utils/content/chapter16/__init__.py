"""Chapter 16. Regression as statisticians do it."""

from course_utils.content.chapter16 import (
    partial_f,
    penguin_fit,
    penguin_write_up,
    quiz,
    recall_16_rse,
    slope_standard_error,
    variance_inflation,
)
from course_utils.exercises.record import Exercise

# In the order in which the notebook asks them.
EXERCISES: list[Exercise] = [
    recall_16_rse.EXERCISE,
    slope_standard_error.EXERCISE,
    variance_inflation.EXERCISE,
    partial_f.EXERCISE,
    penguin_fit.EXERCISE,
    penguin_write_up.EXERCISE,
    *quiz.QUESTIONS,
]
