"""Chapter 15's exercise "lasso-step": one iteration of descent for the lasso."""

import numpy as np

from course_utils.content.working import Steps
from course_utils.exercises.attempts import Case, Formula
from course_utils.exercises.cases import drawn
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array
from course_utils.maths.model import gradient


def _shrunk(theta: Array, amount: float, first: int = 1) -> Array:
    """Soft threshold the parameters from position `first` on."""
    result = theta.copy()
    result[first:] -= np.clip(theta[first:], -amount, amount)
    return result


def _step_with(amount: Formula, first: int = 1) -> Formula:
    """Make an iteration whose threshold is `amount(rate, penalty, m)`."""

    def step(X: Array, y: Array, theta: Array, rate: float, penalty: float) -> Array:
        moved = theta - rate * gradient(X, y, theta)
        return _shrunk(moved, amount(rate, penalty, len(y)), first)

    return step


def _shrunk_first(X: Array, y: Array, theta: Array, rate: float, penalty: float) -> Array:
    shrunk = _shrunk(theta, rate * penalty)
    return shrunk - rate * gradient(X, y, shrunk)


def _sign_step(X: Array, y: Array, theta: Array, rate: float, penalty: float) -> Array:
    signs = np.append(0, np.sign(theta[1:]))
    return np.asarray(theta - rate * (gradient(X, y, theta) + penalty * signs))


def _case(rows: int, after_step: list[float], rate: float, penalty: float) -> Case:
    """Choose a θ whose ordinary step ends near `after_step`, so that one value is small."""
    table = drawn(rows, len(after_step) - 1)
    X, y = table["X"], table["y"]
    stepping = np.eye(X.shape[1]) - rate * X.T @ X / rows
    theta = np.linalg.solve(stepping, after_step - rate * X.T @ y / rows).round(1)
    return {"X": X, "y": y, "theta": theta, "rate": rate, "penalty": penalty}


def _working(X: Array, y: Array, theta: Array, rate: float, penalty: float) -> Steps:
    return {
        "the gradient of J": gradient(X, y, theta),
        "θ after the ordinary step": theta - rate * gradient(X, y, theta),
        "the amount for soft thresholding": rate * penalty,
    }


EXERCISE = Function(
    "lasso-step",
    title="fit the lasso by descent",
    question="""
        Write `my_lasso_step(X, y, theta, rate, penalty)`, where `rate` is the learning rate α and
        `penalty` is λ. First take one ordinary step of gradient descent on J. Then soft threshold
        the new coefficients by αλ. Return the new θ as a flat array, and leave `theta` as it is.

        `X` has its column of ones, and then any number of features. You may call
        `my_soft_threshold`.
    """,
    hints=[
        "The gradient of J is `X.T @ errors / m`. One of the parameters has no penalty.",
        "If the result of the step is `new`, replace `new[1:]` with its soft-thresholded values.",
    ],
    solution="""
        def my_lasso_step(X, y, theta, rate, penalty):
            new = theta - rate * X.T @ (X @ theta - y) / len(y)
            sizes = np.maximum(np.abs(new[1:]) - rate * penalty, 0)
            new[1:] = np.sign(new[1:]) * sizes
            return new
    """,
    cases=[
        _case(4, [2.0, 3, 0.2], 0.01, 50.0),
        _case(6, [-1.0, -0.2, -4], 0.005, 80.0),
        _case(11, [0.2, 2, 0.1, -3], 0.002, 300.0),
    ],
    builds_on=["soft-threshold"],
    working=_working,
    praise="That is one iteration for the lasso: a step that lowers J, then soft thresholding.",
    explanation="""
        A coefficient at zero stays there unless the size of its partial derivative is more than
        λ. This method is called proximal gradient descent.
    """,
    mistakes=[
        Mistake(
            "intercept-shrunk",
            "Your coefficients are right, but your intercept has moved towards zero too. The "
            "intercept has no penalty.",
            _step_with(lambda rate, penalty, m: rate * penalty, first=0),
        ),
        Mistake(
            "whole-penalty",
            "Your result is the one for a threshold of λ. The step is multiplied by the learning "
            "rate, and so is the threshold.",
            _step_with(lambda rate, penalty, m: penalty),
        ),
        Mistake(
            "over-m",
            "Your result is the one for a threshold of αλ/m, as in books that divide the penalty "
            "by m. This course does not.",
            _step_with(lambda rate, penalty, m: rate * penalty / m),
        ),
        Mistake(
            "no-threshold",
            "Your result is the ordinary step alone. Its coefficients still need soft "
            "thresholding.",
            _step_with(lambda rate, penalty, m: 0),
        ),
        Mistake(
            "threshold-first",
            "Your result is the one for soft thresholding first and the step second. The step "
            "then moves the zeros away from zero, so it has to come first.",
            _shrunk_first,
        ),
        Mistake(
            "sign-in-gradient",
            "Your result is the one for adding λ × the sign of θ to the gradient. That can take "
            "a coefficient past zero, and it almost never stops exactly there.",
            _sign_step,
        ),
    ],
)
