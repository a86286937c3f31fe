"""Chapter 11's exercise "kiosk-range": give a prediction interval."""

from functools import partial

import numpy as np

from course_utils.content.data import students_t
from course_utils.content.working import Steps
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


def _full_margin(t: float, s: float, rmse: float, leverage: float) -> float:
    return float(t * s * np.sqrt(1 + leverage))


def _ranges(*margins: Formula, used: Formula = len, share: float = 0.95) -> list[Formula]:
    """Build an interval from each formula for its margin, a function of (t, s, rmse, leverage).

    `used` takes θ, and gives the number to subtract from m. `share` is what t is to cover.
    """

    def ends(inputs: Array, y: Array, theta: Array, new: Array, margin: Formula) -> Array:
        X, row = design_matrix(inputs), np.append(1, new)
        freedom = len(y) - used(theta)
        squares = np.sum((X @ theta - y) ** 2)
        s, rmse = np.sqrt(squares / freedom), np.sqrt(squares / len(y))
        leverage = row @ np.linalg.solve(X.T @ X, row)
        each_way = margin(students_t(share, freedom), s, rmse, leverage)
        return np.array([row @ theta - each_way, row @ theta + each_way])

    return [partial(ends, margin=margin) for margin in margins]


def _working(inputs: Array, y: Array, theta: Array, new: Array) -> Steps:
    X, row, freedom = design_matrix(inputs), np.append(1, new), len(y) - len(theta)
    s, t = np.sqrt(np.sum((X @ theta - y) ** 2) / freedom), students_t(0.95, freedom)
    leverage = row @ np.linalg.solve(X.T @ X, row)
    return {
        "the new row, with its 1": row,
        "its prediction, in the middle": row @ theta,
        "the residuals y − ŷ": y - X @ theta,
        "the degrees of freedom": freedom,
        "s, the residual standard error": s,
        "the leverage": leverage,
        "t": t,
        "t × s × √(1 + leverage)": t * s * np.sqrt(1 + leverage),
    }


EXERCISE = Function(
    "kiosk-range",
    title="give a prediction interval",
    background="""
        `inputs` has a row for each example, a column for each feature, and no column of ones.
        `y` is flat. If this notebook has no table called `kiosk`, write only the function.
    """,
    question="""
        Write `prediction_interval(inputs, y, theta, new)`, which returns the low and high ends
        of the 95% prediction interval for one new example. `inputs` and `y` are as before,
        `theta` is their least-squares fit, and `new` is a flat array with a value for each
        feature.

        Then try it on the kiosk, for a day of 25 °C: `new` is `np.array([25])`.
    """,
    hints=[
        "`X` is `inputs` with a column of ones in front, and `row` is `new` with a 1 in front.",
        "Give s, the leverage and t a line each. The prediction is `row @ theta`.",
    ],
    starter="""
        from scipy import stats


        def prediction_interval(inputs, y, theta, new):
            # Your code goes here.
            return ...
    """,
    libraries=["SciPy"],
    solution="""
        from scipy import stats


        def prediction_interval(inputs, y, theta, new):
            X = np.column_stack([np.ones(len(y)), inputs])
            row = np.append(1, new)
            residuals = y - X @ theta
            degrees_of_freedom = len(y) - len(theta)
            s = np.sqrt(np.sum(residuals**2) / degrees_of_freedom)
            leverage = row @ np.linalg.solve(X.T @ X, row)
            t = stats.t.ppf(0.975, degrees_of_freedom)
            margin = t * s * np.sqrt(1 + leverage)
            prediction = row @ theta
            return prediction - margin, prediction + margin
    """,
    cases=[_fitted_case(5, 1), _fitted_case(7, 2), _fitted_case(20, 3)],
    explanation="""
        For the kiosk, `prediction_interval(inputs, actual, theta, np.array([25]))` gives $322 to
        $497. The prediction ± two RMSEs would be close here, with 38 days and one feature. With
        fewer rows, more features or an unusual example, that simple rule can be much too narrow.
    """,
    working=_working,
    praise="That is the prediction interval, for any number of features.",
    points=2,
    mistakes=[
        Mistake(
            "two-misses",
            "Your interval extends about twice the size of a typical residual on each side. That "
            "simple rule is too narrow on a small table. The exact interval uses t, and uses the "
            "leverage to allow for the uncertainty of the fit.",
            *_ranges(
                lambda t, s, rmse, leverage: 2 * rmse,
                lambda t, s, rmse, leverage: 2 * s,
                lambda t, s, rmse, leverage: 1.96 * rmse,
                lambda t, s, rmse, leverage: 1.96 * s,
            ),
        ),
        Mistake(
            "no-leverage",
            "Your interval extends t × s on each side. That allows for the new example's own "
            "noise, but not for the uncertainty of the fit, which the leverage measures.",
            *_ranges(lambda t, s, rmse, leverage: t * s),
        ),
        Mistake(
            "average",
            "Your result is the confidence interval for the average of all such examples. One "
            "new example also has its own noise, which adds 1 to the leverage under the root.",
            *_ranges(lambda t, s, rmse, leverage: t * s * np.sqrt(leverage)),
        ),
        Mistake(
            "two-for-t",
            "Your interval extends about two standard errors on each side, which is close on a "
            "large table. With few rows the multiplier, t, is larger, and SciPy's stats.t gives "
            "it.",
            *_ranges(
                lambda t, s, rmse, leverage: 2 * s * np.sqrt(1 + leverage),
                lambda t, s, rmse, leverage: 1.96 * s * np.sqrt(1 + leverage),
            ),
        ),
        Mistake(
            "m-minus-2",
            "Your interval is the one for m − 2 degrees of freedom, which is right only for one "
            "feature. Subtract one from m for each value in theta.",
            *_ranges(_full_margin, used=lambda theta: 2),
        ),
        Mistake(
            "too-much-freedom",
            "Your interval is the one for too many degrees of freedom. They are m minus the number "
            "of values in theta, and the intercept is one of those.",
            *_ranges(_full_margin, used=lambda theta: 0),
            *_ranges(_full_margin, used=lambda theta: 1),
            *_ranges(_full_margin, used=lambda theta: len(theta) - 1),
        ),
        Mistake(
            "rmse-for-s",
            "Your interval is the one that the RMSE gives in place of s. The RMSE divides the sum "
            "of squares by m, and s divides it by m minus the number of parameters.",
            *_ranges(lambda t, s, rmse, leverage: t * rmse * np.sqrt(1 + leverage)),
        ),
        Mistake(
            "ninety",
            "Your interval is the 90% one. A 95% interval leaves 2.5% outside at each end, so "
            "97.5% of the distribution is below its t.",
            *_ranges(_full_margin, share=0.9),
        ),
        Mistake(
            "no-root",
            "Your interval extends t × s × (1 + leverage) on each side. 1 + leverage multiplies "
            "the variance, s², so it is its root that multiplies s.",
            *_ranges(lambda t, s, rmse, leverage: t * s * (1 + leverage)),
        ),
    ],
)
