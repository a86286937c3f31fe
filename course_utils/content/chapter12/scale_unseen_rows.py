"""Chapter 12's exercise "scale-unseen-rows": find the bug."""

import numpy as np

from course_utils.content.scalers import scalers
from course_utils.content.working import Steps, to_standardised
from course_utils.exercises.cases import drawn
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array


def _working(train: Array, test: Array) -> Steps:
    return {"the rows that set the scale": train} | to_standardised(test, train)


EXERCISE = Function(
    "scale-unseen-rows",
    title="find the bug",
    question="""
        A model was fitted to the standardised columns of `train`. `my_scaled(train, test)`
        should return the rows of `test`, scaled ready for that model. Both arrays have a row
        for each example and a column for each feature.

        It runs with no error, but a town's prediction changes with the other towns that you ask
        about. Fix it.
    """,
    starter="""
        def my_scaled(train, test):
            rows = np.vstack([train, test])  # One table on top of the other.
            return (test - rows.mean(axis=0)) / rows.std(axis=0)
    """,
    hints=["Which rows gave the mean and standard deviation during training?"],
    solution="""
        def my_scaled(train, test):
            return (test - train.mean(axis=0)) / train.std(axis=0)
    """,
    cases=[
        {
            "train": np.array([[1.0, 10], [3, 50], [8, 30]]),
            "test": np.array([[2.0, 0], [9, 70]]),
        },
        {"train": drawn(8, 3)["X"][:, 1:] * [1, 10, 100], "test": drawn(4, 3)["X"][:, 1:]},
    ],
    harder={
        "Your function is right on the first inputs, and not on the one below. A table can have "
        "a single column, and the result should then be a table of one column too.": [
            {"train": np.array([[5.0], [6], [9], [16]]), "test": np.array([[3.5], [7], [20]])}
        ]
    },
    also_right=scalers()[1:],  # With the standard deviation that divides by m − 1.
    explanation="""
        The means and standard deviations are learned from data, just as θ is, so they come from
        the training set alone. If the test set helps to calculate them, that is data leakage.
    """,
    working=_working,
    praise="A row is now scaled in the same way, whichever other rows come with it.",
    mistakes=[
        Mistake(
            "scaled-on-all",
            "Your result is scaled with a mean or a standard deviation of the training and "
            "test sets together. That is data leakage. θ was learned on the scale of the "
            "training set alone.",
            *scalers(mean="both", std="both"),
            *scalers(mean="both"),
            *scalers(std="both"),
        ),
        Mistake(
            "scaled-on-test",
            "Your result is scaled with a mean or a standard deviation of the test set, as by "
            "a scaler that is fitted again. θ was learned on the scale of the training set, so "
            "new rows need that same scale.",
            *scalers(mean="test", std="test"),
            *scalers(mean="test"),
            *scalers(std="test"),
        ),
        Mistake(
            "returns-train",
            "Your result is the training rows, scaled. The question asks for the test rows.",
            *scalers(scaled="train"),
        ),
        Mistake(
            "swapped",
            "Your result is the training rows on the scale of the test rows. It should be the "
            "test rows on the scale of the training rows, and train is the first argument.",
            *scalers(mean="test", std="test", scaled="train"),
        ),
        Mistake(
            "no-axis",
            "Your result is scaled by one mean, or one standard deviation, for all the columns. "
            "Each column needs its own. With no axis, NumPy's mean and std give one number for a "
            "whole table.",
            lambda train, test: (test - train.mean()) / train.std(),
            lambda train, test: (test - train.mean()) / train.std(axis=0),
            lambda train, test: (test - train.mean(axis=0)) / train.std(),
        ),
        Mistake(
            "variance",
            "Your result is the distance from the mean divided by the variance. Standardising "
            "divides by the standard deviation, which is its root.",
            lambda train, test: (test - train.mean(axis=0)) / train.var(axis=0),
        ),
    ],
)
