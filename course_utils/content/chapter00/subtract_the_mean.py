"""Chapter 0's exercise "subtract-the-mean": calculate with an array."""

import numpy as np

from course_utils.content.working import Steps
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array


def _working(counts: Array) -> Steps:
    return {"the mean": counts.mean(), "each value minus the mean": counts - counts.mean()}


EXERCISE = Function(
    "subtract-the-mean",
    title="calculate with an array",
    question="""
        Which days were busier than the average? Write `above_mean(counts)`. It takes a flat
        array of any length, and returns a new array: each value minus the mean of all the values.
        For the values 10, 20 and 60, the result is −20, −10 and 30.
    """,
    hints=[
        "You need no loop. Subtracting one number from an array subtracts it from every value.",
        "The mean is `counts.mean()`, with the brackets.",
    ],
    solution="""
        def above_mean(counts):
            return counts - counts.mean()
    """,
    cases=[
        {"counts": np.array([10.0, 20, 60])},
        {"counts": np.array([45.0, 30, 50, 57])},
        {"counts": np.array([8.0, 3, 9, 4, 13])},
    ],
    explanation="`counts.mean()` is one number, and NumPy subtracts it from every value.",
    working=_working,
    praise="Busy days are positive, quiet days are negative, and the shape is unchanged.",
    mistakes=[
        Mistake(
            "reversed",
            "Your values are the mean minus each value. A busy day should be positive.",
            lambda counts: counts.mean() - counts,
        ),
        Mistake(
            "mean-alone",
            "Your result is the mean, which is one number. Subtract it from each value.",
            lambda counts: counts.mean(),
        ),
        Mistake(
            "minus-total",
            "Your result is each value minus the total. The mean is the total divided by the "
            "number of values.",
            lambda counts: counts - counts.sum(),
        ),
        Mistake(
            "fixed-mean",
            "Your result is each value minus 30, or minus 60. Each array has its own mean.",
            lambda counts: counts - 30,
            lambda counts: counts - 60,
        ),
    ],
)
