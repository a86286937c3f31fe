"""Project 3's exercise "p3-k-fold": write k-fold validation."""

from dataclasses import replace

from course_utils.content.chapter12.k_fold import EXERCISE as K_FOLD

EXERCISE = replace(
    K_FOLD,
    name="p3-k-fold",
    question=K_FOLD.question.replace("my_k_fold", "hidden_error"),
    solution=K_FOLD.solution.replace("my_k_fold", "hidden_error"),
    points=3,
    reteach="k-fold",
)
