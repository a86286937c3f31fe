"""Chapter 5's exercise "mend-the-nudges": find two bugs."""

from functools import partial

import numpy as np

from course_utils.content.chapter05.shared import WIDER
from course_utils.exercises.cases import ORDINARY
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array
from course_utils.maths.model import gradient


def _drifting(X: Array, y: Array, theta: Array, nudge: float, factor: int) -> Array:
    """Measure each slope at a θ that has kept the nudges of the parameters before it."""
    slopes = []
    nudged = np.array(theta, dtype=float)
    for j in range(len(theta)):
        slopes.append(gradient(X, y, nudged)[j])
        nudged[j] += nudge
    return factor * np.array(slopes)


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
    harder=WIDER,
    explanation="""
        `up = theta` gives the same array a second name, so the two nudges undid each other.
        And the two places are 0.002 apart, one nudge on each side of θ.
    """,
    praise="It finds the gradient from the cost alone, so it can test any formula for it.",
    mistakes=[
        Mistake(
            "doubled",
            "Every slope is twice what it should be. How far apart are up and down?",
            lambda X, y, t: 2 * gradient(X, y, t),
        ),
        Mistake(
            "nudge-stays",
            "A nudge stays in θ, so the later slopes are measured in the wrong place. Both up "
            "and down need a fresh copy of θ on every pass.",
            *(partial(_drifting, nudge=n, factor=f) for n in (0.001, -0.001) for f in (1, 2)),
        ),
        Mistake(
            "one-sided",
            "That is close, but you nudge one way only, which measures the slope a little to "
            "one side of θ. Compare a nudge up with a nudge down.",
            lambda X, y, t: gradient(X, y, t) + 0.0005 * np.mean(X**2, axis=0),
            lambda X, y, t: gradient(X, y, t) - 0.0005 * np.mean(X**2, axis=0),
        ),
    ],
)
