"""Chapter 5's exercise "mend-the-nudges": find two bugs."""

from functools import partial

import numpy as np

from course_utils.content.chapter05.shared import WIDER
from course_utils.content.working import Steps
from course_utils.exercises.cases import ORDINARY, more_rows
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array
from course_utils.maths.model import cost, gradient


def _drifting(X: Array, y: Array, theta: Array, change: float, factor: int) -> Array:
    """Measure each derivative at a θ that has kept the changes to the parameters before it."""
    derivatives = []
    moved = np.array(theta, dtype=float)
    for j in range(len(theta)):
        derivatives.append(gradient(X, y, moved)[j])
        moved[j] += change
    return factor * np.array(derivatives)


def _working(X: Array, y: Array, theta: Array) -> Steps:
    change = 0.001 * np.eye(len(theta))[0]
    up, down = cost(X, y, theta + change), cost(X, y, theta - change)
    return {
        "for θ₀, θ moved up": theta + change,
        "θ moved down": theta - change,
        "the cost up minus the cost down": up - down,
        "that divided by the distance between them, 0.002": (up - down) / 0.002,
    }


EXERCISE = Function(
    "mend-the-nudges",
    title="find two bugs",
    question="""
        `numerical_gradient` should move each parameter up and down by 0.001, and return the
        partial derivatives of J, for any number of features. It returns zeros. Fix its two
        bugs, and do not change `theta`, the array of floats that the function receives.
    """,
    hints=[
        "Print `up` and `down` after they change. Does `up = theta` make a second array? "
        "`theta.copy()` does.",
        "Divide the change in J by the distance between the two values of the parameter.",
    ],
    starter="""
        def numerical_gradient(X, y, theta):
            derivatives = np.zeros(len(theta))
            for j in range(len(theta)):
                up = theta
                down = theta
                up[j] += 0.001
                down[j] -= 0.001
                derivatives[j] = (cost(X, y, up) - cost(X, y, down)) / 0.001
            return derivatives
    """,
    solution="""
        def numerical_gradient(X, y, theta):
            derivatives = np.zeros(len(theta))
            for j in range(len(theta)):
                up = theta.copy()
                down = theta.copy()
                up[j] += 0.001
                down[j] -= 0.001
                derivatives[j] = (cost(X, y, up) - cost(X, y, down)) / 0.002
            return derivatives
    """,
    cases=ORDINARY,
    harder=WIDER | more_rows(ORDINARY),
    explanation="""
        `up = theta` gives the same array a second name, so the two changes cancelled.
        And the two values are 0.002 apart: 0.001 on each side of θ.
    """,
    working=_working,
    praise="It agrees with the gradient of J. Finite differences need only the cost, so they can "
    "check any formula for the gradient.",
    mistakes=[
        Mistake(
            "doubled",
            "Every derivative is twice the right one. A finite difference is the change in J "
            "divided by the whole distance, from the lower value to the higher one.",
            lambda X, y, t: 2 * gradient(X, y, t),
        ),
        Mistake(
            "always-zero",
            "Every derivative is still 0. A finite difference needs J at two different values of "
            "θ, so compare the values below with the steps.",
            lambda X, y, t: np.zeros_like(t),
        ),
        Mistake(
            "nudges-add-up",
            "Each of your derivatives is the right one plus all those before it, as it is when "
            "the earlier parameters move too. A partial derivative moves one parameter alone.",
            lambda X, y, t: np.cumsum(gradient(X, y, t)),
        ),
        Mistake(
            "nudge-stays",
            "Your derivatives are proportional to those at a θ that keeps the change to each "
            "earlier parameter. Every derivative should be measured around the θ that was given, "
            "so both moves need a new copy of it.",
            *(partial(_drifting, change=n, factor=f) for n in (0.001, -0.001) for f in (1, 2)),
        ),
        Mistake(
            "one-sided",
            "Your derivatives are close, and match a move in one direction only, which measures "
            "the derivative a little to one side of θ. The question compares a move up with a "
            "move down.",
            lambda X, y, t: gradient(X, y, t) + 0.0005 * np.mean(X**2, axis=0),
            lambda X, y, t: gradient(X, y, t) - 0.0005 * np.mean(X**2, axis=0),
        ),
    ],
)
