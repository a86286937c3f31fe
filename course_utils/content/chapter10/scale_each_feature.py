"""Chapter 10's exercise "scale-each-feature": find the bug."""

import numpy as np

from course_utils.content.standardising_mistakes import standardising_mistakes
from course_utils.content.working import Steps, to_standardised
from course_utils.exercises.cases import MORE_FEATURES, drawn
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array


def _working(features: Array) -> Steps:
    return to_standardised(features, features)


EXERCISE = Function(
    "scale-each-feature",
    title="find the bug",
    question="""
        A colleague's `rescale` has always standardised one feature correctly. Given flippers
        and bills together, it runs with no error, but says that every flipper is long and every
        bill is shallow. Fix it.

        `features` is a NumPy array with a row for each example and a column for each of any
        number of features. Return an array of the same shape.
    """,
    starter="""
        def rescale(features):
            return (features - features.mean()) / features.std()
    """,
    hints=[
        "Print `np.array([[190, 18], [210, 14]]).mean()`. How many means do you need?",
        "`axis=0` makes NumPy calculate one result for each column.",
    ],
    solution="""
        def rescale(features):
            return (features - features.mean(axis=0)) / features.std(axis=0)
    """,
    cases=[
        {"features": np.array([[190.0, 18], [210, 14], [200, 19]])},
        {"features": drawn(5, 3)["X"][:, 1:] * [1, 10, 100]},
    ],
    harder={MORE_FEATURES: [{"features": drawn(4)["X"][:, 1:]}]},
    also_right=[lambda features: (features - features.mean(axis=0)) / features.std(axis=0, ddof=1)],
    explanation="""
        With no `axis`, NumPy uses every number in the table, so flippers and bills shared one
        mean. With a single column that makes no difference, so nobody noticed the bug.
    """,
    working=_working,
    praise="Each column now has a mean of 0 and a standard deviation of 1.",
    mistakes=[
        Mistake(
            "pooled",
            "Your result is the table scaled by one mean and one standard deviation, those of all "
            "its values. Each column needs its own.",
            lambda features: (features - features.mean()) / features.std(),
            lambda features: (features - features.mean()) / features.std(ddof=1),
        ),
        Mistake(
            "pooled-spread",
            "Your result is each column minus its own mean, divided by the standard deviation of "
            "the whole table. Each column needs its own.",
            lambda features: (features - features.mean(axis=0)) / features.std(),
        ),
        Mistake(
            "pooled-mean",
            "Your result is each column minus the mean of the whole table, divided by its own "
            "standard deviation. Each column needs its own.",
            lambda features: (features - features.mean()) / features.std(axis=0),
        ),
        Mistake(
            "by-row",
            "In your result, each row is standardised, which compares a bird's flipper with its "
            "own bill. Standardising each column compares a flipper with the other "
            "flippers.",
            lambda features: (
                (features - features.mean(axis=1, keepdims=True))
                / features.std(axis=1, keepdims=True)
            ),
        ),
        *standardising_mistakes(first_feature=0),
    ],
)
