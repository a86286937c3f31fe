"""Chapter 9. Where to open."""

from course_utils.content.chapter09 import (
    bootstrap_interval,
    every_break_even,
    memo,
    more_towns,
    percentile_interval,
    prediction_interval,
    quiz,
    recall_typical_miss,
    which_band,
)
from course_utils.exercises.record import Exercise

# In the order in which the notebook asks them.
EXERCISES: list[Exercise] = [
    recall_typical_miss.EXERCISE,
    percentile_interval.EXERCISE,
    more_towns.EXERCISE,
    every_break_even.EXERCISE,
    prediction_interval.EXERCISE,
    which_band.EXERCISE,
    memo.EXERCISE,
    *quiz.QUESTIONS,
    bootstrap_interval.EXERCISE,  # Only earlier copies ask it.
]
