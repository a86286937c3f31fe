"""Chapter 5's recall question "recall-signed-misses"."""

from course_utils.content.chapter05.shared import WIDER
from course_utils.content.working import to_errors
from course_utils.exercises.cases import BROADCAST, ORDINARY, more_rows
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake

EXERCISE = Function(
    "recall-signed-misses",
    role="recall",
    question="""
        Without looking back, write `errors_of(X, y, theta)`, which returns a flat array with
        the error of every example. `X` has its column of ones and any number of features,
        and `y` and `theta` are flat. One line is enough.
    """,
    hints=["An error is positive when the line is too high."],
    solution="""
        def errors_of(X, y, theta):
            return X @ theta - y
    """,
    cases=ORDINARY,
    harder=WIDER | more_rows(ORDINARY),
    explanation="`X @ theta` is every prediction at once, and an error is h(x) − y.",
    working=to_errors,
    praise="Each is the prediction minus the target. Their signs tell descent which way to go.",
    mistakes=[
        Mistake(
            "sign",
            "Your result is y − h(x), so every sign is reversed. The error is h(x) − y, which is "
            "positive where the line is too high.",
            lambda X, y, t: y - X @ t,
        ),
        Mistake(
            "estimates",
            "Your results are the predictions, h(x). An error is the difference between a "
            "prediction and its y.",
            lambda X, y, t: X @ t,
        ),
        Mistake(
            "plus-y",
            "Your results are h(x) + y. An error is the difference, h(x) − y.",
            lambda X, y, t: X @ t + y,
        ),
        Mistake(
            "unsigned",
            "Your results are the absolute values or the squares of the errors. An error "
            "keeps its sign, which says whether the line is too high or too low.",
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
