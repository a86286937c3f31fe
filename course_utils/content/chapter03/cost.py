"""Chapter 3's exercise "cost": write the cost."""

import numpy as np

from course_utils.exercises.cases import BROADCAST, HARDER, ORDINARY
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.exercises.signs import AnyMultipleOf
from course_utils.maths.model import cost

EXERCISE = Function(
    "cost",
    title="write the cost",
    question="""
        Write `my_cost(X, y, theta)`, which returns J, half the mean squared residual, as one
        number. `X` has its column of ones, and `y` and `theta` are flat. Make it work for any
        number of features: `X` may have more than two columns, with one value in `theta` for
        each. The checker tries tables of many sizes, so use only the function's own arguments.
    """,
    hints=[
        "Start with the residuals: one for each row of `X`.",
        "`np.mean` adds up and divides by m in one go.",
    ],
    solution="""
        def my_cost(X, y, theta):
            residuals = X @ theta - y
            return np.mean(residuals**2) / 2
    """,
    cases=ORDINARY,
    harder=HARDER,
    explanation="""
        `np.mean` does the Σ and the division by m, which leaves the half. If you divide a sum
        yourself, write `/ (2 * m)`: without the brackets, Python halves and then multiplies
        by m.
    """,
    praise="It agrees with J on tables of many sizes, with one feature and with several.",
    points=2,
    mistakes=[
        Mistake(
            "broadcast",
            BROADCAST,
            lambda X, y, t: np.mean((X @ t - y[:, None]) ** 2) / 2,
            lambda X, y, t: np.sum((X @ t - y[:, None]) ** 2) / (2 * len(y)),
        ),
        Mistake(
            "no-half",
            "This is the mean squared error, twice our J. Other books use it as their cost, "
            "and it has the same minimum, but this course's formula has a half in it.",
            lambda X, y, t: 2 * cost(X, y, t),
        ),
        Mistake(
            "sum",
            "Your cost grows with the number of examples: it is a sum, where J is a mean.",
            lambda X, y, t: len(y) * cost(X, y, t),
            lambda X, y, t: 2 * len(y) * cost(X, y, t),
        ),
        Mistake(
            "times-m",
            "You multiply by m where you meant to divide by it. Python reads 1/2*m, and also "
            "total/2*m, from left to right. Where do the brackets go?",
            lambda X, y, t: len(y) ** 2 * cost(X, y, t),
        ),
        Mistake(
            "divided-twice",
            "You divide by m twice. If you take a mean, that has already done it once.",
            lambda X, y, t: cost(X, y, t) / len(y),
        ),
        Mistake(
            "not-squared",
            "The residuals are not squared, so misses above and below the line cancel.",
            AnyMultipleOf(lambda X, y, t: np.mean(X @ t - y)),
            AnyMultipleOf(lambda X, y, t: np.mean(y - X @ t)),
            AnyMultipleOf(lambda X, y, t: np.sum(X @ t - y)),
        ),
        Mistake(
            "absolute",
            "You take absolute errors. That is a fair measure too, but J removes the sign in "
            "another way, which makes large misses count for more.",
            AnyMultipleOf(lambda X, y, t: np.mean(np.abs(X @ t - y))),
            AnyMultipleOf(lambda X, y, t: np.sum(np.abs(X @ t - y))),
        ),
        Mistake(
            "squared-total",
            "You add the residuals and then square the total, so they cancel first. Look at "
            "the order of those two steps.",
            AnyMultipleOf(lambda X, y, t: np.sum(X @ t - y) ** 2 / len(y)),
            AnyMultipleOf(lambda X, y, t: np.mean(X @ t - y) ** 2),
        ),
        Mistake(
            "root",
            "You take a square root, perhaps inside norm(). J stays in squared units.",
            AnyMultipleOf(lambda X, y, t: np.sqrt(cost(X, y, t))),
            AnyMultipleOf(lambda X, y, t: np.linalg.norm(X @ t - y) / len(y)),
        ),
        Mistake(
            "cell-by-cell",
            "You do not have one estimate for each example. X * theta multiplies cell by cell, "
            "and a plain sum adds up the whole table. Which operator multiplies each row by θ "
            "and adds up that row alone?",
            AnyMultipleOf(lambda X, y, t: np.mean((X * t - y[:, None]) ** 2)),
            AnyMultipleOf(lambda X, y, t: np.mean((np.sum(X * t) - y) ** 2)),
        ),
        Mistake(
            "squares-one-side",
            "Only y is squared, or each side separately. Subtract first, inside brackets.",
            AnyMultipleOf(lambda X, y, t: np.mean(X @ t - y**2)),
            AnyMultipleOf(lambda X, y, t: np.mean((X @ t) ** 2 - y**2)),
        ),
        Mistake(
            "one-example",
            "Only one example counts. Is return inside the loop, or is the total replaced on "
            "each pass instead of added to?",
            lambda X, y, t: cost(X[:1], y[:1], t) / len(y),
            lambda X, y, t: cost(X[-1:], y[-1:], t) / len(y),
        ),
        Mistake(
            "fixed-m",
            "Your sum of squares is scaled by the same amount however many examples there are. "
            "Take m from the arguments: it is the number of rows, not of columns, and not a "
            "fixed number.",
            AnyMultipleOf(lambda X, y, t: len(y) * cost(X, y, t)),
        ),
    ],
)
