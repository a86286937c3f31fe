"""Chapter 2's exercise "design-matrix": build the design matrix."""

import numpy as np

from course_utils.content.working import Steps
from course_utils.exercises.cases import ORDINARY, more_rows
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array


def _working(x: Array) -> Steps:
    return {"the first column, a 1 for each row": np.ones(len(x)), "the second column": x}


CASES = [{"x": case["X"][:, 1]} for case in ORDINARY]

EXERCISE = Function(
    "design-matrix",
    title="build the design matrix",
    question="""
        Write `my_design_matrix(x)`. It takes one feature, as a flat array of any length m, and
        returns an array of shape (m, 2): a column of ones, and then `x`.
    """,
    hints=[
        "The checker tries several lengths. How many ones does `x` need?",
        "`np.column_stack` takes one list, with the columns inside it, in order.",
    ],
    solution="""
        def my_design_matrix(x):
            return np.column_stack([np.ones(len(x)), x])
    """,
    cases=CASES,
    harder=more_rows(CASES),
    explanation="""
        The ones come first because θ₀ does. The function returns a new array, and does not
        change `x`.
    """,
    working=_working,
    praise="Each row is a 1 followed by one example's feature.",
    mistakes=[
        Mistake(
            "ones-last",
            "Your columns are x and then the ones. θ₀ comes first, so its column of ones does too.",
            lambda x: np.column_stack([x, np.ones_like(x)]),
        ),
        Mistake(
            "on-its-side",
            "Your result has shape (2, m), with a column for each example. It should have shape "
            "(m, 2), with a row for each example.",
            lambda x: np.array([np.ones_like(x), x]),
            lambda x: np.array([x, np.ones_like(x)]),
        ),
        Mistake(
            "end-to-end",
            "Your result is one flat array, with x at its end. It should be a table of shape (m, "
            "2), with the ones and x side by side as columns.",
            lambda x: np.append(np.ones_like(x), x),
            lambda x: np.append(1, x),
        ),
        Mistake(
            "zeros",
            "Your first column holds zeros, and should hold ones. θ₀ is multiplied by that "
            "column, so zeros would remove the intercept.",
            lambda x: np.column_stack([np.zeros_like(x), x]),
        ),
    ],
)
