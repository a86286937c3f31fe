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
        "their sizes, with no signs": sizes,
        "the mean of the sizes": sizes.mean(),
    }


EXERCISE = Function(
    "average-miss",
    title="find the bug",
    question="""
        A colleague's `average_miss(X, y, theta)` should return one number: the mean size of
        the residuals, ignoring their signs. `y` and `theta` are flat. It raises no error, yet
        for a line that hits all three of our points it returns 0.44. Find the bug and mend it.
    """,
    hints=[
        "Add `print(misses.shape)`, and call `average_miss(X, y, np.array([-3, 1.4]))`. How many "
        "misses should 97 towns have?",
        "Print the shapes of the two arrays that are subtracted. Are they the same?",
    ],
    starter="""
        def average_miss(X, y, theta):
            estimates = predict(X, theta)
            actual = y.reshape(len(y), 1)  # One row for each example.
            misses = np.abs(actual - estimates)
            return misses.mean()
    """,
    solution="""
        def average_miss(X, y, theta):
            estimates = predict(X, theta)
            misses = np.abs(y - estimates)
            return misses.mean()
    """,
    cases=ORDINARY,
    harder=HARDER,
    explanation="""
        `estimates` had shape (m,), and `actual` had shape (m, 1). NumPy does not refuse such a
        pair. It stretches both into an m × m table, which is called *broadcasting*, and so
        compares every estimate with every town. The mean then hides the table. Keep `y` flat,
        and try any new function on a case whose answer you know.
    """,
    working=_working,
    praise="Each estimate is now compared with its own y only.",
    mistakes=[
        Mistake(
            "broadcast",
            BROADCAST,
            lambda X, y, t: np.abs(X @ t - y[:, None]).mean(),
            lambda X, y, t: np.abs(X @ t - y[:, None]).sum() / len(y),
        ),
        Mistake(
            "cancels",
            "Your result is plus or minus the mean of the residuals, in which positive and "
            "negative ones cancel. The question asks for the mean of their absolute values.",
            lambda X, y, t: np.mean(X @ t - y),
            lambda X, y, t: np.mean(y - X @ t),
            lambda X, y, t: abs(np.mean(X @ t - y)),
        ),
        Mistake(
            "sum",
            "Your result is the sum of the absolute residuals. The question asks for their mean.",
            lambda X, y, t: np.abs(X @ t - y).sum(),
        ),
        Mistake(
            "not-averaged",
            "Your result has the absolute residual of each example. The question asks for one "
            "number, their mean.",
            lambda X, y, t: np.abs(X @ t - y),
        ),
        Mistake(
            "plus-y",
            "Your result is the mean size of h(x) + y. A residual is the difference, h(x) − y.",
            lambda X, y, t: np.abs(X @ t + y).mean(),
        ),
    ],
)
