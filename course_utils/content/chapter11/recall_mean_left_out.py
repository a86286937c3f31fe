"""Chapter 11's recall question "recall-mean-left-out"."""

import numpy as np

from course_utils.content.working import Steps, to_root_mean_square
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array


def _working(y: Array) -> Steps:
    guesses = (y.sum() - y) / (len(y) - 1)
    steps = {"for each value, the mean of the others": guesses, "those minus y": guesses - y}
    return steps | to_root_mean_square(guesses - y)


EXERCISE = Function(
    "recall-mean-left-out",
    role="recall",
    question="""
        A useful fit has to beat guessing the mean. Write `mean_left_out(y)`, which returns the
        leave-one-out RMSE of that guess. `y` is a flat array of two or more values.
    """,
    hints=["Guess each value from all the others. `np.delete(y, i)` is y without value i."],
    solution="""
        def mean_left_out(y):
            misses = [np.delete(y, i).mean() - y[i] for i in range(len(y))]
            return np.sqrt(np.mean(np.square(misses)))
    """,
    cases=[{"y": np.array(y, float)} for y in ([2, 3, 7], [1, 5], [4, -1, 4, 9, 0, 12])],
    explanation="""
        Each value is guessed by a mean that has not seen it. Your own table's fit will be held
        to this standard below.
    """,
    working=_working,
    praise="That is the error that a useful fit has to beat.",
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
