"""Chapter 11's recall question "recall-mean-left-out"."""

import numpy as np

from course_utils.content.working import Steps, to_root_mean_square
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array


def _working(y: Array) -> Steps:
    predictions = (y.sum() - y) / (len(y) - 1)
    steps = {
        "for each value, the mean of the others": predictions,
        "those minus y": predictions - y,
    }
    return steps | to_root_mean_square(predictions - y)


EXERCISE = Function(
    "recall-mean-left-out",
    role="recall",
    question="""
        A useful model must do better than the baseline, which always predicts the mean. Write
        `mean_left_out(y)`, which returns the baseline's leave-one-out RMSE. `y` is a flat array
        of two or more values.
    """,
    hints=[
        "Predict each value with the mean of the others. `np.delete(y, i)` is y without value i."
    ],
    solution="""
        def mean_left_out(y):
            errors = []
            for i in range(len(y)):
                prediction = np.delete(y, i).mean()
                errors.append(prediction - y[i])
            return np.sqrt(np.mean(np.square(errors)))
    """,
    cases=[{"y": np.array(y, float)} for y in ([2, 3, 7], [1, 5], [4, -1, 4, 9, 0, 12])],
    explanation="""
        Each value is held out of the mean that predicts it. Later in this chapter, you will
        compare a fit with this baseline.
    """,
    working=_working,
    praise="That is the baseline's RMSE. A useful model has a lower one.",
    mistakes=[
        Mistake(
            "nothing-left-out",
            "Your result is the standard deviation, which compares each value with the mean of "
            "all the values. Leave-one-out compares it with the mean of the others.",
            np.std,
            lambda y: y.std(ddof=1),
        ),
        Mistake(
            "no-root",
            "Your result is the mean squared error. The RMSE is its square root.",
            lambda y: y.var() * (len(y) / (len(y) - 1)) ** 2,
        ),
        Mistake(
            "mean-size",
            "Your result is the mean absolute error. The RMSE is the root of the mean of the "
            "squared errors, with the root taken last.",
            lambda y: abs(y - y.mean()).mean() * len(y) / (len(y) - 1),
        ),
    ],
)
