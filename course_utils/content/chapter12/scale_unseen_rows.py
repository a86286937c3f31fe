"""Chapter 12's exercise "scale-unseen-rows": find the bug."""

import numpy as np

from course_utils.exercises.cases import drawn
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array


def _scaled(rows: Array, mean_of: Array, std_of: Array) -> Array:
    return np.asarray((rows - mean_of.mean(axis=0)) / std_of.std(axis=0))


EXERCISE = Function(
    "scale-unseen-rows",
    title="find the bug",
    question="""
        A model was fitted to the standardised columns of `train`. `my_scaled(train, test)`
        should return the rows of `test`, scaled ready for that model. Both arrays have a row
        for each example and a column for each feature.

        It runs with no error, but a town's estimate changes with the other towns that you ask
        about. Mend it.
    """,
    starter="""
        def my_scaled(train, test):
            rows = np.vstack([train, test])  # One table on top of the other.
            return (test - rows.mean(axis=0)) / rows.std(axis=0)
    """,
    hints=["When θ was learnt, whose mean did a scaled value of 0 stand for?"],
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
    also_right=[lambda train, test: (test - train.mean(axis=0)) / train.std(axis=0, ddof=1)],
    explanation="""
        The means and standard deviations are learnt from data, just as θ is, so they come from
        the training rows alone.
    """,
    praise="A row is now scaled the same way, whatever company it arrives in.",
    mistakes=[
        Mistake(
            "scaled-on-all",
            "The test rows still help to set the scale, because you pool them with the others.",
            lambda train, test: _scaled(test, np.vstack([train, test]), np.vstack([train, test])),
            lambda train, test: _scaled(test, train, np.vstack([train, test])),
            lambda train, test: _scaled(test, np.vstack([train, test]), train),
        ),
        Mistake(
            "scaled-on-test",
            "You take a mean or a spread from the test rows. θ was learnt on another scale, "
            "and a single new town would have no spread at all.",
            lambda train, test: _scaled(test, test, test),
            lambda train, test: _scaled(test, train, test),
            lambda train, test: _scaled(test, test, train),
        ),
        Mistake(
            "returns-train",
            "Those are the training rows, scaled. Return the test rows.",
            lambda train, test: _scaled(train, train, train),
        ),
        Mistake(
            "no-axis",
            "All the columns share one mean and one spread. Each needs its own.",
            lambda train, test: (test - train.mean()) / train.std(),
        ),
    ],
)
