"""The functions that a learner writes from memory, mends and adds in chapter 10."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from course_utils.exercises.attempts import Case
from course_utils.exercises.cases import MORE_FEATURES, drawn, only, tiny
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.descent import gradient_descent
from course_utils.maths.inputs import Array
from course_utils.maths.model import gradient


def _unexplained(y: Array, estimates: Array) -> float:
    return float(np.sum((estimates - y) ** 2) / np.sum((y - y.mean()) ** 2))


def _from_zeros(X: Array, y: Array, alpha: float, steps: int) -> Array:
    return gradient_descent(X, y, np.zeros(X.shape[1]), alpha, steps).theta


def _climbs(X: Array, y: Array, alpha: float, steps: int) -> Array:
    theta = np.zeros(X.shape[1])
    for _ in range(steps):
        theta += alpha * gradient(X, y, theta)
    return theta


def _runs(*cases: Case) -> list[Case]:
    return only(list(cases), "X", "y", "alpha", "steps")


def _flags(labels: Any, levels: Sequence[str]) -> Array:
    return np.equal.outer(labels, levels).astype(float)


def _groups(labels: str, levels: str) -> Case:
    return {"labels": np.array(labels.split()), "levels": levels.split()}


EXERCISES = [
    Function(
        "recall-share-explained",
        role="recall",
        question="""
            Write `share_explained(y, estimates)`, which returns chapter 8's R² as one number. Both
            arguments are flat arrays, with a value for each example.
        """,
        hints=["R² compares your squared misses with those of always guessing the mean."],
        solution="""
            def share_explained(y, estimates):
                return 1 - np.sum((estimates - y) ** 2) / np.sum((y - y.mean()) ** 2)
        """,
        cases=[
            {"y": np.array([2.0, 3, 7]), "estimates": np.array([3.0, 3, 5])},
            {"y": np.array([5.0, -1, 4, 9, 0]), "estimates": np.array([4.0, 1, 4.5, 6, 2])},
            {"y": np.array([1.0, 2, 4, 3]), "estimates": np.array([4.0, 1, 2, 6])},
        ],
        explanation="""
            It is 1 for perfect estimates, 0 for ones that do as well as the mean, and negative for
            worse. It needs only the estimates, so it does not care how many features made them.
        """,
        praise="That is R², and it serves for any number of features.",
        mistakes=[
            Mistake(
                "unexplained",
                "That is the share that is left unexplained. Perfect estimates should score 1.",
                _unexplained,
            ),
            Mistake(
                "roots",
                "You compare two RMSEs. R² compares the squared misses, with no root.",
                lambda y, h: 1 - _unexplained(y, h) ** 0.5,
            ),
            Mistake(
                "not-centred",
                "You compare with guessing zero. The guess to beat is the mean of y.",
                lambda y, h: 1 - np.sum((h - y) ** 2) / np.sum(y**2),
            ),
            Mistake(
                "exact-fit-only",
                "That formula gives R² only for a least-squares fit on its own rows. These "
                "estimates could be any, so start from their misses.",
                lambda y, h: np.corrcoef(y, h)[0, 1] ** 2,
                lambda y, h: np.sum((h - y.mean()) ** 2) / np.sum((y - y.mean()) ** 2),
                lambda y, h: h.var() / y.var(),
            ),
        ],
    ),
    Function(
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
        also_right=[lambda f: (f - f.mean(axis=0)) / f.std(axis=0, ddof=1)],
        explanation="""
            With no `axis`, NumPy pools every number in the table, so flippers and bills shared one
            mean. With a single column that makes no difference, which is how the bug survived.
        """,
        praise="Each column now has a mean of 0 and a standard deviation of 1.",
        mistakes=[
            Mistake(
                "pooled",
                "All the columns still share one mean and one standard deviation.",
                lambda f: (f - f.mean()) / f.std(),
                lambda f: (f - f.mean()) / f.std(ddof=1),
            ),
            Mistake(
                "pooled-spread",
                "Each column has its own mean now, but they still share one standard deviation.",
                lambda f: (f - f.mean(axis=0)) / f.std(),
            ),
            Mistake(
                "pooled-mean",
                "Each column has its own standard deviation now, but they still share one mean.",
                lambda f: (f - f.mean()) / f.std(axis=0),
            ),
            Mistake(
                "by-row",
                "You standardise each row, which compares a bird's flipper with its own bill. "
                "Compare it with the other flippers.",
                lambda f: (f - f.mean(axis=1, keepdims=True)) / f.std(axis=1, keepdims=True),
            ),
        ],
    ),
    Function(
        "wide-descent",
        title="descend from memory",
        question="""
            Without looking back, write `descend(X, y, alpha, steps)` in NumPy alone, gradient and
            all. It starts with every parameter at zero, and returns θ after that many steps.

            `X` has its column of ones and then any number of features. `y` is flat.
        """,
        hints=[
            "θ needs one value for each column of `X`, and `X.shape[1]` counts those.",
            "Each pass finds the residuals, then their mean product with each column of `X`, and "
            "then steps the other way.",
        ],
        solution="""
            def descend(X, y, alpha, steps):
                theta = np.zeros(X.shape[1])
                for _ in range(steps):
                    residuals = X @ theta - y
                    theta = theta - alpha * X.T @ residuals / len(y)
                return theta
        """,
        cases=_runs(
            tiny(alpha=0.1, steps=2),
            drawn(4, 2, alpha=0.05, steps=3),
            drawn(9, alpha=0.08, steps=5),
            drawn(30, 4, alpha=0.02, steps=12),
        ),
        explanation="""
            Only the length of θ depends on the number of features. `X.T @ residuals` gives a slope
            for each column, however many there are.
        """,
        praise="That is chapter 5's descent, and nothing in it is tied to one feature.",
        points=2,
        mistakes=[
            Mistake(
                "climbs",
                "Your loop climbs. A residual is estimate minus actual, and a step goes against "
                "the gradient.",
                _climbs,
            ),
            Mistake(
                "sum",
                "Each step is m times too long. The gradient is a mean over the examples.",
                lambda X, y, a, steps: _from_zeros(X, y, a * len(y), steps),
            ),
            Mistake(
                "counts-columns",
                "You divide by the number of columns. m is the number of rows.",
                lambda X, y, a, steps: _from_zeros(X, y, a * len(y) / X.shape[1], steps),
            ),
            Mistake(
                "factor-of-two",
                "Each step is out by a factor of 2. The half in J cancels the 2 from the square, "
                "so the gradient has neither.",
                lambda X, y, a, steps: _from_zeros(X, y, 2 * a, steps),
                lambda X, y, a, steps: _from_zeros(X, y, a / 2, steps),
            ),
            Mistake(
                "stale-gradient",
                "Every step uses the gradient at the start. Work out the residuals and the "
                "gradient afresh on each pass.",
                lambda X, y, a, steps: -steps * a * gradient(X, y, np.zeros(X.shape[1])),
            ),
            Mistake(
                "one-step",
                "You end after one step, however many are asked for. Is return inside the loop, or "
                "is θ set to zero on every pass?",
                lambda X, y, a, steps: _from_zeros(X, y, a, 1),
            ),
            Mistake(
                "miscounted",
                "You take one step too many or too few. Count the passes of your loop.",
                lambda X, y, a, steps: _from_zeros(X, y, a, steps - 1),
                lambda X, y, a, steps: _from_zeros(X, y, a, steps + 1),
            ),
        ],
    ),
    Function(
        "level-columns",
        title="turn words into columns",
        question="""
            Write `level_columns(labels, levels)`. `labels` is a flat NumPy array of words, one for
            each example. `levels` is a list of the two or more possible words, with the baseline
            first.

            Return an array of 0s and 1s, with a row for each example and a column for each level
            but the baseline, in the order of `levels`.
        """,
        hints=[
            "One comparison of `labels` with a level makes one column.",
            "Collect the columns in a list. `np.column_stack` stands them side by side.",
        ],
        solution="""
            def level_columns(labels, levels):
                columns = [labels == level for level in levels[1:]]
                return np.column_stack(columns).astype(float)
        """,
        cases=[
            _groups("bus car bike car", "bike bus car"),
            _groups("west north east east south north", "north south east west"),
            _groups("yes no no yes yes", "no yes"),
        ],
        harder={
            "This is right when every level is among the labels. A few new examples may lack some "
            "levels, and θ still needs all its columns. Make one for each of levels[1:].": [
                _groups("car bike car", "bike bus car")
            ]
        },
        explanation="""
            The columns come from `levels`, and not from whichever words happen to be present, so
            new examples get the same columns as the training set. Like the scaling, the list of
            levels is part of the model.
        """,
        praise="Each level has its own column, and the baseline is the row of zeros.",
        points=2,
        mistakes=[
            Mistake(
                "every-level",
                "You have a column for every level. Those add up to the column of ones, so many "
                "θs would give the same estimates. Leave the baseline to the intercept.",
                _flags,
                lambda labels, levels: _flags(labels, sorted(levels)),
            ),
            Mistake(
                "numbered",
                "You number the levels in a single column. One θ would then force them into that "
                "order, with equal gaps. Give each level but the baseline a column of its own.",
                lambda labels, levels: _flags(labels, levels).argmax(axis=1),
                lambda labels, levels: _flags(labels, levels).argmax(axis=1) + 1,
                lambda labels, levels: _flags(labels, sorted(levels)).argmax(axis=1),
            ),
            Mistake(
                "wrong-baseline",
                "You leave out the last level. That would give the same estimates, but each θ "
                "would be a difference from the wrong group. The baseline is the first.",
                lambda labels, levels: _flags(labels, levels[:-1]),
            ),
            Mistake(
                "sorted-levels",
                "You take the levels in alphabetical order, which can change the baseline. Use "
                "the order of levels.",
                lambda labels, levels: _flags(labels, sorted(levels)[1:]),
            ),
            Mistake(
                "transposed",
                "You have a row for each level. Each should be a column, with a row for each "
                "example.",
                lambda labels, levels: _flags(labels, levels[1:]).T,
            ),
        ],
    ),
]
