"""Chapter 15's exercise "bias-and-variance": measure both from simulated fits."""

import numpy as np

from course_utils.content.working import Steps
from course_utils.exercises.attempts import Case
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array


def _biases(predictions: Array, truth: Array) -> Array:
    return np.asarray(predictions.mean(axis=0) - truth)


def _bias_squared(predictions: Array, truth: Array) -> float:
    return float(np.mean(_biases(predictions, truth) ** 2))


def _variance(predictions: Array, axis: int = 0, ddof: int = 0) -> float:
    return float(predictions.var(axis=axis, ddof=ddof).mean())


def _case(fits: int, towns: int) -> Case:
    random = np.random.RandomState(fits)
    predictions = random.randint(0, 10, (fits, towns)).astype(float)
    return {"predictions": predictions, "truth": random.randint(0, 10, towns).astype(float)}


def _working(predictions: Array, truth: Array) -> Steps:
    return {
        "the mean prediction for each town": predictions.mean(axis=0),
        "the bias for each town": _biases(predictions, truth),
        "the variance for each town": predictions.var(axis=0),
    }


EXERCISE = Function(
    "bias-and-variance",
    title="measure bias and variance",
    question="""
        `predictions` has a row for each fit, and a column for each town. `truth` is a flat
        array of each town's true value. Complete `my_bias_variance(predictions, truth)`. It
        returns two numbers: the mean over the towns of bias², and the mean over the towns of the
        variance. A variance divides by the number of fits.
    """,
    hints=[
        "`mean_fit - truth` has the bias for each town. Square before you take the mean.",
        "The variance compares each prediction with `mean_fit`. It does not need `truth`.",
    ],
    starter="""
        def my_bias_variance(predictions, truth):
            mean_fit = predictions.mean(axis=0)  # The mean prediction for each town.
            bias_squared = ...
            variance = ...
            return bias_squared, variance
    """,
    solution="""
        def my_bias_variance(predictions, truth):
            mean_fit = predictions.mean(axis=0)  # The mean prediction for each town.
            bias_squared = np.mean((mean_fit - truth) ** 2)
            variance = np.mean((predictions - mean_fit) ** 2)
            return bias_squared, variance
    """,
    cases=[
        {"predictions": np.array([[1.0, 4, 6], [5, 6, 12]]), "truth": np.array([1.0, 8, 7])},
        _case(5, 3),
        _case(8, 6),
    ],
    working=_working,
    praise="Those are bias² and variance, averaged over the towns.",
    explanation="""
        Bias compares the mean fit with the truth. Variance compares the fits with their own mean,
        so a model can have no variance and still be very wrong.
    """,
    mistakes=[
        Mistake(
            "squared-last",
            "Your first number is the square of the mean bias, in which towns that are too high "
            "cancel towns that are too low. Each town's bias needs its own square.",
            lambda p, truth: (_biases(p, truth).mean() ** 2, _variance(p)),
        ),
        Mistake(
            "not-squared",
            "Your first number is the mean bias, or its mean size. The question asks for the "
            "mean of its square.",
            lambda p, truth: (_biases(p, truth).mean(), _variance(p)),
            lambda p, truth: (abs(_biases(p, truth)).mean(), _variance(p)),
        ),
        Mistake(
            "every-fit",
            "Your first number is the mean squared distance of every fit from the truth, which "
            "includes the variance. Bias is about the mean fit alone.",
            lambda p, truth: (np.mean((p - truth) ** 2), _variance(p)),
        ),
        Mistake(
            "around-truth",
            "Your second number measures the fits' distance from the truth, which includes the "
            "bias. Variance measures their distance from the mean fit.",
            lambda p, truth: (_bias_squared(p, truth), np.mean((p - truth) ** 2)),
        ),
        Mistake(
            "between-towns",
            "Your second number includes differences between towns. The variance for a town is "
            "that of its own column: how its prediction changes from fit to fit.",
            lambda p, truth: (_bias_squared(p, truth), p.var()),
            lambda p, truth: (_bias_squared(p, truth), _variance(p, axis=1)),
            lambda p, truth: (_bias_squared(p, truth), p.mean(axis=0).var()),
        ),
        Mistake(
            "one-less",
            "Your variance is the one that divides by one less than the number of fits. That is "
            "usual in statistics, but this question divides by the number of fits.",
            lambda p, truth: (_bias_squared(p, truth), _variance(p, ddof=1)),
        ),
        Mistake(
            "each-town",
            "Your result has the right values for each town. The question asks for their means "
            "over the towns, as two numbers.",
            lambda p, truth: (_biases(p, truth) ** 2, p.var(axis=0)),
        ),
    ],
)
