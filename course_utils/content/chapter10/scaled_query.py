"""Chapter 10's exercise "scaled-query": write the function."""

import numpy as np

from course_utils.exercises.cases import MORE_FEATURES
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake

EXERCISE = Function(
    "scaled-query",
    title="write the function",
    question="""
        Write `my_estimate(theta, mean, std, new)`. `theta` was learnt on features standardised
        with `mean` and `std`. Those and `new` are flat arrays with one value for each feature.
        Return the estimate for the one example `new`, as a plain number. Make it work for any
        number of features.
    """,
    hints=[
        "Two steps: put `new` on the training set's scale, then apply the hypothesis.",
        "`theta` has one more value than `new`. `theta[1:]` is all but the intercept.",
    ],
    solution="""
        def my_estimate(theta, mean, std, new):
            scaled = (new - mean) / std
            return theta[0] + scaled @ theta[1:]
    """,
    cases=[
        {
            "theta": np.array([10.0, 3, -2]) * k,
            "mean": np.array([100.0, 5]) + k,
            "std": np.array([20.0, 2]) / k,
            "new": np.array([141.0, 4]) - k,
        }
        for k in (1, 2, 5)
    ],
    harder={
        MORE_FEATURES: [
            {
                "theta": np.arange(1.0, n + 2),
                "mean": np.ones(n),
                "std": np.arange(2.0, n + 2),
                "new": -np.arange(2.0, n + 2),
            }
            for n in (1, 4)
        ]
    },
    explanation="""
        Standardise with the stored mean and standard deviation, multiply by the coefficients,
        and add the intercept. The result needs no converting, because y was never scaled.
    """,
    praise="The new example goes through the same scaling as the training set.",
    points=2,
    mistakes=[
        Mistake(
            "not-scaled",
            "The new example is not scaled. This θ expects standard deviations from the mean, "
            "so raw values give a huge estimate.",
            lambda t, mean, std, new: t[0] + new @ t[1:],
        ),
        Mistake(
            "no-intercept",
            "The intercept is missing from your estimate.",
            lambda t, mean, std, new: (new - mean) / std @ t[1:],
        ),
        Mistake(
            "own-scale",
            "You scale the example by its own mean and spread. Use the training set's.",
            lambda t, mean, std, new: t[0] + (new - new.mean()) / new.std() @ t[1:],
        ),
        Mistake(
            "brackets",
            "Only the mean is divided. Subtract first, inside brackets.",
            lambda t, mean, std, new: t[0] + (new - mean / std) @ t[1:],
        ),
        Mistake(
            "half-scaled",
            "Half of the scaling is missing. It has a subtraction and a division.",
            lambda t, mean, std, new: t[0] + (new - mean) @ t[1:],
            lambda t, mean, std, new: t[0] + new / std @ t[1:],
        ),
    ],
)
