"""Project 3. Towns you have not seen."""

from course_utils.content.project3 import (
    p3_after_rent,
    p3_decision,
    p3_degree,
    p3_errors,
    p3_estimate,
    p3_free_error,
    p3_k_fold,
    p3_line_error,
    p3_line_validated,
    p3_load,
    p3_scatter,
    p3_unseen,
)
from course_utils.exercises.record import Exercise

# In the order in which the notebook asks them.
EXERCISES: list[Exercise] = [
    p3_load.EXERCISE,
    p3_scatter.EXERCISE,
    p3_line_error.EXERCISE,
    p3_free_error.EXERCISE,
    p3_k_fold.EXERCISE,
    p3_line_validated.EXERCISE,
    p3_errors.EXERCISE,
    p3_degree.EXERCISE,
    p3_unseen.EXERCISE,
    p3_estimate.EXERCISE,
    p3_after_rent.EXERCISE,
    p3_decision.EXERCISE,
]
