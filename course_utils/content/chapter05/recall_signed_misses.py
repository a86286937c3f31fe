"""Chapter 5's recall question "recall-signed-misses"."""

from course_utils.content.chapter05.shared import WIDER
from course_utils.exercises.cases import BROADCAST, ORDINARY
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake

EXERCISE = Function(
    "recall-signed-misses",
    role="recall",
    question="""
        Without looking back, write `residuals_of(X, y, theta)`, which returns a flat array with
        the residual of every example. `X` has its column of ones and any number of features,
        and `y` and `theta` are flat. One line will do.
    """,
    hints=["A residual is positive when the line is too high."],
    solution="""
        def residuals_of(X, y, theta):
            return X @ theta - y
    """,
    cases=ORDINARY,
    harder=WIDER,
    explanation="`X @ theta` is every estimate at once, and a residual is h(x) − y.",
    praise="Each is the estimate minus what happened. Their signs will steer the search.",
    mistakes=[
        Mistake(
            "sign",
            "Every sign is reversed. In this course a residual is positive when the line is "
            "too high, and in this chapter the sign matters.",
            lambda X, y, t: y - X @ t,
        ),
        Mistake(
            "estimates",
            "Those are the estimates. How far is each from what happened?",
            lambda X, y, t: X @ t,
        ),
        Mistake(
            "unsigned",
            "The signs are gone. The cost removes them, but a residual keeps its own.",
            lambda X, y, t: (X @ t - y) ** 2,
            lambda X, y, t: abs(X @ t - y),
        ),
        Mistake(
            "broadcast",
            BROADCAST,
            lambda X, y, t: X @ t - y[:, None],
            lambda X, y, t: (X @ t)[:, None] - y,
        ),
    ],
)
