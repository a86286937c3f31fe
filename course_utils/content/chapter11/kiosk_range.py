"""Chapter 11's exercise "kiosk-range": give a range."""

from functools import partial

import numpy as np

from course_utils.content.data import students_t
from course_utils.exercises.attempts import Case, Formula
from course_utils.exercises.cases import drawn
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.exact import least_squares
from course_utils.maths.inputs import Array
from course_utils.maths.model import design_matrix


def _fitted_case(rows: int, features: int) -> Case:
    case = drawn(rows, features)
    X, y = case["X"], case["y"]
    return {"inputs": X[:, 1:], "y": y, "theta": least_squares(X, y), "new": X[0, 1:] + 1}


def _ranges(*margins: Formula, parameters: int | None = None) -> list[Formula]:
    """Build a range from each formula for its margin, a function of (t, s, rmse, leverage).

    `parameters` is a fixed number to subtract from m, in place of the length of θ.
    """

    def ends(inputs: Array, y: Array, theta: Array, new: Array, margin: Formula) -> Array:
        X, row = design_matrix(inputs), np.append(1, new)
        freedom = len(y) - (len(theta) if parameters is None else parameters)
        squares = np.sum((X @ theta - y) ** 2)
        s, rmse = np.sqrt(squares / freedom), np.sqrt(squares / len(y))
        leverage = row @ np.linalg.solve(X.T @ X, row)
        each_way = margin(students_t(0.95, freedom), s, rmse, leverage)
        return np.array([row @ theta - each_way, row @ theta + each_way])

    return [partial(ends, margin=margin) for margin in margins]


EXERCISE = Function(
    "kiosk-range",
    title="give a range",
    question="""
        Write `range_for_one(inputs, y, theta, new)`, which returns the low and high ends of
        the 95% range for one new example. `inputs` and `y` are as before, `theta` is their
        best fit, and `new` is a flat array with a value for each feature.

        Then try it on the kiosk, for a day of 25 °C: `new` is `np.array([25])`.
    """,
    hints=[
        "`X` is `inputs` with a column of ones in front, and `row` is `new` with a 1 in front.",
        "Find s, the leverage and t on a line each. The estimate is `row @ theta`.",
    ],
    starter="""
        from scipy import stats


        def range_for_one(inputs, y, theta, new):
            # Your code goes here.
            return ...
    """,
    libraries=["SciPy"],
    solution="""
        from scipy import stats


        def range_for_one(inputs, y, theta, new):
            X = np.column_stack([np.ones(len(y)), inputs])
            row = np.append(1, new)
            spare = len(y) - len(theta)
            s = np.sqrt(np.sum((X @ theta - y) ** 2) / spare)
            leverage = row @ np.linalg.solve(X.T @ X, row)
            reach = stats.t.ppf(0.975, spare) * s * np.sqrt(1 + leverage)
            return row @ theta - reach, row @ theta + reach
    """,
    cases=[_fitted_case(5, 1), _fitted_case(7, 2), _fitted_case(20, 3)],
    explanation="""
        For the kiosk, `range_for_one(inputs, actual, theta, np.array([25]))` gives $322 to
        $497. Two RMSEs each way would come close here, with 38 days and one feature. With
        fewer rows, more features or an unusual example, that short cut is much too narrow.
    """,
    praise="That is the full range, for any number of features.",
    points=2,
    mistakes=[
        Mistake(
            "two-misses",
            "That is about two typical misses each way, which is too narrow on a small table. "
            "Use t, and allow for the doubt about the fit with the leverage.",
            *_ranges(
                lambda t, s, rmse, leverage: 2 * rmse,
                lambda t, s, rmse, leverage: 2 * s,
                lambda t, s, rmse, leverage: 1.96 * rmse,
                lambda t, s, rmse, leverage: 1.96 * s,
            ),
        ),
        Mistake(
            "no-leverage",
            "That allows for the example's own luck, but not for the doubt about the fit. "
            "The leverage is missing.",
            *_ranges(lambda t, s, rmse, leverage: t * s),
        ),
        Mistake(
            "average",
            "That is the range for the average of all such examples. One has its own luck "
            "too, which is the 1 under the root.",
            *_ranges(lambda t, s, rmse, leverage: t * s * np.sqrt(leverage)),
        ),
        Mistake(
            "two-for-t",
            "You go about two standard errors each way. With few rows t is larger, so ask "
            "SciPy for it.",
            *_ranges(
                lambda t, s, rmse, leverage: 2 * s * np.sqrt(1 + leverage),
                lambda t, s, rmse, leverage: 1.96 * s * np.sqrt(1 + leverage),
            ),
        ),
        Mistake(
            "m-minus-2",
            "m − 2 is right only for one feature. Take off one for each value in theta.",
            *_ranges(lambda t, s, rmse, leverage: t * s * np.sqrt(1 + leverage), parameters=2),
        ),
        Mistake(
            "rmse-for-s",
            "Your s divides by m. The fit has used up one row for each parameter.",
            *_ranges(lambda t, s, rmse, leverage: t * rmse * np.sqrt(1 + leverage)),
        ),
    ],
)
