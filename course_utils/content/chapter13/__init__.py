"""Chapter 13. A million receipts."""

from course_utils.content.chapter13 import (
    batch_gradient,
    minibatch_descent,
    momentum,
    quiz,
    recall_convert_back,
    shuffled_batches,
)
from course_utils.exercises.record import Exercise

# In the order in which the notebook asks them.
EXERCISES: list[Exercise] = [
    recall_convert_back.EXERCISE,
    batch_gradient.EXERCISE,
    shuffled_batches.EXERCISE,
    minibatch_descent.EXERCISE,
    momentum.EXERCISE,
    *quiz.QUESTIONS,
]
