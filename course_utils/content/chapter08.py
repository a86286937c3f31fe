"""The functions that the learner writes in chapter 8."""

import numpy as np

from course_utils.exercises.cases import MORE_FEATURES, ORDINARY, drawn, only, tiny
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.exact import least_squares
from course_utils.maths.inputs import Array

LINES = [{"x": np.asarray(c["X"])[:, 1], "y": c["y"], "theta": c["theta"]} for c in ORDINARY]
ESTIMATES = [{"y": c["y"], "estimates": np.dot(c["X"], c["theta"])} for c in ORDINARY]


def _rms(misses: Array) -> float:
    return float(np.sqrt(np.mean(misses**2)))


def _left(y: Array, estimates: Array) -> float:
    """Return the share of the mean's squared error that the estimates leave."""
    return float(np.mean((estimates - y) ** 2) / y.var())


def _hidden_misses(X: Array, y: Array) -> Array:
    thetas = [least_squares(np.delete(X, i, 0), np.delete(y, i)) for i in range(len(y))]
    return np.asarray((X * thetas).sum(axis=1) - y)


EXERCISES = [
    Function(
        "recall-misses",
        role="recall",
        question="""
            Write `my_misses(x, y, theta)`, which returns the residual of each example, with the
            sign that chapter 3 gave it. `x` and `y` are flat arrays, with no column of ones, and
            `theta` holds θ₀ and θ₁.
        """,
        hints=["A residual is positive where the line is too high."],
        solution="""
            def my_misses(x, y, theta):
                return theta[0] + theta[1] * x - y
        """,
        cases=LINES,
        praise="A residual is the estimate minus the actual value.",
        mistakes=[
            Mistake(
                "flipped",
                "That is actual minus estimate. In this course a line that is too high has a "
                "positive residual.",
                lambda x, y, theta: y - theta[0] - theta[1] * x,
            ),
            Mistake(
                "estimates",
                "Those are the estimates. How far is each from the actual value?",
                lambda x, y, theta: theta[0] + theta[1] * x,
            ),
            Mistake(
                "no-signs",
                "A residual keeps its sign. Removing it is the cost's job.",
                lambda x, y, theta: abs(theta[0] + theta[1] * x - y),
                lambda x, y, theta: (theta[0] + theta[1] * x - y) ** 2,
            ),
        ],
    ),
    Function(
        "rmse",
        title="write the RMSE",
        question="""
            Write `my_rmse(y, estimates)`, the root mean squared error. It takes two flat arrays of
            the same length, and returns one number, in the units of `y`.
        """,
        hints=["Read the name backwards: errors, squared, their mean, its root (`np.sqrt`)."],
        solution="""
            def my_rmse(y, estimates):
                return np.sqrt(np.mean((estimates - y) ** 2))
        """,
        cases=ESTIMATES,
        praise="That is a typical miss, in the units of y.",
        explanation="The root comes last, and undoes the squaring of the units. RMSE = √(2J).",
        mistakes=[
            Mistake(
                "no-root",
                "That is the mean squared error, which is still in squared units.",
                lambda y, estimates: _rms(estimates - y) ** 2,
            ),
            Mistake(
                "half",
                "That is the root of J. The half belongs to the cost, and the RMSE has none.",
                lambda y, estimates: _rms(estimates - y) / np.sqrt(2),
            ),
            Mistake(
                "root-first",
                "That is the mean size of the misses. Take the root last, after the mean.",
                lambda y, estimates: abs(estimates - y).mean(),
            ),
            Mistake(
                "no-mean",
                "There is no mean under your root. Divide the sum by m before you take the root.",
                lambda y, estimates: np.linalg.norm(estimates - y),
                lambda y, estimates: np.linalg.norm(estimates - y) / len(y),
            ),
            Mistake(
                "dollars",
                "That is 10,000 times the RMSE. Leave it in the units of y, so that your function "
                "suits any table, and convert to dollars when you print it.",
                lambda y, estimates: _rms(estimates - y) * 10_000,
            ),
            Mistake(
                "cancels",
                "Your misses cancel. Square each one before you take the mean.",
                lambda y, estimates: abs(np.mean(estimates - y)),
            ),
        ],
    ),
    Function(
        "write-r-squared",
        title="write R²",
        question="""
            Write `my_r_squared(y, estimates)`: the share of the lazy line's squared error that
            these estimates remove. It takes two flat arrays and returns one number, which is 1 for
            perfect estimates, 0 for the mean of `y`, and negative for anything worse.
        """,
        hints=[
            "Find two mean squared errors: that of the estimates, and that of `y.mean()`.",
            "One over the other is the share that is left. You want the share that is gone.",
        ],
        solution="""
            def my_r_squared(y, estimates):
                error = np.mean((estimates - y) ** 2)
                lazy_error = np.mean((y.mean() - y) ** 2)
                return 1 - error / lazy_error
        """,
        cases=ESTIMATES,
        praise="That is R², for any model's estimates.",
        explanation="""
            Sums would do as well as means, since m cancels. R² can flatter: cut the RMSE from 10
            to 4, and R² is 0.84, though the misses are still 40% of their old size.
        """,
        mistakes=[
            Mistake(
                "share-left",
                "That is the share of the squared error that remains. R² is the share removed.",
                _left,
            ),
            Mistake(
                "roots",
                "That is the share of the RMSE removed. R² is about the squared errors.",
                lambda y, estimates: 1 - np.sqrt(_left(y, estimates)),
            ),
            Mistake(
                "upside-down",
                "The fraction is upside down. The lazy line's error goes underneath.",
                lambda y, estimates: 1 - 1 / _left(y, estimates),
            ),
            Mistake(
                "wrong-baseline",
                "Your lazy line guesses something other than the mean of y.",
                lambda y, estimates: 1 - (_rms(estimates - y) / _rms(y)) ** 2,
                lambda y, estimates: 1 - (_rms(estimates - y) / _rms(estimates.mean() - y)) ** 2,
            ),
            Mistake(
                "best-line-only",
                "That equals R² for the least-squares line, but not for other estimates. Work "
                "from their misses.",
                lambda y, estimates: np.corrcoef(y, estimates)[0, 1] ** 2,
                lambda y, estimates: (_rms(estimates - y.mean()) / y.std()) ** 2,
                lambda y, estimates: estimates.var() / y.var(),
                lambda y, estimates: 1 - np.var(estimates - y) / y.var(),
            ),
        ],
    ),
    Function(
        "leave-one-out",
        title="write the test",
        question="""
            Write `my_leave_one_out(X, y)`. For each row in turn, fit all the other rows with
            `least_squares`, and find the miss on the hidden row. Return the RMSE of those misses.

            `X` has its column of ones, and any number of features.
        """,
        hints=[
            "Loop over `i`, and collect one miss on each pass. Take the RMSE after the loop.",
            "`np.arange(len(y)) != i` picks the rows to fit. `X[i] @ theta` estimates the other.",
        ],
        solution="""
            def my_leave_one_out(X, y):
                misses = []
                for i in range(len(y)):
                    others = np.arange(len(y)) != i
                    theta = least_squares(X[others], y[others])
                    misses.append(X[i] @ theta - y[i])
                return np.sqrt(np.mean(np.square(misses)))
        """,
        cases=only([tiny(), drawn(8), drawn(97)], "X", "y"),
        harder={MORE_FEATURES: only([drawn(9, 2), drawn(30, 4)], "X", "y")},
        praise="Every miss comes from a line that never saw that row.",
        explanation="There are m fits, and each is marked on just one row: the one that it lacks.",
        mistakes=[
            Mistake(
                "nothing-hidden",
                "That is the ordinary RMSE. Leave each row out of the fit that estimates it.",
                lambda X, y: _rms(X @ least_squares(X, y) - y),
            ),
            Mistake(
                "one-row",
                "That is the miss on one row. Collect one on each pass, and return after the loop.",
                lambda X, y: abs(_hidden_misses(X, y)[0]),
                lambda X, y: abs(_hidden_misses(X, y)[-1]),
            ),
            Mistake(
                "not-rmse",
                "The misses are right, but this is not their RMSE. Square them all, take the "
                "mean, and then the root.",
                _hidden_misses,
                lambda X, y: _rms(_hidden_misses(X, y)) ** 2,
                lambda X, y: abs(_hidden_misses(X, y)).mean(),
            ),
        ],
    ),
]
