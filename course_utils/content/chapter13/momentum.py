"""Chapter 13's exercise "momentum": add momentum."""

import numpy as np

from course_utils.content.working import SHOWN_STEPS, Steps
from course_utils.exercises.cases import MORE_FEATURES, drawn, more_rows, tiny
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array
from course_utils.maths.model import gradient


def _momentum(
    X: Array, y: Array, theta: Array, alpha: float, beta: float, steps: int, share: float = 1
) -> Array:
    """Descend with a velocity that adds `share` of each gradient."""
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


def _looks_ahead(X: Array, y: Array, theta: Array, alpha: float, beta: float, steps: int) -> Array:
    """Descend with Nesterov's momentum: the gradient is taken where the velocity is taking θ."""
    velocity = np.zeros(len(theta))
    for _ in range(steps):
        velocity = beta * velocity + gradient(X, y, theta - alpha * beta * velocity)
        theta = theta - alpha * velocity
    return theta


def _steps_ahead(X: Array, y: Array, theta: Array, alpha: float, beta: float, steps: int) -> Array:
    """Descend with Nesterov's momentum in the form that PyTorch and Keras use."""
    velocity = np.zeros(len(theta))
    for _ in range(steps):
        derivatives = gradient(X, y, theta)
        velocity = beta * velocity + derivatives
        theta = theta - alpha * (derivatives + beta * velocity)
    return theta


def _stale(X: Array, y: Array, theta: Array, alpha: float, beta: float, steps: int) -> Array:
    """Descend wrongly: every step uses the gradient at the starting θ."""
    velocities = np.cumsum(beta ** np.arange(steps))  # Each as a multiple of that gradient.
    return np.asarray(theta - alpha * velocities.sum() * gradient(X, y, theta))


def _working(X: Array, y: Array, theta: Array, alpha: float, beta: float, steps: int) -> Steps:
    velocity = np.zeros(len(theta))
    shown: Steps = {"v at the start": velocity}
    for step in range(1, min(steps, SHOWN_STEPS) + 1):
        shown[f"the gradient for step {step}"] = gradient(X, y, theta)
        velocity = beta * velocity + gradient(X, y, theta)
        theta = theta - alpha * velocity
        shown[f"βv + gradient, the v of step {step}"] = velocity
        shown[f"θ − αv, after step {step} of {steps}"] = theta
    return shown


CASES = [
    tiny(alpha=0.1, beta=0.8, steps=2),
    drawn(5, alpha=0.05, beta=0.9, steps=3),
    drawn(97, alpha=0.03, beta=0.6, steps=7),
]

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
        "Two values now have to be kept from one iteration to the next.",
    ],
    solution="""
        def my_momentum(X, y, theta, alpha, beta, steps):
            velocity = np.zeros(len(theta))
            for _ in range(steps):
                velocity = beta * velocity + gradient(X, y, theta)
                theta = theta - alpha * velocity
            return theta
    """,
    cases=CASES,
    harder={MORE_FEATURES: [drawn(6, 3, alpha=0.02, beta=0.7, steps=4)]} | more_rows(CASES),
    working=_working,
    praise="That is gradient descent with momentum: each step keeps a share of the one before.",
    explanation="With β = 0 the velocity is just the gradient, and this is plain gradient descent.",
    points=2,
    mistakes=[
        Mistake(
            "velocity-reset",
            "Your result is the one that plain descent gives, as with β = 0. With momentum, θ "
            "moves by the velocity, and the velocity is kept from one step to the next.",
            lambda X, y, t, a, b, steps: _momentum(X, y, t, a, 0, steps),
        ),
        Mistake(
            "no-friction",
            "Your result is the one that β = 1 gives, where all the velocity is kept. Each "
            "step should keep only the share β of the old velocity.",
            lambda X, y, t, a, b, steps: _momentum(X, y, t, a, 1, steps),
        ),
        Mistake(
            "averaged",
            "Your result is the one that v ← βv + (1 − β) × gradient gives. That form is valid "
            "in other books, which use a larger α with it. In this question the whole gradient "
            "is added.",
            lambda X, y, t, a, b, steps: _momentum(X, y, t, a, b, steps, 1 - b),
        ),
        Mistake(
            "nesterov",
            "Your result is the one that Nesterov's momentum gives, which looks ahead along "
            "the velocity. That is a valid method. This question asks for classical momentum: "
            "the gradient is computed at θ itself, and θ moves by α times the velocity alone.",
            _looks_ahead,
            _steps_ahead,
        ),
        Mistake(
            "doubled",
            "Your result is the one that a learning rate of 2α gives. That is valid in books "
            "whose cost is the mean squared error. Our J is half of that, so its gradient has "
            "no 2.",
            lambda X, y, t, a, b, steps: _momentum(X, y, t, 2 * a, b, steps),
        ),
        Mistake(
            "beta-on-gradient",
            "Your result is the one that comes when β multiplies the new gradient. β should "
            "multiply only the old velocity.",
            lambda X, y, t, a, b, steps: _momentum(X, y, t, a, b, steps, b),
            lambda X, y, t, a, b, steps: _momentum(X, y, t, a, 1, steps, b),
        ),
        Mistake(
            "swapped",
            "Your result is the one that would be right if alpha and beta changed places. "
            "alpha comes first, and is the learning rate. beta is the share of the velocity "
            "that is kept.",
            lambda X, y, t, a, b, steps: _momentum(X, y, t, b, a, steps),
        ),
        Mistake(
            "moves-first",
            "Your result is the one that comes when θ moves by the old velocity, from before "
            "this step's gradient. Each step updates the velocity first, and θ moves by the "
            "new one.",
            _moves_first,
        ),
        Mistake(
            "step-short",
            "Your result is θ after one step fewer than was asked for. Every step should move "
            "θ, the first one too, so the velocity is updated before θ moves.",
            lambda X, y, t, a, b, steps: _momentum(X, y, t, a, b, steps - 1),
        ),
        Mistake(
            "one-step",
            "Your result is θ after one step, whatever steps is.",
            lambda X, y, t, a, b, steps: _momentum(X, y, t, a, b, 1),
        ),
        Mistake(
            "stale-gradient",
            "Your result is the one that comes when every step uses the gradient at the "
            "starting θ. Each should be computed at the θ that the previous step gave.",
            _stale,
        ),
        Mistake(
            "alpha-twice",
            "Your result is the one that a learning rate of α² gives. Some books put α in the "
            "velocity, and others in the step. It belongs in only one of them.",
            lambda X, y, t, a, b, steps: _momentum(X, y, t, a, b, steps, a),
        ),
        Mistake(
            "climbs",
            "Your result is the one that steps uphill give. The velocity adds up gradients, "
            "which point uphill, so θ moves against it.",
            lambda X, y, t, a, b, steps: _momentum(X, y, t, -a, b, steps),
        ),
    ],
)
