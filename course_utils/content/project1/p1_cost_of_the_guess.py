"""Project 1's exercise "p1-cost-of-the-guess": judge the manager's line."""

import numpy as np

from course_utils.content.franchises import Truth, in_project
from course_utils.content.franchises.project1 import FirstFranchise
from course_utils.exercises.answers import Number
from course_utils.exercises.record import Mistake
from course_utils.maths.model import cost, design_matrix


def make_exercise(mine: FirstFranchise, truth: Truth) -> Number:
    X, y = design_matrix(truth.x), truth.y
    answer = cost(X, y, mine.guess)
    return Number(
        "p1-cost-of-the-guess",
        title="judge the manager's line",
        question="""
            Make two NumPy arrays from `towns`, in the table's units: the design matrix `X`, with a
            column of ones and then the populations, and the targets `y`, which are the profits.
            What is the cost J for your manager's θ, `np.array(mine.guess)`?
        """,
        hints=[
            "`.to_numpy()` turns a column of the table into an array.",
            "`np.column_stack` puts columns side by side, and `np.ones` makes the first.",
        ],
        answer=answer,
        solution="""
            x, y = towns["population"].to_numpy(), towns["profit"].to_numpy()
            X = np.column_stack([np.ones(len(x)), x])
            answer = cost_of(X, y, np.array(mine.guess))
        """,
        praise=f"The manager's line has J = {answer:,.5g}. Training should lower that.",
        nudge="Each row of X is a 1 and then a population. Keep the table's units, every town, and "
        "the decimals of θ.",
        mistakes=[
            Mistake("no-half", "That is the mean squared error, which is twice J.", 2 * answer),
            Mistake(
                "sum",
                "That is the sum of the squared errors, or half of it. J is half their mean.",
                len(y) * answer,
                2 * len(y) * answer,
            ),
            Mistake(
                "ones-last",
                "That is J with the intercept and the slope swapped. θ₀ comes "
                "first, and so does its column of ones.",
                cost(X[:, ::-1], y, mine.guess),
            ),
            Mistake(
                "broadcast",
                "That is the value from comparing every prediction with every town's profit. "
                "Each belongs with its own town only. In NumPy, shapes (m,) and (m, 1) broadcast "
                "to an m × m table.",
                np.mean((X @ mine.guess - y[:, None]) ** 2) / 2,
            ),
        ],
        points=2,
        reteach="cost-by-hand",
    )


EXERCISE = in_project(1, make_exercise)
