"""Chapter 11. Your own data."""

from course_utils.content.chapter11 import (
    kiosk_descent,
    kiosk_load,
    kiosk_range,
    kiosk_residuals,
    own_memo,
    quiz,
    read_the_report,
    recall_mean_left_out,
    spot_the_code,
    worth_using,
)
from course_utils.exercises.record import Exercise

# In the order in which the notebook asks them.
EXERCISES: list[Exercise] = [
    recall_mean_left_out.EXERCISE,
    spot_the_code.EXERCISE,
    read_the_report.EXERCISE,
    worth_using.EXERCISE,
    own_memo.EXERCISE,
    kiosk_load.EXERCISE,
    kiosk_descent.EXERCISE,
    kiosk_residuals.EXERCISE,
    kiosk_range.EXERCISE,
    *quiz.QUESTIONS,
]
