"""Chapter 10's exercise "scaled-query": write the function."""

import numpy as np

from course_utils.content.working import Steps
from course_utils.exercises.cases import MORE_FEATURES, OTHER_DATA
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array


def _working(theta: Array, mean: Array, std: Array, new: Array) -> Steps:
    scaled = (new - mean) / std
    return {
        "new minus the mean": new - mean,
        "that divided by std": scaled,
        "each of those times its coefficient": scaled * theta[1:],
        "the intercept, to add to their sum": theta[0],
    }


EXERCISE = Function(
    "scaled-query",
    title="write the function",
    question="""
        Write `my_prediction(theta, mean, std, new)`. `theta` was learned on features
        standardised with `mean` and `std`. Those and `new` are flat arrays with one value for
        each feature. Return the prediction for the one example `new`, as a plain number. Make it
        work for any number of features.
    """,
    hints=[
        "Two steps: put `new` on the training set's scale, then apply the hypothesis.",
        "`theta` has one more value than `new`. `theta[1:]` is θ without the intercept.",
    ],
    solution="""
        def my_prediction(theta, mean, std, new):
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
        ],
        OTHER_DATA: [
            {
                "theta": np.array([-0.7, 1.3, 2.4]),
                "mean": np.array([-2.5, 0.35]),
                "std": np.array([0.8, 1.5]),
                "new": np.array([-3.1, 4.25]),
            }
        ],
    },
    explanation="""
        Standardise with the stored mean and standard deviation, multiply by the coefficients,
        and add the intercept. The result needs no converting, because y was never scaled.
    """,
    working=_working,
    praise="That is the prediction, with the new example scaled as the training set was.",
    points=2,
    mistakes=[
        Mistake(
            "not-scaled",
            "Your result is θ applied to the raw values of new. This θ was learned on standardised "
            "features, so new needs the same scaling.",
            lambda t, mean, std, new: t[0] + new @ t[1:],
        ),
        Mistake(
            "no-intercept",
            "Your result is the right prediction minus θ₀. The prediction includes the intercept.",
            lambda t, mean, std, new: (new - mean) / std @ t[1:],
        ),
        Mistake(
            "repeated-intercept",
            "Your result includes θ₀ once for each feature. The prediction includes it only once.",
            lambda t, mean, std, new: np.sum(t[0] + (new - mean) / std * t[1:]),
        ),
        Mistake(
            "not-added",
            "Your result has a value for each feature, and the prediction is one number: θ₀ plus "
            "the sum of the products. In NumPy, * multiplies item by item, and @ also adds the "
            "products.",
            lambda t, mean, std, new: t[0] + (new - mean) / std * t[1:],
        ),
        Mistake(
            "intercept-last",
            "Your result is the prediction for a θ whose intercept is last. Here the intercept is "
            "theta[0], and the coefficients follow it.",
            lambda t, mean, std, new: t[-1] + (new - mean) / std @ t[:-1],
        ),
        Mistake(
            "own-scale",
            "Your result is the prediction when new is standardised by the mean and standard "
            "deviation of its own values. A scaler is fitted once, to the training set: mean and "
            "std are its values.",
            lambda t, mean, std, new: t[0] + (new - new.mean()) / new.std() @ t[1:],
        ),
        Mistake(
            "brackets",
            "Your result is the prediction for new − (mean / std), and the scaled example is "
            "(new − mean) / std.",
            lambda t, mean, std, new: t[0] + (new - mean / std) @ t[1:],
        ),
        Mistake(
            "half-scaled",
            "Your result is the prediction for new − mean, or for new / std. The scaled example "
            "needs both steps: (new − mean) / std.",
            lambda t, mean, std, new: t[0] + (new - mean) @ t[1:],
            lambda t, mean, std, new: t[0] + new / std @ t[1:],
        ),
        Mistake(
            "wrong-way",
            "Your result is the prediction for new × std + mean, which converts a standardised "
            "value to a raw one. new is raw, so it needs the opposite conversion.",
            lambda t, mean, std, new: t[0] + (new * std + mean) @ t[1:],
        ),
    ],
)
