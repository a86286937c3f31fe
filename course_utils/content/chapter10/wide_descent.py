"""Chapter 10's exercise "wide-descent": descend from memory."""

from functools import partial

import numpy as np

from course_utils.content.working import Steps, through_descent
from course_utils.exercises.attempts import Case
from course_utils.exercises.cases import drawn, only, tiny
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.exact import least_squares
from course_utils.maths.inputs import Array
from course_utils.maths.model import gradient


def _descend(X: Array, y: Array, alpha: float, steps: int, *, start: float = 0.0) -> Array:
    """Take every step. θ keeps the type of `start`, so an integer makes it drop its decimals."""
    theta = np.full(X.shape[1], start)
    for _ in range(steps):
        theta[:] = theta - alpha * gradient(X, y, theta)
    return theta


def _one_at_a_time(X: Array, y: Array, alpha: float, steps: int) -> Array:
    theta = np.zeros(X.shape[1])
    for _ in range(steps):
        for j in range(len(theta)):
            theta[j] -= alpha * gradient(X, y, theta)[j]
    return theta


def _runs(*cases: Case) -> list[Case]:
    return only(list(cases), "X", "y", "alpha", "steps")


def _working(X: Array, y: Array, alpha: float, steps: int) -> Steps:
    return through_descent(X, y, np.zeros(X.shape[1]), alpha, steps)


EXERCISE = Function(
    "wide-descent",
    title="descend from memory",
    question="""
        Without looking back, write `descend(X, y, alpha, steps)` in NumPy alone, including the
        gradient. It starts with every parameter at zero, and returns θ after that many steps.

        `X` has its column of ones and then any number of features. `y` is flat.
    """,
    hints=[
        "θ needs one value for each column of `X`, and `X.shape[1]` counts those.",
        "Each iteration finds the errors, then the gradient (the mean of error × column, for each "
        "column of `X`), and then subtracts α times the gradient.",
    ],
    solution="""
        def descend(X, y, alpha, steps):
            theta = np.zeros(X.shape[1])
            for _ in range(steps):
                errors = X @ theta - y
                theta = theta - alpha * X.T @ errors / len(y)
            return theta
    """,
    cases=_runs(
        tiny(alpha=0.1, steps=2),
        drawn(4, 2, alpha=0.05, steps=3),
        drawn(9, alpha=0.08, steps=5),
        drawn(30, 4, alpha=0.02, steps=12),
    ),
    explanation="""
        Only the length of θ depends on the number of features. `X.T @ errors` gives a partial
        derivative for each column, however many there are.
    """,
    working=_working,
    praise="That is chapter 5's descent, for any number of features.",
    points=2,
    mistakes=[
        Mistake(
            "climbs",
            "Your result matches steps in the direction of the gradient, which raise the cost. "
            "Descent steps in the opposite direction, and an error is the prediction minus the "
            "actual value.",
            lambda X, y, a, steps: _descend(X, y, -a, steps),
        ),
        Mistake(
            "sum",
            "Your result matches steps that are m times too long, as with a gradient that is "
            "summed over the examples. The gradient of J is their mean.",
            lambda X, y, a, steps: _descend(X, y, a * len(y), steps),
        ),
        Mistake(
            "counts-columns",
            "Your result is the θ for a gradient that is divided by the number of columns of X. "
            "The gradient is a mean over the examples, and m is the number of rows.",
            lambda X, y, a, steps: _descend(X, y, a * len(y) / X.shape[1], steps),
        ),
        Mistake(
            "factor-of-two",
            "Your result matches steps that are twice as long. That is right in books whose cost "
            "is the mean squared error. J is half of that, so its gradient has no factor of 2.",
            lambda X, y, a, steps: _descend(X, y, 2 * a, steps),
        ),
        Mistake(
            "half-steps",
            "Your result matches steps that are half as long. The half in J cancels the 2 from the "
            "square, so the gradient has neither.",
            lambda X, y, a, steps: _descend(X, y, a / 2, steps),
        ),
        Mistake(
            "divisor",
            "Your result matches a gradient that is divided by m − 1. The gradient of J is a plain "
            "mean, whose divisor is m.",
            lambda X, y, a, steps: _descend(X, y, a * len(y) / (len(y) - 1), steps),
        ),
        Mistake(
            "integers",
            "Your result matches a θ that loses its decimals at every step. An array of integers, "
            "such as np.array([0, 0]), drops the decimals of every value that is stored in it. θ "
            "must hold floats.",
            partial(_descend, start=0),
        ),
        Mistake(
            "starts-at-one",
            "Your result matches a descent that starts with every parameter at 1. The question "
            "starts them at 0.",
            partial(_descend, start=1.0),
        ),
        Mistake(
            "one-at-a-time",
            "Your result matches moving the parameters one at a time, each from the new values of "
            "those before it. In gradient descent, all the derivatives of a step are taken at the "
            "same θ.",
            _one_at_a_time,
        ),
        Mistake(
            "stale-gradient",
            "Your result is the first step times the number of steps, as if the gradient never "
            "changed. The errors and the gradient change with θ, so every step has its own.",
            lambda X, y, a, steps: -steps * a * gradient(X, y, np.zeros(X.shape[1])),
        ),
        Mistake(
            "one-step",
            "Your result is the θ after one step, whatever the number of steps. Each step starts "
            "from the θ that the one before it reached.",
            lambda X, y, a, steps: _descend(X, y, a, 1),
        ),
        Mistake(
            "miscounted",
            "Your result is the θ after one step more, or one step fewer, than was asked for.",
            lambda X, y, a, steps: _descend(X, y, a, steps - 1),
            lambda X, y, a, steps: _descend(X, y, a, steps + 1),
        ),
        Mistake(
            "exact",
            "Your result is the least-squares solution, which descent has not reached after so few "
            "steps. The question asks for θ after the given number of steps, at the given rate.",
            lambda X, y, a, steps: least_squares(X, y),
        ),
    ],
)
