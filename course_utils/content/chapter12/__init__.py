"""Chapter 12. When the line bends."""

from course_utils.content.chapter12 import (
    answer_the_consultant,
    choose_the_degree,
    k_fold,
    product_columns,
    quiz,
    recall_cost_slopes,
    ridge_gradient,
    scale_unseen_rows,
)
from course_utils.exercises.record import Exercise

# In the order in which the notebook asks them.
EXERCISES: list[Exercise] = [
    recall_cost_slopes.EXERCISE,
    product_columns.EXERCISE,
    k_fold.EXERCISE,
    choose_the_degree.EXERCISE,
    scale_unseen_rows.EXERCISE,
    ridge_gradient.EXERCISE,
    answer_the_consultant.EXERCISE,
    *quiz.QUESTIONS,
]
