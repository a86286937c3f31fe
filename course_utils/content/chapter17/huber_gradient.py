"""Chapter 17's exercise "huber-gradient": write the Huber gradient."""

import numpy as np

from course_utils.content.working import Steps, to_errors, to_means_of_products
from course_utils.exercises.attempts import Formula
from course_utils.exercises.cases import MORE_FEATURES, drawn, more_rows, tiny
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array


def _gradient_from(X: Array, errors: Array) -> Array:
    """Return the gradient that some errors give, whether or not they were clipped."""
    return np.asarray(X.T @ errors / len(X))


def _clipped_errors(X: Array, y: Array, theta: Array, delta: float) -> Array:
    return np.asarray(np.clip(X @ theta - y, -delta, delta))


def _with_derivative(derivative: Formula) -> Formula:
    """Make a gradient in which the losses' derivatives are `derivative(errors, delta)`."""
    return lambda X, y, theta, delta: _gradient_from(X, derivative(X @ theta - y, delta))


def _working(X: Array, y: Array, theta: Array, delta: float) -> Steps:
    clipped = np.clip(X @ theta - y, -delta, delta)
    steps = to_errors(X, y, theta) | {"those, kept between −δ and δ": clipped}
    return steps | to_means_of_products(X, clipped)


CASES = [tiny(delta=1.5), drawn(5, delta=2.0), drawn(8, delta=3.0), drawn(97, delta=0.5)]

EXERCISE = Function(
    "huber-gradient",
    title="write the Huber gradient",
    question="""
        The Huber cost is the mean of the rows' losses. The derivative of a loss is e while the
        error e = h(x) − y is between −δ and δ. For a larger error it is δ, and for a more
        negative one it is −δ.

        Write `my_huber_gradient(X, y, theta, delta)`, which returns one partial derivative
        for each parameter. `X` has its column of ones, and any number of features.
    """,
    hints=[
        "Start from the ordinary gradient, which multiplies each row's features by its error. "
        "What replaces the error now?",
        "`np.clip(values, low, high)` moves any value outside those limits to the nearer one.",
    ],
    solution="""
        def my_huber_gradient(X, y, theta, delta):
            clipped = np.clip(X @ theta - y, -delta, delta)
            return X.T @ clipped / len(y)
    """,
    cases=CASES,
    harder={MORE_FEATURES: [drawn(6, 2, delta=2.0), drawn(30, 5, delta=4.0)]} | more_rows(CASES),
    working=_working,
    praise="That is the Huber gradient: the ordinary gradient, with each row's error clipped.",
    mistakes=[
        Mistake(
            "no-cap",
            "Your result is the gradient of J, in which an error counts in full however "
            "large it is. In the Huber gradient, none counts for more than δ in either "
            "direction.",
            _with_derivative(lambda e, delta: e),
        ),
        Mistake(
            "one-side",
            "Your result is the one that clipping on only one side gives. The derivative of a loss "
            "stays at δ for large positive errors, and at −δ for large negative ones.",
            _with_derivative(lambda e, delta: np.minimum(e, delta)),
            _with_derivative(lambda e, delta: np.maximum(e, -delta)),
        ),
        Mistake(
            "sign-lost",
            "Your result is the one that comes when every large error counts as +δ. A large "
            "negative error should count as −δ.",
            _with_derivative(lambda e, delta: np.where(abs(e) > delta, delta, e)),
        ),
        Mistake(
            "dropped",
            "Your result is the one that comes when every large error counts as 0. It "
            "should count as δ or −δ.",
            _with_derivative(lambda e, delta: np.where(abs(e) > delta, 0, e)),
        ),
        Mistake(
            "cap-of-one",
            "Your result is the one that comes when every large error counts as 1 or −1. It "
            "should count as δ or −δ.",
            _with_derivative(lambda e, delta: np.where(abs(e) > delta, np.sign(e), e)),
            _with_derivative(lambda e, delta: np.clip(e, -1, 1)),
        ),
        Mistake(
            "all-capped",
            "Your result is the one that comes when all the errors count with the same "
            "size, as for the absolute error. An error between −δ and δ should count as "
            "itself.",
            _with_derivative(lambda e, delta: delta * np.sign(e)),
            _with_derivative(lambda e, delta: np.sign(e)),
        ),
        Mistake(
            "capped-last",
            "Your result is the gradient of J with its derivatives clipped at ±δ. Clip "
            "each row's error instead, before the mean over the rows.",
            lambda X, y, theta, delta: np.clip(_gradient_from(X, X @ theta - y), -delta, delta),
        ),
        Mistake(
            "sum",
            "Your derivatives are m times the right ones: each equals a sum over the rows. The "
            "cost is a mean, and so is each derivative.",
            lambda X, *rest: X.T @ _clipped_errors(X, *rest),
        ),
        Mistake(
            "wrong-sign",
            "Your derivatives have the right sizes and the opposite signs. An error is the "
            "prediction minus the target, h(x) − y.",
            lambda X, *rest: -_gradient_from(X, _clipped_errors(X, *rest)),
        ),
        Mistake(
            "doubled",
            "Your derivatives are twice the right ones. That is valid in books whose loss is e² "
            "for a small error. Here it is half of that, so its derivative is e.",
            _with_derivative(lambda e, delta: 2 * np.clip(e, -delta, delta)),
        ),
        Mistake(
            "smooth-l1",
            "Your derivatives are the right ones divided by δ. That is valid for the smooth L1 "
            "loss, whose derivative stops at ±1. The derivative of the Huber loss stops at ±δ.",
            _with_derivative(lambda e, delta: np.clip(e / delta, -1, 1)),
        ),
    ],
)
