"""Chapter 10's recall question "recall-share-explained"."""

import numpy as np

from course_utils.content.r_squared_mistakes import r_squared_mistakes
from course_utils.content.working import to_r_squared
from course_utils.exercises.functions import Function

EXERCISE = Function(
    "recall-share-explained",
    role="recall",
    question="""
        Write `my_r_squared(y, predictions)`, which returns chapter 8's R² as one number.
        Both arguments are flat arrays, with a value for each example.
    """,
    hints=["R² compares the residual sum of squares (RSS) with that of predicting the mean."],
    solution="""
        def my_r_squared(y, predictions):
            return 1 - np.sum((y - predictions) ** 2) / np.sum((y - y.mean()) ** 2)
    """,
    cases=[
        {"y": np.array([2.0, 3, 7]), "predictions": np.array([3.0, 3, 5])},
        {"y": np.array([5.0, -1, 4, 9, 0]), "predictions": np.array([4.0, 1, 4.5, 6, 2])},
        {"y": np.array([1.0, 2, 4, 3]), "predictions": np.array([4.0, 1, 2, 6])},
    ],
    explanation="""
        R² is 1 − RSS / TSS. It is 1 for perfect predictions, 0 for ones that do as well as the
        mean, and negative for worse ones. It uses only y and the predictions, so the number of
        features does not matter.
    """,
    working=to_r_squared,
    praise="That is R², and it works for any number of features.",
    mistakes=r_squared_mistakes(
        share_left="unexplained", baseline="not-centred", best_fit_only="exact-fit-only"
    ),
)
