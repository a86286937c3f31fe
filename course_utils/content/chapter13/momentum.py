"""Chapter 13's exercise "momentum": add momentum."""

import numpy as np

from course_utils.exercises.cases import MORE_FEATURES, drawn, tiny
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array
from course_utils.maths.model import gradient


def _momentum(
    X: Array, y: Array, theta: Array, alpha: float, beta: float, steps: int, share: float = 1
) -> Array:
    """Descend with a velocity that takes in `share` of each gradient."""
    velocity = np.zeros(len(theta))
    for _ in range(steps):
        velocity = beta * velocity + share * gradient(X, y, theta)
        theta = theta - alpha * velocity
    return theta


def _moves_first(X: Array, y: Array, theta: Array, alpha: float, beta: float, steps: int) -> Array:
    """Descend wrongly: θ moves by the velocity from before this step's gradient."""
    velocity = np.zeros(len(theta))
    for _ in range(steps):
        theta, velocity = theta - alpha * velocity, beta * velocity + gradient(X, y, theta)
    return theta


EXERCISE = Function(
    "momentum",
    title="add momentum",
    question="""
        Write `my_momentum(X, y, theta, alpha, beta, steps)`, which returns θ after that many
        steps. The velocity starts at zero, and each step uses the whole table's `gradient`:

        $$v \\leftarrow \\beta v + \\text{gradient} \\qquad
        \\theta \\leftarrow \\theta - \\alpha v$$

        Allow any number of features, and leave the caller's `theta` unchanged.
    """,
    hints=[
        "The velocity has one number for each parameter.",
        "Two things now have to last from one pass of the loop to the next.",
    ],
    solution="""
        def my_momentum(X, y, theta, alpha, beta, steps):
            velocity = np.zeros(len(theta))
            for _ in range(steps):
                velocity = beta * velocity + gradient(X, y, theta)
                theta = theta - alpha * velocity
            return theta
    """,
    cases=[
        tiny(alpha=0.1, beta=0.8, steps=2),
        drawn(5, alpha=0.05, beta=0.9, steps=3),
        drawn(97, alpha=0.03, beta=0.6, steps=7),
    ],
    harder={MORE_FEATURES: [drawn(6, 3, alpha=0.02, beta=0.7, steps=4)]},
    praise="The velocity carries over from step to step, and θ follows it.",
    explanation="With β = 0 the velocity is just the gradient, and this is plain descent.",
    points=2,
    mistakes=[
        Mistake(
            "velocity-reset",
            "These are the steps of plain descent, so nothing is carried over. Is the velocity "
            "set to zero inside the loop, or does θ move by the gradient in place of it?",
            lambda X, y, t, a, b, steps: _momentum(X, y, t, a, 0, steps),
        ),
        Mistake(
            "no-friction",
            "The velocity never fades, so θ would never settle. Multiply the old one by beta.",
            lambda X, y, t, a, b, steps: _momentum(X, y, t, a, 1, steps),
        ),
        Mistake(
            "averaged",
            "You multiply the gradient by 1 − β. Some books do, and use a larger α to make up "
            "for it. Here the whole gradient is added.",
            lambda X, y, t, a, b, steps: _momentum(X, y, t, a, b, steps, 1 - b),
        ),
        Mistake(
            "moves-first",
            "You end a step behind. Update the velocity before θ moves by it, and count the "
            "passes of your loop.",
            _moves_first,
            lambda X, y, t, a, b, steps: _momentum(X, y, t, a, b, steps - 1),
        ),
        Mistake(
            "alpha-twice",
            "α is used twice: in the velocity, and again in the step.",
            lambda X, y, t, a, b, steps: _momentum(X, y, t, a, b, steps, a),
        ),
        Mistake(
            "climbs",
            "Your loop climbs. The velocity is made of gradients, which point uphill.",
            lambda X, y, t, a, b, steps: _momentum(X, y, t, -a, b, steps),
        ),
    ],
)
