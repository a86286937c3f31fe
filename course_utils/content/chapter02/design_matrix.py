"""Chapter 2's exercise "design-matrix": build the design matrix."""

import numpy as np

from course_utils.exercises.cases import ORDINARY
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake

EXERCISE = Function(
    "design-matrix",
    title="build the design matrix",
    question="""
        Write `my_design_matrix(x)`. It takes one feature, as a flat array of any length m, and
        returns an array of shape (m, 2): a column of ones, and then `x`.
    """,
    hints=[
        "How many ones do you need? Ask `x`, since the checker tries several lengths.",
        "`np.column_stack` takes one list, with the columns inside it, in order.",
    ],
    solution="""
        def my_design_matrix(x):
            return np.column_stack([np.ones(len(x)), x])
    """,
    cases=[{"x": case["X"][:, 1]} for case in ORDINARY],
    explanation="""
        The ones come first because θ₀ does. The function returns a new array and leaves `x`
        alone, so running it twice cannot add a second column of ones.
    """,
    praise="Each row is a 1 followed by one example's input.",
    mistakes=[
        Mistake(
            "ones-last",
            "The columns are in the wrong order. θ₀ comes first, so its column does too.",
            lambda x: np.column_stack([x, np.ones_like(x)]),
        ),
        Mistake(
            "on-its-side",
            "Your table is on its side, with shape (2, m). Each example needs a row.",
            lambda x: np.array([np.ones_like(x), x]),
            lambda x: np.array([x, np.ones_like(x)]),
        ),
        Mistake(
            "end-to-end",
            "The ones and the inputs are joined end to end, in one flat array. Set them side "
            "by side, as columns.",
            lambda x: np.append(np.ones_like(x), x),
            lambda x: np.append(1, x),
        ),
        Mistake(
            "zeros",
            "Your first column holds zeros, which would wipe out the intercept: θ₀ × 0 is 0.",
            lambda x: np.column_stack([np.zeros_like(x), x]),
        ),
    ],
)
