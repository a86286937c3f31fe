"""Chapter 5's exercise "descent": write the loop."""

from collections.abc import Callable
from functools import partial

import numpy as np

from course_utils.content.chapter05.shared import WHOLE_NUMBERS
from course_utils.exercises.attempts import Formula
from course_utils.exercises.cases import MORE_FEATURES, OTHER_DATA, drawn, tiny
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.exercises.signs import Always
from course_utils.maths.descent import gradient_descent
from course_utils.maths.inputs import Array
from course_utils.maths.model import gradient


def _descend(X: Array, y: Array, theta: Array, alpha: float, steps: int) -> Array:
    return gradient_descent(X, y, theta, alpha, steps).theta


def _in_turn(
    X: Array, y: Array, theta: Array, alpha: float, steps: int, backwards: bool = False
) -> Array:
    """Descend wrongly: each parameter sees the new values of those before it."""
    order = list(range(len(theta)))
    if backwards:
        order.reverse()
    for _ in range(steps):
        for j in order:
            theta[j] -= alpha * gradient(X, y, theta)[j]
    return theta


def _repeating(step: Callable[[Array, Array, Array, float], Array]) -> Formula:
    """Build a whole descent from one wrong step."""

    def descend(X: Array, y: Array, theta: Array, alpha: float, steps: int) -> Array:
        for _ in range(steps):
            theta = step(X, y, theta, alpha)
        return theta

    return descend


EXERCISE = Function(
    "descent",
    title="write the loop",
    question="""
        Write `my_descent(X, y, theta, alpha, steps)`, which starts from the flat array `theta`
        and returns θ after that many steps. You may call your `my_gradient`, or the course's
        `gradient`. Make it work for any number of features, return θ alone, and leave the
        caller's `theta` unchanged.
    """,
    hints=[
        "The gradient has to be worked out afresh on every pass.",
        "Arithmetic on a whole array moves every parameter at once. `=` then names the new "
        "array, while `-=` overwrites the one that you were given.",
    ],
    solution="""
        def my_descent(X, y, theta, alpha, steps):
            for _ in range(steps):
                theta = theta - alpha * gradient(X, y, theta)
            return theta
    """,
    cases=[
        tiny((0, 0), alpha=0.1, steps=2),
        tiny(alpha=0.05, steps=1),
        drawn(5, alpha=0.08, steps=3),
        drawn(97, alpha=0.03, steps=7),
    ],
    harder={
        MORE_FEATURES: [drawn(4, 2, alpha=0.05, steps=2), drawn(3, 5, alpha=0.02, steps=4)],
        OTHER_DATA: [
            drawn(6, size=1e5, alpha=0.1, steps=3),
            drawn(1200, alpha=0.2, steps=2),
            drawn(7, alpha=0.0005, steps=300),
        ],
    },
    cautions={WHOLE_NUMBERS: tiny(alpha=0.1, steps=2) | {"theta": np.array([0, 0])}},
    explanation="""
        The right-hand side is worked out in full before `theta` is given its new value, so the
        update is simultaneous. It is also a new array, so the caller's starting point survives.
    """,
    praise="Every step agrees with gradient descent, and your caller's θ is left as it was.",
    points=2,
    mistakes=[
        Mistake(
            "in-turn",
            "One parameter is updated from the new value of the other. That can still reach "
            "the minimum, but by a different path. Work out every slope before you change any "
            "of θ.",
            _in_turn,
            partial(_in_turn, backwards=True),
        ),
        Mistake(
            "same-array",
            "The first step is right, but in later ones a parameter sees the new value of the "
            "other. Look for a line such as theta = new. After it both names mean the same "
            "array, so writing to one changes the other. Make a copy.",
            lambda X, y, t, a, steps: _in_turn(X, y, _descend(X, y, t, a, 1), a, steps - 1),
        ),
        Mistake(
            "stale-gradient",
            "Every step uses the gradient at the starting point. The slope changes as θ "
            "moves, so where should it be worked out?",
            lambda X, y, t, a, steps: t - steps * a * gradient(X, y, t),
        ),
        Mistake(
            "whole-path",
            "You return every θ on the path. Return only the last.",
            lambda *inputs: gradient_descent(*inputs).thetas,
            lambda *inputs: gradient_descent(*inputs).thetas[1:],
        ),
        Mistake(
            "never-moves",
            "θ never moves. Is the new value stored under the name that you return?",
            lambda X, y, t, a, steps: t,
        ),
        Mistake(
            "integer-theta",
            "Your θ holds only whole numbers. Look for rounding, or for an integer array, "
            "which drops the decimals of whatever is stored in it. Keep θ as floats.",
            Always(lambda t: t.shape == (2,) and np.all((t == t.round()) & (abs(t) < 1e6))),
        ),
        Mistake(
            "integer-start",
            "The decimals of the starting θ are lost, as they are in an integer array. Keep θ "
            "as floats.",
            lambda X, y, t, a, steps: _descend(X, y, np.trunc(t), a, steps),
        ),
        Mistake(
            "climbs",
            "Your loop climbs. The gradient points uphill, so which way should a step go? If "
            "you work out the gradient yourself, check which way round its residuals are.",
            _repeating(lambda X, y, t, a: t + a * gradient(X, y, t)),
        ),
        Mistake(
            "too-few-steps",
            "You take one step too few. Count the passes of your loop.",
            lambda X, y, t, a, steps: _descend(X, y, t, a, steps - 1),
        ),
        Mistake(
            "too-many-steps",
            "You take one step too many. Count the passes of your loop.",
            lambda X, y, t, a, steps: _descend(X, y, t, a, steps + 1),
        ),
        Mistake(
            "one-step",
            "You end after one step, however many are asked for. Is return inside the loop, "
            "or does every pass begin from the starting θ?",
            lambda X, y, t, a, steps: _descend(X, y, t, a, 1),
        ),
        Mistake(
            "sum",
            "Each step is m times too long. Is the gradient in it a sum, and not a mean?",
            _repeating(lambda X, y, t, a: t - a * len(y) * gradient(X, y, t)),
        ),
        Mistake(
            "divided-twice",
            "Each step is m times too short. The gradient is already divided by m.",
            lambda X, y, t, a, steps: _descend(X, y, t, a / len(y), steps),
        ),
        Mistake(
            "doubled",
            "Each step is twice as long as it should be. J's gradient has no 2 in it.",
            lambda X, y, t, a, steps: _descend(X, y, t, 2 * a, steps),
        ),
        Mistake(
            "halved",
            "Each step is half as long as it should be. J's gradient has no half in it.",
            lambda X, y, t, a, steps: _descend(X, y, t, a / 2, steps),
        ),
        Mistake(
            "no-alpha",
            "Each step is the whole gradient. Multiply it by alpha first.",
            _repeating(lambda X, y, t, a: t - gradient(X, y, t)),
        ),
        Mistake(
            "replaces",
            "Each step replaces θ instead of moving it. Start from the old value.",
            _repeating(lambda X, y, t, a: -a * gradient(X, y, t)),
            _repeating(lambda X, y, t, a: a * gradient(X, y, t)),
        ),
    ],
)
