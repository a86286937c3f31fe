"""Chapter 14. Other people's tools."""

from course_utils.content.chapter14 import (
    held_out_score,
    pipeline_error,
    quiz,
    recall_scale_unseen,
    sklearn_theta,
    statsmodels_interval,
)
from course_utils.exercises.record import Exercise

# In the order in which the notebook asks them.
EXERCISES: list[Exercise] = [
    recall_scale_unseen.EXERCISE,
    sklearn_theta.EXERCISE,
    held_out_score.EXERCISE,
    pipeline_error.EXERCISE,
    statsmodels_interval.EXERCISE,
    *quiz.QUESTIONS,
]
