"""Chapter 10's exercise "scale-each-feature": find the bug."""

import numpy as np

from course_utils.exercises.cases import MORE_FEATURES, drawn
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake

EXERCISE = Function(
    "scale-each-feature",
    title="find the bug",
    question="""
        A colleague's `rescale` has always standardised one feature correctly. Given flippers
        and bills together, it runs with no error, but says that every flipper is long and every
        bill is shallow. Mend it.

        `features` is a NumPy array with a row for each example and a column for each of any
        number of features. Return an array of the same shape.
    """,
    starter="""
        def rescale(features):
            return (features - features.mean()) / features.std()
    """,
    hints=[
        "Print `np.array([[190, 18], [210, 14]]).mean()`. How many means do you need?",
        "`axis=0` makes a NumPy summary run down each column.",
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
        With no `axis`, NumPy pools every number in the table, so flippers and bills shared one
        mean. With a single column that makes no difference, which is how the bug survived.
    """,
    praise="Each column now has a mean of 0 and a standard deviation of 1.",
    mistakes=[
        Mistake(
            "pooled",
            "All the columns still share one mean and one standard deviation.",
            lambda features: (features - features.mean()) / features.std(),
            lambda features: (features - features.mean()) / features.std(ddof=1),
        ),
        Mistake(
            "pooled-spread",
            "Each column has its own mean now, but they still share one standard deviation.",
            lambda features: (features - features.mean(axis=0)) / features.std(),
        ),
        Mistake(
            "pooled-mean",
            "Each column has its own standard deviation now, but they still share one mean.",
            lambda features: (features - features.mean()) / features.std(axis=0),
        ),
        Mistake(
            "by-row",
            "You standardise each row, which compares a bird's flipper with its own bill. "
            "Compare it with the other flippers.",
            lambda features: (
                (features - features.mean(axis=1, keepdims=True))
                / features.std(axis=1, keepdims=True)
            ),
        ),
    ],
)
