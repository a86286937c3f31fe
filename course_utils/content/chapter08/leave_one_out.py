"""Chapter 8's exercise "leave-one-out": write leave-one-out cross-validation."""

import numpy as np

from course_utils.content.chapter08.shared import root_mean_square
from course_utils.content.working import Steps, to_root_mean_square
from course_utils.exercises.cases import MORE_FEATURES, drawn, more_rows, only, tiny
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.exact import least_squares
from course_utils.maths.inputs import Array


def _residuals_of_each_fit(X: Array, y: Array) -> Array:
    """Return a square table. Row i has every residual of the fit that leaves out example i."""
    thetas = [least_squares(np.delete(X, i, 0), np.delete(y, i)) for i in range(len(y))]
    return np.asarray(y - np.array(thetas) @ X.T)


def _held_out_residuals(X: Array, y: Array) -> Array:
    return _residuals_of_each_fit(X, y).diagonal()


def _working(X: Array, y: Array) -> Steps:
    theta, residuals = least_squares(X[1:], y[1:]), _held_out_residuals(X, y)
    return {
        "θ from all the rows but row 0": theta,
        "its prediction for row 0": X[0] @ theta,
        f"y − ŷ, for each of the {len(y)} rows when it is held out": residuals,
    } | to_root_mean_square(residuals)


CASES = only([tiny(), drawn(8), drawn(97)], "X", "y")

EXERCISE = Function(
    "leave-one-out",
    title="write leave-one-out cross-validation",
    question="""
        Write `my_leave_one_out(X, y)`. For each row in turn, fit all the other rows with
        `least_squares`, and find the residual of the held-out row. Return the RMSE of those
        residuals.

        `X` has its column of ones, and any number of features. It may have no features at all.
    """,
    hints=[
        "Loop over `i`, and add one residual to a list each time. Find the RMSE after the loop.",
        "`np.arange(len(y)) != i` selects the rows to fit. `X[i] @ theta` is the prediction for "
        "the held-out row.",
    ],
    solution="""
        def my_leave_one_out(X, y):
            residuals = []
            for i in range(len(y)):
                others = np.arange(len(y)) != i
                theta = least_squares(X[others], y[others])
                residuals.append(y[i] - X[i] @ theta)
            return np.sqrt(np.mean(np.square(residuals)))
    """,
    cases=CASES,
    harder={
        MORE_FEATURES: only([drawn(9, 2), drawn(30, 4)], "X", "y"),
        "This is right with one feature or more, but not when X is the column of ones alone. The "
        "fit is then a horizontal line, at the mean of the other rows.": [
            {"X": np.ones((3, 1)), "y": np.array([2.0, 3, 7])}
        ],
    }
    | more_rows(CASES),
    working=_working,
    praise="That is the RMSE on held-out rows, which estimates the error on new data.",
    explanation="There are m fits, and each is tested on one row: the row that it was not fitted "
    "to.",
    mistakes=[
        Mistake(
            "nothing-hidden",
            "Your result is the training RMSE, of one fit to all the rows. In leave-one-out, each "
            "row is predicted by a fit to the other rows only.",
            lambda X, y: root_mean_square(y - X @ least_squares(X, y)),
        ),
        Mistake(
            "one-row",
            "Your result is the size of the residual of just one held-out row, the first or the "
            "last. The RMSE is over all m held-out residuals, one from each fit.",
            lambda X, y: abs(_held_out_residuals(X, y)[0]),
            lambda X, y: abs(_held_out_residuals(X, y)[-1]),
        ),
        Mistake(
            "row-missing",
            "Your result is the RMSE of all the held-out residuals but one, the first or the last. "
            "Each of the m rows is held out once.",
            lambda X, y: root_mean_square(_held_out_residuals(X, y)[1:]),
            lambda X, y: root_mean_square(_held_out_residuals(X, y)[:-1]),
        ),
        Mistake(
            "every-row",
            "Your result is the RMSE of the m fits on every row, including the rows that they were "
            "fitted to. Each fit is tested only on its held-out row.",
            lambda X, y: root_mean_square(_residuals_of_each_fit(X, y)),
        ),
        Mistake(
            "not-rmse",
            "Your result has a value for each held-out residual. Their RMSE is one number: the "
            "square root of the mean of their squares.",
            _held_out_residuals,
            lambda X, y: -_held_out_residuals(X, y),
            lambda X, y: abs(_held_out_residuals(X, y)),
        ),
        Mistake(
            "no-root",
            "Your result is the mean squared error on the held-out rows, which many books report. "
            "The RMSE is its square root.",
            lambda X, y: root_mean_square(_held_out_residuals(X, y)) ** 2,
        ),
        Mistake(
            "root-first",
            "Your result is the mean absolute error (MAE) on the held-out rows. It is also the "
            "mean of m RMSEs of one row each, as from scikit-learn's cross_val_score. The question "
            "asks for one RMSE of all m residuals.",
            lambda X, y: abs(_held_out_residuals(X, y)).mean(),
        ),
        Mistake(
            "cancels",
            "Your result is the size of the mean held-out residual, in which positive and "
            "negative residuals cancel. The RMSE is the square root of the mean of their squares.",
            lambda X, y: abs(_held_out_residuals(X, y).mean()),
        ),
    ],
)
