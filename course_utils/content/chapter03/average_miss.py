"""Chapter 3's exercise "average-miss": find the bug."""

import numpy as np

from course_utils.content.working import Steps, to_errors
from course_utils.exercises.cases import BROADCAST, HARDER, ORDINARY
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array


def _working(X: Array, y: Array, theta: Array) -> Steps:
    sizes = np.abs(X @ theta - y)
    return to_errors(X, y, theta) | {
        "their absolute values": sizes,
        "the mean of those": sizes.mean(),
    }


EXERCISE = Function(
    "average-miss",
    title="find the bug",
    background="""
        Our three points are (1, 1), (1.5, 1.5) and (2, 2). The MAE is the mean absolute error.
    """,
    question="""
        A colleague's `mean_absolute_error(X, y, theta)` should return the MAE, as one number.
        `y` and `theta` are flat. For a line through all three of our points, it returns 0.44,
        but it should return 0. Find the bug and fix it.
    """,
    hints=[
        "Add `print(errors.shape)`, and call `mean_absolute_error(X, y, np.array([-3, 1.4]))`. "
        "How many errors should 97 towns have?",
        "Print the shapes of the two arrays that are subtracted. Are they the same?",
    ],
    starter="""
        def mean_absolute_error(X, y, theta):
            predictions = predict(X, theta)
            actual = y.reshape(len(y), 1)  # One row for each example.
            errors = predictions - actual
            return np.abs(errors).mean()
    """,
    solution="""
        def mean_absolute_error(X, y, theta):
            predictions = predict(X, theta)
            errors = predictions - y
            return np.abs(errors).mean()
    """,
    cases=ORDINARY,
    harder=HARDER,
    explanation="""
        `predictions` had shape (m,), and `actual` had shape (m, 1). Broadcasting compared every
        prediction with every target, and the mean hid the m × m table. Test any new function on
        a case whose answer you know.
    """,
    working=_working,
    praise="Each prediction is now compared with its own y only.",
    mistakes=[
        Mistake(
            "broadcast",
            BROADCAST,
            lambda X, y, t: np.abs(X @ t - y[:, None]).mean(),
            lambda X, y, t: np.abs(X @ t - y[:, None]).sum() / len(y),
        ),
        Mistake(
            "cancels",
            "Your result is plus or minus the mean of the errors, in which positive and "
            "negative ones cancel. The question asks for the mean of their absolute values.",
            lambda X, y, t: np.mean(X @ t - y),
            lambda X, y, t: np.mean(y - X @ t),
            lambda X, y, t: abs(np.mean(X @ t - y)),
        ),
        Mistake(
            "sum",
            "Your result is the sum of the absolute errors. The question asks for their mean.",
            lambda X, y, t: np.abs(X @ t - y).sum(),
        ),
        Mistake(
            "not-averaged",
            "Your result has the absolute error of each example. The question asks for one "
            "number, their mean.",
            lambda X, y, t: np.abs(X @ t - y),
        ),
        Mistake(
            "plus-y",
            "Your result is the mean absolute value of h(x) + y. An error is the "
            "difference, h(x) − y.",
            lambda X, y, t: np.abs(X @ t + y).mean(),
        ),
    ],
)
