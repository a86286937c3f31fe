"""Project 2. A range and a recommendation."""

from course_utils.content.project2 import (
    p2_after_rent,
    p2_decision,
    p2_diagnosis,
    p2_estimate,
    p2_leave_one_out,
    p2_low_end,
    p2_memo,
    p2_range,
    p2_repair,
    p2_residuals,
    p2_residuals_again,
    p2_rmse,
)
from course_utils.exercises.record import Exercise

# In the order in which the notebook asks them.
EXERCISES: list[Exercise] = [
    p2_rmse.EXERCISE,
    p2_residuals.EXERCISE,
    p2_diagnosis.EXERCISE,
    p2_repair.EXERCISE,
    p2_residuals_again.EXERCISE,
    p2_leave_one_out.EXERCISE,
    p2_estimate.EXERCISE,
    p2_range.EXERCISE,
    p2_low_end.EXERCISE,
    p2_after_rent.EXERCISE,
    p2_decision.EXERCISE,
    p2_memo.EXERCISE,
]
