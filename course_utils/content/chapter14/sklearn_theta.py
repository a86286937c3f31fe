"""Chapter 14's exercise "sklearn-theta": get θ from scikit-learn."""

import numpy as np

from course_utils.content.chapter14.shared import LINES
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.exact import least_squares
from course_utils.maths.inputs import Array
from course_utils.maths.model import design_matrix


def _theta(x: Array, y: Array) -> Array:
    return least_squares(design_matrix(x), y)


EXERCISE = Function(
    "sklearn-theta",
    title="get θ from scikit-learn",
    question="""
        Write `my_theta(x, y)`, which fits a `LinearRegression` and returns two numbers: θ₀ and
        then θ₁. `x` and `y` are flat NumPy arrays.
    """,
    hints=[
        "scikit-learn wants a row for each example and a column for each feature. "
        "`x.reshape(-1, 1)` has one column, and as many rows as it takes.",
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
    praise="That is θ, in the order that this course writes it.",
    explanation="""
        A flat array could be many examples of one feature, or one example of many.
        scikit-learn will not guess, so you say which with the shape.
    """,
    mistakes=[
        Mistake(
            "slope-in-array",
            "coef_ is an array with a slope for each feature. Take the one slope out of it "
            "before you put it beside the intercept.",
            lambda x, y: [_theta(x, y)[0], _theta(x, y)[1:]],
        ),
        Mistake(
            "ones",
            "Your result has a stray 0, which is the slope of a column of ones. scikit-learn "
            "adds the intercept itself, and keeps it in intercept_. Give it only the feature.",
            lambda x, y: _theta(x, y) * [0, 1],
            lambda x, y: np.insert(_theta(x, y), 1, 0),
            lambda x, y: _theta(x, y) * [1, 0],
        ),
        Mistake(
            "slope-only",
            "That is the slope alone. The intercept is kept apart, in intercept_.",
            lambda x, y: _theta(x, y)[1],
        ),
        Mistake(
            "swapped",
            "Both numbers are right. Put the intercept first.",
            lambda x, y: _theta(x, y)[::-1],
        ),
        Mistake(
            "x-on-y",
            "That line estimates x from y. scikit-learn's fit takes the inputs first.",
            lambda x, y: _theta(y, x),
        ),
    ],
)
