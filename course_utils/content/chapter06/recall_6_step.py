"""Chapter 6's recall question "recall-6-step"."""

import numpy as np

from course_utils.content.working import Steps, to_gradient
from course_utils.exercises.cases import ORDINARY, more_rows
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array
from course_utils.maths.model import gradient


def _in_turn(X: Array, y: Array, theta: Array, alpha: float) -> Array:
    """Step wrongly: θ₁'s derivative is found after θ₀ has moved."""
    for j in range(2):
        theta[j] -= alpha * gradient(X, y, theta)[j]
    return theta


def _working(X: Array, y: Array, theta: Array, alpha: float) -> Steps:
    step = alpha * gradient(X, y, theta)
    return to_gradient(X, y, theta) | {"α times that gradient": step, "θ minus that": theta - step}


CASES = [case | {"alpha": 0.1 / k} for k, case in enumerate(ORDINARY, 1)]

EXERCISE = Function(
    "recall-6-step",
    role="recall",
    question="""
        Without looking back, and without calling `gradient`, write
        `step_once(X, y, theta, alpha)`. It returns the new θ after one step of gradient
        descent. `X` has its column of ones and one feature, and `y` and `theta` are flat.
    """,
    hints=[
        "First the errors, then the gradient, then the update.",
        "Each partial derivative is the mean of the errors times one column of `X`.",
    ],
    solution="""
        def step_once(X, y, theta, alpha):
            errors = X @ theta - y
            return theta - alpha * X.T @ errors / len(y)
    """,
    cases=CASES,
    harder=more_rows(CASES),
    explanation="""
        `X.T @ errors / len(y)` is the gradient. It points uphill, so the step subtracts α
        times it.
    """,
    working=_working,
    praise="That is one iteration. Gradient descent repeats it.",
    mistakes=[
        Mistake(
            "climbs",
            "Your step has the right length, but goes uphill. The gradient, with errors h(x) − "
            "y, points uphill, so a step subtracts it.",
            lambda X, y, t, a: t + a * gradient(X, y, t),
        ),
        Mistake(
            "plus-y",
            "Your result is the step with h(x) + y in place of each error. An error is the "
            "difference, h(x) − y.",
            lambda X, y, t, a: t - a * gradient(X, -y, t),
        ),
        Mistake(
            "sum",
            "Your step is m times too long. The gradient is a mean over the examples.",
            lambda X, y, t, a: t - a * len(y) * gradient(X, y, t),
        ),
        Mistake(
            "no-x",
            "Both parameters move by α times the mean error, which is right for θ₀ only. The "
            "partial derivative for θ₁ is the mean of each error times its x.",
            lambda X, y, t, a: t - a * np.mean(X @ t - y),
        ),
        Mistake(
            "in-turn",
            "θ₀ is right. Your θ₁ is the one that the gradient gives after θ₀ has moved. Both "
            "partial derivatives of a step are found at the same θ.",
            _in_turn,
        ),
        Mistake(
            "doubled",
            "Your step is twice too long. That is right in books whose cost is the mean squared "
            "error. This course's J is half of that, so its gradient has no factor of 2.",
            lambda X, y, t, a: t - 2 * a * gradient(X, y, t),
        ),
        Mistake(
            "no-alpha",
            "Your step is the whole gradient. It should be α times the gradient.",
            lambda X, y, t, a: t - gradient(X, y, t),
        ),
        Mistake(
            "times-m",
            "Your step is m² times too long. The gradient is the sum over the examples divided by "
            "m.",
            lambda X, y, t, a: t - a * len(y) ** 2 * gradient(X, y, t),
        ),
        Mistake(
            "wrong-m",
            "Your step matches a gradient that divides the sum over the examples by 97, or by "
            "m − 1. The gradient divides it by m, the number of rows of X.",
            lambda X, y, t, a: t - a * gradient(X, y, t) * len(y) / 97,
            lambda X, y, t, a: t - a * gradient(X, y, t) * len(y) / (len(y) - 1),
        ),
        Mistake(
            "halved",
            "Your step is half as long as it should be. J has a half in it, but its gradient "
            "does not.",
            lambda X, y, t, a: t - a * gradient(X, y, t) / 2,
        ),
        Mistake(
            "gradient-only",
            "Your result is the gradient, or a multiple of it. The question asks for the new θ: "
            "the old θ minus α times the gradient.",
            lambda X, y, t, a: gradient(X, y, t),
            lambda X, y, t, a: a * gradient(X, y, t),
            lambda X, y, t, a: -a * gradient(X, y, t),
        ),
    ],
)
