"""Chapter 7. The learning rate."""

from course_utils.content.chapter07 import (
    limit,
    predict_the_limit,
    quiz,
    recall_7_cost,
    standardise,
    unscale,
    whole_fit,
)
from course_utils.exercises.record import Exercise

# In the order in which the notebook asks them.
EXERCISES: list[Exercise] = [
    recall_7_cost.EXERCISE,
    standardise.EXERCISE,
    unscale.EXERCISE,
    whole_fit.EXERCISE,
    limit.EXERCISE,
    predict_the_limit.EXERCISE,
    *quiz.QUESTIONS,
]
