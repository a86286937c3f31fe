"""Chapter 15's exercise "soft-threshold": what the lasso does to a coefficient."""

import numpy as np

from course_utils.content.working import Steps
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array


def _working(values: Array, amount: float) -> Steps:
    return {
        "the sizes of the values": abs(values),
        "each size minus the amount": abs(values) - amount,
        "the same, stopped at zero": np.maximum(abs(values) - amount, 0),
        "the signs to put back": np.sign(values),
    }


EXERCISE = Function(
    "soft-threshold",
    title="write soft thresholding",
    question="""
        Write `my_soft_threshold(values, amount)`. `values` is a flat array, and `amount` is zero
        or more. Return a new array in which each value has moved towards zero by `amount`. A
        value that would pass zero stops at zero.
    """,
    hints=[
        "With an amount of 2, what should 5, 1, −1 and −5 become? There are three cases.",
        "Use a loop with `if`, `elif` and `else`. Or reduce the sizes, `np.abs(values)`, and "
        "multiply by `np.sign(values)`. `np.maximum(sizes, 0)` replaces negative sizes with 0.",
    ],
    solution="""
        def my_soft_threshold(values, amount):
            sizes = np.maximum(np.abs(values) - amount, 0)
            return np.sign(values) * sizes
    """,
    cases=[
        {"values": np.array([5.0, 1, -1, -5]), "amount": 2.0},
        {"values": np.array([-0.25, 3, 0, -4, 0.5, 0.75]), "amount": 0.5},
        {"values": np.array([7.0, -2, -3.5]), "amount": 3.0},
    ],
    harder={
        "Your function is right on the first inputs, and not on the one below. An amount of zero "
        "changes nothing.": [{"values": np.array([2.0, 0, -1.5]), "amount": 0.0}]
    },
    working=_working,
    praise="That is soft thresholding: small values become exactly zero, and the others shrink.",
    explanation="""
        Every value from `-amount` to `amount` gives the same result, zero. That is why zeros are
        common in a lasso fit, and not a rare coincidence.
    """,
    mistakes=[
        Mistake(
            "hard",
            "Your small values are zero, but the large ones have not moved. That is called hard "
            "thresholding. Here the large values move towards zero too.",
            lambda values, amount: np.where(abs(values) > amount, values, 0),
            lambda values, amount: np.where(abs(values) >= amount, values, 0),
        ),
        Mistake(
            "passes-zero",
            "Your small values have passed zero and changed sign. They should stop at zero.",
            lambda values, amount: values - amount * np.sign(values),
            lambda values, amount: np.where(values > 0, values - amount, values + amount),
            lambda values, amount: np.where(values >= 0, values - amount, values + amount),
        ),
        Mistake(
            "sign-lost",
            "Your results have the right sizes, but none is negative. A large negative value "
            "stays negative.",
            lambda values, amount: np.maximum(abs(values) - amount, 0),
        ),
        Mistake(
            "negatives-zeroed",
            "Every negative value has become zero. A large negative value should move towards "
            "zero by the amount, as a large positive one does.",
            lambda values, amount: np.maximum(values - amount, 0),
        ),
        Mistake(
            "all-lowered",
            "Every value is lower by the amount, so the negative ones have moved away from zero. "
            "Each should move towards zero, and stop there.",
            lambda values, amount: values - amount,
        ),
        Mistake(
            "ridge",
            "Your result is each value divided by 1 + amount, which is what ridge does. The "
            "lasso subtracts from the size.",
            lambda values, amount: values / (1 + amount),
        ),
    ],
)
