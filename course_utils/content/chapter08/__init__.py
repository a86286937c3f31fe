"""Chapter 8. Is the line any good?"""

from course_utils.content.chapter08 import (
    diagnose_engel,
    draw_the_residuals,
    leave_one_out,
    match_the_lookalikes,
    predict_houston,
    quiz,
    recall_misses,
    repair_engel,
    rmse,
    write_r_squared,
)
from course_utils.exercises.record import Exercise

# In the order in which the notebook asks them.
EXERCISES: list[Exercise] = [
    recall_misses.EXERCISE,
    draw_the_residuals.EXERCISE,
    rmse.EXERCISE,
    write_r_squared.EXERCISE,
    leave_one_out.EXERCISE,
    predict_houston.EXERCISE,
    match_the_lookalikes.EXERCISE,
    diagnose_engel.EXERCISE,
    repair_engel.EXERCISE,
    *quiz.QUESTIONS,
]
