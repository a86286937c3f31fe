"""Chapter 15. Bias, variance and penalties."""

from course_utils.content.chapter15 import (
    bias_and_variance,
    lasso_step,
    penguin_recipe,
    quiz,
    recall_ridge_cost,
    soft_threshold,
    tune_a_pipeline,
)
from course_utils.exercises.record import Exercise

# In the order in which the notebook asks them.
EXERCISES: list[Exercise] = [
    recall_ridge_cost.EXERCISE,
    bias_and_variance.EXERCISE,
    soft_threshold.EXERCISE,
    lasso_step.EXERCISE,
    tune_a_pipeline.EXERCISE,
    penguin_recipe.EXERCISE,
    *quiz.QUESTIONS,
]
