"""Chapter 14's exercise "huber-gradient": write the Huber gradient."""

import numpy as np

from course_utils.content.working import Steps, to_errors, to_means_of_products
from course_utils.exercises.attempts import Formula
from course_utils.exercises.cases import MORE_FEATURES, drawn, more_rows, tiny
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array


def _gradient_from(X: Array, residuals: Array) -> Array:
    """Return the gradient that some residuals give, whether or not they were capped."""
    return np.asarray(X.T @ residuals / len(X))


def _capped_residuals(X: Array, y: Array, theta: Array, delta: float) -> Array:
    return np.asarray(np.clip(X @ theta - y, -delta, delta))


def _pulling(pull: Formula) -> Formula:
    """Make a gradient in which the rows' losses have the slopes `pull(residuals, delta)`."""
    return lambda X, y, theta, delta: _gradient_from(X, pull(X @ theta - y, delta))


def _working(X: Array, y: Array, theta: Array, delta: float) -> Steps:
    capped = np.clip(X @ theta - y, -delta, delta)
    steps = to_errors(X, y, theta) | {"those, kept between −δ and δ": capped}
    return steps | to_means_of_products(X, capped)


CASES = [tiny(delta=1.5), drawn(5, delta=2.0), drawn(8, delta=3.0), drawn(97, delta=0.5)]

EXERCISE = Function(
    "huber-gradient",
    title="write the Huber gradient",
    question="""
        The Huber cost is the mean of the rows' losses. A loss has slope e while the residual e
        is between −δ and δ. Beyond that, its slope stays at δ above and −δ below.

        Write `my_huber_gradient(X, y, theta, delta)`, which returns one slope for each
        parameter. `X` has its column of ones, and any number of features.
    """,
    hints=[
        "Start from the ordinary gradient, where each row pulls with its residual. "
        "What does a row pull with now?",
        "`np.clip(values, low, high)` moves any value outside those limits to the nearer one.",
    ],
    solution="""
        def my_huber_gradient(X, y, theta, delta):
            pulls = np.clip(X @ theta - y, -delta, delta)
            return X.T @ pulls / len(y)
    """,
    cases=CASES,
    harder={MORE_FEATURES: [drawn(6, 2, delta=2.0), drawn(30, 5, delta=4.0)]} | more_rows(CASES),
    working=_working,
    praise="That is the Huber gradient: the old one, with a cap on each row's residual.",
    mistakes=[
        Mistake(
            "no-cap",
            "Your result is the gradient of J, in which a residual counts in full however "
            "large it is. In the Huber gradient, none counts for more than δ in either "
            "direction.",
            _pulling(lambda e, delta: e),
        ),
        Mistake(
            "one-side",
            "Your result is the one that a cap on only one side gives. The slope of a loss "
            "stays at δ for large positive residuals, and at −δ for large negative ones.",
            _pulling(lambda e, delta: np.minimum(e, delta)),
            _pulling(lambda e, delta: np.maximum(e, -delta)),
        ),
        Mistake(
            "sign-lost",
            "Your result is the one that comes when every large residual counts as +δ. A large "
            "negative residual should count as −δ.",
            _pulling(lambda e, delta: np.where(abs(e) > delta, delta, e)),
        ),
        Mistake(
            "dropped",
            "Your result is the one that comes when every large residual counts as 0. It "
            "should count as δ or −δ.",
            _pulling(lambda e, delta: np.where(abs(e) > delta, 0, e)),
        ),
        Mistake(
            "cap-of-one",
            "Your result is the one that comes when every large residual counts as 1 or −1. It "
            "should count as δ or −δ.",
            _pulling(lambda e, delta: np.where(abs(e) > delta, np.sign(e), e)),
            _pulling(lambda e, delta: np.clip(e, -1, 1)),
        ),
        Mistake(
            "all-capped",
            "Your result is the one that comes when all the residuals count with the same "
            "size, as for the absolute error. A residual between −δ and δ should count as "
            "itself.",
            _pulling(lambda e, delta: delta * np.sign(e)),
            _pulling(lambda e, delta: np.sign(e)),
        ),
        Mistake(
            "capped-last",
            "Your result is the gradient of J with its slopes capped at ±δ. The cap belongs on "
            "each row's residual, before the mean over the rows.",
            lambda X, y, theta, delta: np.clip(_gradient_from(X, X @ theta - y), -delta, delta),
        ),
        Mistake(
            "sum",
            "Your slopes are m times the right ones: each equals a sum over the rows. The cost "
            "is a mean, and so is each slope.",
            lambda X, *rest: X.T @ _capped_residuals(X, *rest),
        ),
        Mistake(
            "wrong-sign",
            "Your slopes have the right sizes and the opposite signs. A residual is estimate "
            "minus actual.",
            lambda X, *rest: -_gradient_from(X, _capped_residuals(X, *rest)),
        ),
        Mistake(
            "doubled",
            "Your slopes are twice the right ones. That is valid in books whose loss is e² for "
            "a small residual. Here it is half of that, so its slope is e.",
            _pulling(lambda e, delta: 2 * np.clip(e, -delta, delta)),
        ),
        Mistake(
            "smooth-l1",
            "Your slopes are the right ones divided by δ. That is valid for the smooth L1 "
            "loss, whose slope stops at ±1. The slope of the Huber loss stops at ±δ.",
            _pulling(lambda e, delta: np.clip(e / delta, -1, 1)),
        ),
    ],
)
