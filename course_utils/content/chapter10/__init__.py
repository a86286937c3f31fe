"""Chapter 10. More than one input."""

from course_utils.content.chapter10 import (
    gentoo_rows,
    held_fixed,
    level_columns,
    quiz,
    recall_share_explained,
    scale_each_feature,
    scaled_query,
    wide_descent,
)
from course_utils.exercises.record import Exercise

# In the order in which the notebook asks them.
EXERCISES: list[Exercise] = [
    recall_share_explained.EXERCISE,
    gentoo_rows.EXERCISE,
    scale_each_feature.EXERCISE,
    wide_descent.EXERCISE,
    scaled_query.EXERCISE,
    held_fixed.EXERCISE,
    level_columns.EXERCISE,
    *quiz.QUESTIONS,
]
