"""The "cost" exercise of chapter 3."""

import numpy as np

from course_utils.exercises.cases import HARDER, ORDINARY
from course_utils.exercises.functions import AnyMultipleOf, Function
from course_utils.maths.model import cost

EXERCISES = {
    "cost": Function(
        [cost],
        ORDINARY,
        "It agrees with J on tables of many sizes, with one feature and with several.",
        {
            "Every estimate is being compared with every y. Shapes (m,) and (m, 1) broadcast to an "
            "m × m table, with no error. Print the shape of your residuals: it should be (m,).": [
                lambda X, y, t: np.mean((X @ t - y[:, None]) ** 2) / 2,
                lambda X, y, t: np.sum((X @ t - y[:, None]) ** 2) / (2 * len(y)),
            ],
            "This is the mean squared error, twice our J. Other books use it as their cost, and "
            "it has the same minimum, but this course's formula has a half in it.": [
                lambda X, y, t: 2 * cost(X, y, t)
            ],
            "Your cost grows with the number of examples: it is a sum, where J is a mean.": [
                lambda X, y, t: len(y) * cost(X, y, t),
                lambda X, y, t: 2 * len(y) * cost(X, y, t),
            ],
            "You multiply by m where you meant to divide by it. Python reads 1/2*m, and also "
            "total/2*m, from left to right. Where do the brackets go?": [
                lambda X, y, t: len(y) ** 2 * cost(X, y, t)
            ],
            "You divide by m twice. A mean has already done it once.": [
                lambda X, y, t: cost(X, y, t) / len(y)
            ],
            "The residuals are not squared, so misses above and below the line cancel.": [
                AnyMultipleOf(lambda X, y, t: np.mean(X @ t - y)),
                AnyMultipleOf(lambda X, y, t: np.mean(y - X @ t)),
                AnyMultipleOf(lambda X, y, t: np.sum(X @ t - y)),
            ],
            "You take absolute errors. That is a fair measure too, but J removes the sign in "
            "another way, which makes large misses count for more.": [
                AnyMultipleOf(lambda X, y, t: np.mean(np.abs(X @ t - y))),
                AnyMultipleOf(lambda X, y, t: np.sum(np.abs(X @ t - y))),
            ],
            "You add the residuals and then square the total, so they cancel first. Look at the "
            "order of those two steps.": [
                AnyMultipleOf(lambda X, y, t: np.sum(X @ t - y) ** 2 / len(y)),
                AnyMultipleOf(lambda X, y, t: np.mean(X @ t - y) ** 2),
            ],
            "You take a square root, perhaps inside norm(). J stays in squared units.": [
                AnyMultipleOf(lambda X, y, t: np.sqrt(cost(X, y, t))),
                AnyMultipleOf(lambda X, y, t: np.linalg.norm(X @ t - y) / len(y)),
            ],
            "X * theta multiplies cell by cell and never adds the terms of each row, so it does "
            "not give one estimate for each example. Which operator does both?": [
                AnyMultipleOf(lambda X, y, t: np.mean((X * t - y[:, None]) ** 2)),
                AnyMultipleOf(lambda X, y, t: np.mean((np.sum(X * t) - y) ** 2)),
            ],
            "Only y is squared, or each side separately. Subtract first, inside brackets.": [
                AnyMultipleOf(lambda X, y, t: np.mean(X @ t - y**2)),
                AnyMultipleOf(lambda X, y, t: np.mean((X @ t) ** 2 - y**2)),
            ],
            "Only one example counts. Is return inside the loop, or is the total replaced on each "
            "pass instead of added to?": [
                lambda X, y, t: cost(X[:1], y[:1], t) / len(y),
                lambda X, y, t: cost(X[-1:], y[-1:], t) / len(y),
            ],
            "You divide by something that does not follow the number of examples. Take m from "
            "the arguments: it is the number of rows, not of columns, and not a fixed number.": [
                AnyMultipleOf(lambda X, y, t: len(y) * cost(X, y, t))
            ],
        },
        HARDER,
    )
}
