"""Chapter 7's exercise "standardise": find the bug."""

import numpy as np

from course_utils.content.standardising_mistakes import standardising_mistakes
from course_utils.content.working import Steps, to_standardised
from course_utils.exercises.cases import MORE_FEATURES, drawn, more_rows, only, tiny
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.exercises.signs import Always
from course_utils.maths.inputs import Array
from course_utils.maths.model import design_matrix
from course_utils.maths.scaling import standardise


def _working(X: Array) -> Steps:
    return {"the features, without the ones": X[:, 1:]} | to_standardised(X[:, 1:], X[:, 1:])


CASES = only([tiny(), drawn(6, 2), drawn(97)], "X")

EXERCISE = Function(
    "standardise",
    title="find the bug",
    question="""
        `my_standardise(X)` is meant to standardise every feature of a design matrix, and return
        a design matrix of the same shape. It runs, but part of its result is always NaN,
        which means "not a number".

        Find the bug and fix it, for any number of features. Leave the caller's `X` unchanged.
        (`axis=0` means "down each column". `X[:, k:]` is every row, from column k on, counting
        from 0. `design_matrix` accepts several columns as well as one.)
    """,
    starter="""
        def my_standardise(X):
            return (X - X.mean(axis=0)) / X.std(axis=0)
    """,
    hints=[
        "Print `my_standardise(X)[:3]` and `X.std(axis=0)`. Which column goes wrong, and why?",
        "`X[:, 1:]` is every column but the first. `design_matrix` can put the ones back.",
    ],
    solution="""
        def my_standardise(X):
            features = X[:, 1:]
            return design_matrix((features - features.mean(axis=0)) / features.std(axis=0))
    """,
    also_right=[lambda X: design_matrix(standardise(X[:, 1:])[0] * np.sqrt(1 - 1 / len(X)))],
    cases=CASES,
    harder={MORE_FEATURES: only([drawn(5, 4), drawn(40, 3, size=100)], "X")} | more_rows(CASES),
    explanation="""
        The column of ones has a standard deviation of 0, so the code divides 0 by 0. The ones
        are not a feature. Scale the features alone, and add the ones afterwards.
    """,
    working=_working,
    praise="Each feature has mean 0 and standard deviation 1, and the ones are still ones.",
    points=2,
    mistakes=[
        Mistake(
            "ones-scaled",
            "The first column of your result is all NaN or all 0, and it should be ones. The "
            "column of ones is not a feature: its standard deviation is 0, so it cannot be "
            "standardised.",
            Always(lambda Z: Z.ndim == 2 and (np.isnan(Z[:, 0]).all() or not Z[:, 0].any())),
        ),
        Mistake(
            "ones-lost",
            "Your result has the right features, but no column of ones. A design matrix has that "
            "column first.",
            lambda X: standardise(X[:, 1:])[0],
            lambda X: standardise(X[:, 1:])[0] * np.sqrt(1 - 1 / len(X)),
        ),
        Mistake(
            "one-scale",
            "In your result, the columns are not each scaled by their own mean and standard "
            "deviation: one value is shared by all. In NumPy, a mean or std with no axis is one "
            "number for the whole table.",
            lambda X: design_matrix((X[:, 1:] - X[:, 1:].mean()) / X[:, 1:].std()),
            lambda X: design_matrix((X[:, 1:] - X[:, 1:].mean(axis=0)) / X[:, 1:].std()),
            lambda X: design_matrix((X[:, 1:] - X[:, 1:].mean()) / X[:, 1:].std(axis=0)),
            lambda X: (X - X.mean()) / X.std(),
        ),
        *standardising_mistakes(first_feature=1),
    ],
)
