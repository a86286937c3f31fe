"""Chapter 14's exercise "sklearn-theta": get θ from scikit-learn."""

import numpy as np

from course_utils.content.chapter14.shared import LINES
from course_utils.content.working import Steps
from course_utils.exercises.cases import more_rows
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.exact import least_squares
from course_utils.maths.inputs import Array
from course_utils.maths.model import design_matrix


def _theta(x: Array, y: Array) -> Array:
    return least_squares(design_matrix(x), y)


def _working(x: Array, y: Array) -> Steps:
    theta = least_squares(design_matrix(x), y)
    return {
        "the table to fit, with one column": x[:, None],
        "the model's intercept_": theta[0],
        "its coef_, an array with one slope": theta[1:],
    }


EXERCISE = Function(
    "sklearn-theta",
    title="get θ from scikit-learn",
    question="""
        Write `my_theta(x, y)`, which fits a `LinearRegression` and returns two numbers: θ₀ and
        then θ₁. `x` and `y` are 1-D NumPy arrays.
    """,
    hints=[
        "scikit-learn needs a row for each example and a column for each feature. "
        "`x.reshape(-1, 1)` has one column, and as many rows as are needed.",
        "`coef_` is an array, even when it holds only one slope. Take the slope out of it before "
        "you put it beside `intercept_`.",
    ],
    libraries=["scikit-learn"],
    solution="""
        def my_theta(x, y):
            model = LinearRegression().fit(x.reshape(-1, 1), y)
            return model.intercept_, model.coef_[0]
    """,
    formula=_theta,
    cases=LINES,
    harder=more_rows(LINES),
    working=_working,
    praise="That is θ, in the order that this course writes it.",
    explanation="""
        A 1-D array could be many examples of one feature, or one example of many.
        scikit-learn will not guess, so the shape has to say which.
    """,
    mistakes=[
        Mistake(
            "slope-in-array",
            "Both values are right, but they are not two plain numbers. scikit-learn's coef_ "
            "is an array, even when it holds only one slope.",
            lambda x, y: [_theta(x, y)[0], _theta(x, y)[1:]],
        ),
        Mistake(
            "ones",
            "Your result has a 0 that is not part of θ. scikit-learn fits the intercept "
            "itself, and keeps it in intercept_. If it is also given a column of ones, that "
            "column gets a 0 in coef_.",
            lambda x, y: _theta(x, y) * [0, 1],
            lambda x, y: np.insert(_theta(x, y), 1, 0),
            lambda x, y: _theta(x, y) * [1, 0],
        ),
        Mistake(
            "slope-only",
            "Your result is the slope alone, and the intercept should come before it. "
            "scikit-learn keeps that in intercept_.",
            lambda x, y: _theta(x, y)[1],
        ),
        Mistake(
            "swapped",
            "Both numbers are right, but in reverse order. The intercept comes first.",
            lambda x, y: _theta(x, y)[::-1],
        ),
        Mistake(
            "x-on-y",
            "Your result is the line that predicts x from y. It should predict y from x, and "
            "scikit-learn's fit takes the features first.",
            lambda x, y: _theta(y, x),
        ),
        Mistake(
            "through-zero",
            "Your result is the best line through the origin, as fit_intercept=False gives. The "
            "question asks for the best line with an intercept.",
            lambda x, y: [0, x @ y / (x @ x)],
        ),
    ],
)
