"""Chapter 2. The hypothesis."""

from course_utils.content.chapter02 import (
    design_matrix,
    draw_a_line,
    estimate,
    predict,
    quiz,
    read_the_slope,
)
from course_utils.exercises.record import Exercise

# In the order in which the notebook asks them.
EXERCISES: list[Exercise] = [
    read_the_slope.EXERCISE,
    estimate.EXERCISE,
    draw_a_line.EXERCISE,
    design_matrix.EXERCISE,
    predict.EXERCISE,
    *quiz.QUESTIONS,
]
