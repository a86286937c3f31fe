"""Chapter 14's exercise "huber-gradient": write the Huber gradient."""

import numpy as np

from course_utils.exercises.cases import MORE_FEATURES, drawn, tiny
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array


def _gradient_from(X: Array, residuals: Array) -> Array:
    """Return the gradient that some residuals give, whether or not they were capped."""
    return np.asarray(X.T @ residuals / len(X))


def _capped_residuals(X: Array, y: Array, theta: Array, delta: float) -> Array:
    return np.asarray(np.clip(X @ theta - y, -delta, delta))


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
    cases=[tiny(delta=1.5), drawn(5, delta=2.0), drawn(8, delta=3.0), drawn(97, delta=0.5)],
    harder={MORE_FEATURES: [drawn(6, 2, delta=2.0), drawn(30, 5, delta=4.0)]},
    praise="It is the old gradient, with a cap on how hard any one row can pull.",
    mistakes=[
        Mistake(
            "no-cap",
            "That is the gradient of J, in which a far-off row pulls without limit. Use delta.",
            lambda X, y, theta, delta: _gradient_from(X, X @ theta - y),
        ),
        Mistake(
            "one-side",
            "Only the positive residuals are capped. Cap the negative ones too, at −delta.",
            lambda X, y, theta, delta: _gradient_from(X, np.minimum(X @ theta - y, delta)),
        ),
        Mistake(
            "sign-lost",
            "Every large residual pulls with +delta. A negative one must keep its sign.",
            lambda X, y, theta, delta: _gradient_from(
                X, np.where(abs(X @ theta - y) > delta, delta, X @ theta - y)
            ),
        ),
        Mistake(
            "dropped",
            "The far-off rows do not pull at all. They should still pull, with size delta.",
            lambda X, y, theta, delta: _gradient_from(
                X, np.where(abs(X @ theta - y) > delta, 0, X @ theta - y)
            ),
        ),
        Mistake(
            "capped-last",
            "You capped the finished gradient. Cap each row's residual, before they are added.",
            lambda X, y, theta, delta: np.clip(_gradient_from(X, X @ theta - y), -delta, delta),
        ),
        Mistake(
            "sum",
            "That is the sum over the rows. The cost is a mean, so its gradient is too.",
            lambda X, *rest: X.T @ _capped_residuals(X, *rest),
        ),
        Mistake(
            "wrong-sign",
            "Every sign is reversed. A residual is the estimate minus the actual value.",
            lambda X, *rest: -_gradient_from(X, _capped_residuals(X, *rest)),
        ),
    ],
)
