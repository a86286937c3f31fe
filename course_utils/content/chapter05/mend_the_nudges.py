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


def _drifting(X: Array, y: Array, theta: Array, nudge: float, factor: int) -> Array:
    """Measure each slope at a θ that has kept the nudges of the parameters before it."""
    slopes = []
    nudged = np.array(theta, dtype=float)
    for j in range(len(theta)):
        slopes.append(gradient(X, y, nudged)[j])
        nudged[j] += nudge
    return factor * np.array(slopes)


def _working(X: Array, y: Array, theta: Array) -> Steps:
    nudge = 0.001 * np.eye(len(theta))[0]
    up, down = cost(X, y, theta + nudge), cost(X, y, theta - nudge)
    return {
        "for θ₀, θ nudged up": theta + nudge,
        "θ nudged down": theta - nudge,
        "the cost up minus the cost down": up - down,
        "that divided by the distance between them, 0.002": (up - down) / 0.002,
    }


EXERCISE = Function(
    "mend-the-nudges",
    title="find two bugs",
    question="""
        `nudged_gradient` is meant to nudge each parameter up and down by 0.001, and return the
        slopes of J that it finds, for any number of features. It returns zeros. Mend its two
        bugs, and leave the caller's `theta`, an array of floats, unchanged.
    """,
    hints=[
        "Print `up` and `down` after the nudges. Does `up = theta` make a second array? "
        "`theta.copy()` does.",
        "A slope is the change in J, divided by the distance between the two places.",
    ],
    starter="""
        def nudged_gradient(X, y, theta):
            slopes = np.zeros(len(theta))
            for j in range(len(theta)):
                up = theta
                down = theta
                up[j] += 0.001
                down[j] -= 0.001
                slopes[j] = (cost(X, y, up) - cost(X, y, down)) / 0.001
            return slopes
    """,
    solution="""
        def nudged_gradient(X, y, theta):
            slopes = np.zeros(len(theta))
            for j in range(len(theta)):
                up = theta.copy()
                down = theta.copy()
                up[j] += 0.001
                down[j] -= 0.001
                slopes[j] = (cost(X, y, up) - cost(X, y, down)) / 0.002
            return slopes
    """,
    cases=ORDINARY,
    harder=WIDER | more_rows(ORDINARY),
    explanation="""
        `up = theta` gives the same array a second name, so the two nudges undid each other.
        And the two places are 0.002 apart, one nudge on each side of θ.
    """,
    working=_working,
    praise="Its slopes agree with the gradient of J. Nudging needs only the cost, so it can test "
    "any formula for the gradient.",
    mistakes=[
        Mistake(
            "doubled",
            "Every slope is twice the right one. A slope is the change in J divided by the whole "
            "distance, from the nudge down to the nudge up.",
            lambda X, y, t: 2 * gradient(X, y, t),
        ),
        Mistake(
            "always-zero",
            "Every slope is still 0. A slope needs J at two different values of θ, so compare the "
            "values below with the steps.",
            lambda X, y, t: np.zeros_like(t),
        ),
        Mistake(
            "nudges-add-up",
            "Each of your slopes is the right one plus all those before it, as it is when the "
            "earlier parameters are nudged too. Each slope comes from nudging one parameter "
            "alone.",
            lambda X, y, t: np.cumsum(gradient(X, y, t)),
        ),
        Mistake(
            "nudge-stays",
            "Your slopes are proportional to those at a θ that keeps the nudge of each earlier "
            "parameter. Every slope should be measured around the θ that was given, so both "
            "nudges need a fresh copy of it.",
            *(partial(_drifting, nudge=n, factor=f) for n in (0.001, -0.001) for f in (1, 2)),
        ),
        Mistake(
            "one-sided",
            "Your slopes are close, and match a nudge in one direction only, which measures the "
            "slope a little to one side of θ. The question compares a nudge up with a nudge down.",
            lambda X, y, t: gradient(X, y, t) + 0.0005 * np.mean(X**2, axis=0),
            lambda X, y, t: gradient(X, y, t) - 0.0005 * np.mean(X**2, axis=0),
        ),
    ],
)
