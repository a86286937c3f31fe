"""Chapter 3's exercise "cost": write the cost."""

import numpy as np

from course_utils.content.working import to_cost
from course_utils.exercises.cases import BROADCAST, HARDER, ORDINARY
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.exercises.signs import AnyMultipleOf
from course_utils.maths.model import cost

EXERCISE = Function(
    "cost",
    title="write the cost",
    question="""
        Write `my_cost(X, y, theta)`, which returns J, half the mean squared error, as one
        number. `X` is a design matrix with any number of rows and columns. `y` and `theta` are
        flat, and `theta` has one value for each column. Use only the function's own arguments.
    """,
    hints=[
        "Start with the errors: one for each row of `X`.",
        "`np.mean` adds up and divides by m.",
    ],
    solution="""
        def my_cost(X, y, theta):
            errors = X @ theta - y
            return np.mean(errors**2) / 2
    """,
    cases=ORDINARY,
    harder=HARDER,
    explanation="""
        `np.mean` replaces the loop and the division by m. If you divide a sum yourself, write
        `/ (2 * m)`: without the brackets, Python halves and then multiplies by m.
    """,
    working=to_cost,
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
            "Your result is the mean squared error, which is twice J. Other books use it as their "
            "cost, and it has the same minimum, but this course's J is half of it.",
            lambda X, y, t: 2 * cost(X, y, t),
        ),
        Mistake(
            "sum",
            "Your result is the sum of the squared errors, or half of that sum. J is half "
            "their mean, so it does not grow with the number of examples.",
            lambda X, y, t: len(y) * cost(X, y, t),
            lambda X, y, t: 2 * len(y) * cost(X, y, t),
        ),
        Mistake(
            "times-m",
            "Your result is m² times J: half the sum of the squared errors, multiplied by m. J "
            "is that sum divided by 2m.",
            lambda X, y, t: len(y) ** 2 * cost(X, y, t),
        ),
        Mistake(
            "divided-twice",
            "Your result is J divided by m. J divides the sum of the squared errors by m only "
            "once, and a mean includes that division.",
            lambda X, y, t: cost(X, y, t) / len(y),
        ),
        Mistake(
            "by-columns",
            "Your result is the sum of the squared errors, divided by twice the number of "
            "columns of X. In J, m is the number of rows.",
            lambda X, y, t: len(y) * cost(X, y, t) / len(t),
        ),
        Mistake(
            "not-added",
            "Your result has one value for each example, in proportion to its squared error. J "
            "is one number: half the mean of the squared errors.",
            AnyMultipleOf(lambda X, y, t: (X @ t - y) ** 2),
            AnyMultipleOf(lambda X, y, t: (X @ t - y) ** 2 / len(y)),
        ),
        Mistake(
            "not-squared",
            "Your result is proportional to the mean or the sum of the errors, so positive and "
            "negative ones cancel. J uses the square of each error.",
            AnyMultipleOf(lambda X, y, t: np.mean(X @ t - y)),
            AnyMultipleOf(lambda X, y, t: np.mean(y - X @ t)),
            AnyMultipleOf(lambda X, y, t: np.sum(X @ t - y)),
            AnyMultipleOf(lambda X, y, t: np.sum(y - X @ t)),
        ),
        Mistake(
            "absolute",
            "Your result is proportional to the mean or the sum of the absolute errors. The "
            "mean absolute error is a valid measure too, but J uses the square of each error.",
            AnyMultipleOf(lambda X, y, t: np.mean(np.abs(X @ t - y))),
            AnyMultipleOf(lambda X, y, t: np.sum(np.abs(X @ t - y))),
        ),
        Mistake(
            "squared-total",
            "Your result depends on the square of the errors' total, in which positive and "
            "negative ones cancel. J squares each error first, and then takes the mean.",
            AnyMultipleOf(lambda X, y, t: np.sum(X @ t - y) ** 2 / len(y)),
            AnyMultipleOf(lambda X, y, t: np.mean(X @ t - y) ** 2),
        ),
        Mistake(
            "root",
            "Your result depends on the square root of the sum of the squared errors, as a "
            "distance does. J has no root: it is half the mean of the squares.",
            AnyMultipleOf(lambda X, y, t: np.sqrt(cost(X, y, t))),
            AnyMultipleOf(lambda X, y, t: np.linalg.norm(X @ t - y) / len(y)),
        ),
        Mistake(
            "plus-y",
            "Your result is proportional to the mean of (h(x) + y)². An error is the "
            "difference, h(x) − y.",
            AnyMultipleOf(lambda X, y, t: cost(X, -y, t)),
        ),
        Mistake(
            "no-intercept",
            "Your result is the cost of the same θ with an intercept of 0. h(x) includes θ₀.",
            lambda X, y, t: cost(X[:, 1:], y, t[1:]),
        ),
        Mistake(
            "cell-by-cell",
            "Your result is the one that comes from comparing each separate term θⱼxⱼ with y. A "
            "prediction is the sum of one row's terms. In NumPy, * multiplies cell by cell, and @ "
            "also adds up each row.",
            AnyMultipleOf(lambda X, y, t: np.mean((X * t - y[:, None]) ** 2)),
            AnyMultipleOf(lambda X, y, t: np.sum((X * t - y[:, None]) ** 2) / len(y)),
        ),
        Mistake(
            "total-estimate",
            "Your result is the one that comes from comparing each y with the sum of all the "
            "predictions. Each example has its own prediction, from its own row of X.",
            AnyMultipleOf(lambda X, y, t: np.mean((np.sum(X * t) - y) ** 2)),
        ),
        Mistake(
            "squares-one-side",
            "Your result is proportional to the mean of h(x) − y², or of h(x)² − y². J squares "
            "the whole difference: (h(x) − y)².",
            AnyMultipleOf(lambda X, y, t: np.mean(X @ t - y**2)),
            AnyMultipleOf(lambda X, y, t: np.mean((X @ t) ** 2 - y**2)),
        ),
        Mistake(
            "one-example",
            "Your result is the part of J that comes from one example alone, the first or the "
            "last. J adds up the squared errors of all m examples.",
            lambda X, y, t: cost(X[:1], y[:1], t) / len(y),
            lambda X, y, t: cost(X[-1:], y[-1:], t) / len(y),
        ),
        Mistake(
            "fixed-m",
            "Your result is the sum of the squared errors times one fixed number, however many "
            "examples there are. J divides that sum by 2m, where m is the number of rows of X.",
            AnyMultipleOf(lambda X, y, t: len(y) * cost(X, y, t)),
        ),
    ],
)
