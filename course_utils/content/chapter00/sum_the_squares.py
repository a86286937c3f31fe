"""Chapter 0's exercise "sum-the-squares": turn a formula into code."""

import numpy as np

from course_utils.content.working import Steps
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array


def _working(a: Array, b: Array) -> Steps:
    return {"the differences": a - b, "their squares": (a - b) ** 2}


EXERCISE = Function(
    "sum-the-squares",
    title="turn a formula into code",
    question=r"""
        On day i, the cook prepared aᵢ meals, and customers ordered bᵢ. This sum measures how
        wrong the cook's plans were:

        $$\sum_{i=1}^{m} (a_i - b_i)^2$$

        Write `sum_of_squares(a, b)`, which returns it as one number. `a` and `b` are flat arrays
        of the same length, m, which can be any length. Use a loop, or arithmetic on the arrays.
    """,
    hints=[
        "Start a total at 0. For each index, add one term. Return the total after the loop.",
        "One term is `(a[i] - b[i]) ** 2`, and m is `len(a)`.",
    ],
    solution="""
        def sum_of_squares(a, b):
            total = 0
            for i in range(len(a)):
                total = total + (a[i] - b[i]) ** 2
            return total
    """,
    cases=[
        {"a": np.array([5.0, 3, 9]), "b": np.array([3.0, 6, 4])},
        {"a": np.array([50.0, 40, 50, 60]), "b": np.array([45.0, 30, 53, 67])},
        {"a": np.array([8.0, 2, 7, 4, 10]), "b": np.array([1.0, 5, 5, 8, 4])},
    ],
    explanation="""
        With arrays, `((a - b) ** 2).sum()` does the same in one line. Chapter 3 uses a sum like
        this to score a line.
    """,
    working=_working,
    praise="Each difference is squared, and then the squares are added.",
    points=2,
    mistakes=[
        Mistake(
            "square-of-sum",
            "Your result is the square of the total difference. Square each difference, then add.",
            lambda a, b: (a - b).sum() ** 2,
        ),
        Mistake(
            "no-square",
            "Your result is the sum of the differences, or twice that sum. A square is ** 2.",
            lambda a, b: (a - b).sum(),
            lambda a, b: 2 * (a - b).sum(),
        ),
        Mistake(
            "no-brackets",
            "Your result is the sum of aᵢ − bᵢ², or of aᵢ² − bᵢ². Subtract first, in brackets, and "
            "then square.",
            lambda a, b: (a - b**2).sum(),
            lambda a, b: (a**2 - b**2).sum(),
        ),
        Mistake(
            "not-added",
            "Your result holds the separate terms. Σ adds them, to give one number.",
            lambda a, b: (a - b) ** 2,
        ),
        Mistake(
            "first-term",
            "Your result is the first term alone. A return that is inside a loop ends the "
            "function in the first repetition.",
            lambda a, b: (a[0] - b[0]) ** 2,
        ),
        Mistake(
            "last-term",
            "Your result is the last term alone. Each term should be added to the total so far.",
            lambda a, b: (a[-1] - b[-1]) ** 2,
        ),
        Mistake(
            "from-one",
            "Your sum leaves out the first term. Maths counts from 1, but Python counts from 0.",
            lambda a, b: ((a - b)[1:] ** 2).sum(),
        ),
    ],
)
