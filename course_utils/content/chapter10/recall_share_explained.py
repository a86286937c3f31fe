"""Chapter 10's recall question "recall-share-explained"."""

import numpy as np

from course_utils.content.r_squared_mistakes import r_squared_mistakes
from course_utils.content.working import to_r_squared
from course_utils.exercises.functions import Function

EXERCISE = Function(
    "recall-share-explained",
    role="recall",
    question="""
        Write `share_explained(y, estimates)`, which returns chapter 8's R² as one number. Both
        arguments are flat arrays, with a value for each example.
    """,
    hints=["R² compares your squared misses with those of always guessing the mean."],
    solution="""
        def share_explained(y, estimates):
            return 1 - np.sum((estimates - y) ** 2) / np.sum((y - y.mean()) ** 2)
    """,
    cases=[
        {"y": np.array([2.0, 3, 7]), "estimates": np.array([3.0, 3, 5])},
        {"y": np.array([5.0, -1, 4, 9, 0]), "estimates": np.array([4.0, 1, 4.5, 6, 2])},
        {"y": np.array([1.0, 2, 4, 3]), "estimates": np.array([4.0, 1, 2, 6])},
    ],
    explanation="""
        It is 1 for perfect estimates, 0 for ones that do as well as the mean, and negative for
        worse. It needs only the estimates, so it does not care how many features made them.
    """,
    working=to_r_squared,
    praise="That is R², and it serves for any number of features.",
    mistakes=r_squared_mistakes(
        share_left="unexplained", baseline="not-centred", best_fit_only="exact-fit-only"
    ),
)
