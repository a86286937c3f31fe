"""Chapter 5's exercise "descent": write the loop."""

from collections.abc import Callable
from functools import partial

import numpy as np

from course_utils.content.chapter05.shared import WHOLE_NUMBERS
from course_utils.content.working import through_descent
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
        Write `my_descent(X, y, theta, alpha, steps)`, which starts from `theta`, a flat array of
        floats, and returns θ after that many steps. You may call your `my_gradient`, or the
        course's `gradient`. Make it work for any number of features, return θ alone, and do not
        change the array `theta` that the function receives.
    """,
    hints=[
        "The gradient must be calculated again in every iteration.",
        "Arithmetic on a whole array moves every parameter at once. `a = a - b` makes a new "
        "array, but `a -= b` changes the array that you were given.",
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
        The right-hand side is calculated in full before `theta` is given its new value, so the
        update is simultaneous. It is also a new array, so the original `theta` is unchanged.
    """,
    working=through_descent,
    praise="It ends where gradient descent does, and the starting θ is unchanged.",
    points=2,
    mistakes=[
        Mistake(
            "in-turn",
            "Your result matches a descent that updates the parameters in turn, each from the new "
            "values of those before it. That can reach the minimum too, by another path. In "
            "gradient descent, all the partial derivatives of a step are found at the same θ.",
            _in_turn,
            partial(_in_turn, backwards=True),
        ),
        Mistake(
            "same-array",
            "Your result matches a descent whose first step is right, and whose later steps "
            "update each parameter from the new values of those before it. All the partial "
            "derivatives of a step are found at the same θ. So the new θ and the old θ must be "
            "two separate arrays.",
            lambda X, y, t, a, steps: _in_turn(X, y, _descend(X, y, t, a, 1), a, steps - 1),
        ),
        Mistake(
            "stale-gradient",
            "Your result matches a descent that uses the gradient at the starting θ for every "
            "step. The gradient changes as θ moves, so each step needs the gradient at the "
            "current θ.",
            lambda X, y, t, a, steps: t - steps * a * gradient(X, y, t),
        ),
        Mistake(
            "whole-path",
            "Your result holds the θ after every step. The question asks for the last one only.",
            lambda *inputs: gradient_descent(*inputs).thetas,
            lambda *inputs: gradient_descent(*inputs).thetas[1:],
        ),
        Mistake(
            "the-cost",
            "Your result is the cost at the last θ. The question asks for that θ itself.",
            lambda *inputs: gradient_descent(*inputs).costs[-1],
        ),
        Mistake(
            "never-moves",
            "Your result is the starting θ, with no change. Each step should replace θ by θ − α × "
            "gradient, and the result is the last of those.",
            lambda X, y, t, a, steps: t,
        ),
        Mistake(
            "starts-from-zero",
            "Your result matches a descent that starts from zeros. It should start from the theta "
            "that it is given.",
            lambda X, y, t, a, steps: _descend(X, y, np.zeros_like(t), a, steps),
        ),
        Mistake(
            "integer-theta",
            "Your θ has only whole numbers. θ must keep its "
            "decimals at every step. An integer array drops the decimals of any value that is "
            "stored in it.",
            Always(lambda t: t.ndim == 1 and np.all((t == t.round()) & (abs(t) < 1e9))),
        ),
        Mistake(
            "integer-start",
            "Your result matches a descent from the starting θ without its decimals. It should "
            "start from theta exactly as it is given, in floats.",
            lambda X, y, t, a, steps: _descend(X, y, np.trunc(t), a, steps),
        ),
        Mistake(
            "climbs",
            "Your result matches a descent that goes uphill: each step is θ + α × gradient. The "
            "gradient, with errors h(x) − y, points uphill, so a step subtracts it.",
            _repeating(lambda X, y, t, a: t + a * gradient(X, y, t)),
        ),
        Mistake(
            "plus-y",
            "Your result matches a descent whose errors are h(x) + y. An error is the "
            "difference, h(x) − y.",
            lambda X, y, t, a, steps: _descend(X, -y, t, a, steps),
        ),
        Mistake(
            "no-x",
            "Your result matches a descent that moves every parameter by α times the mean "
            "error. The partial derivative for θⱼ is the mean of the errors times column j "
            "of X.",
            _repeating(lambda X, y, t, a: t - a * np.mean(X @ t - y)),
        ),
        Mistake(
            "too-few-steps",
            "Your result is θ after one step too few. It should be θ after exactly `steps` steps.",
            lambda X, y, t, a, steps: _descend(X, y, t, a, steps - 1),
        ),
        Mistake(
            "too-many-steps",
            "Your result is θ after one step too many. It should be θ after exactly `steps` steps.",
            lambda X, y, t, a, steps: _descend(X, y, t, a, steps + 1),
        ),
        Mistake(
            "one-step",
            "Your result is θ after one step, however many are asked for. Each step should start "
            "where the one before it ended.",
            lambda X, y, t, a, steps: _descend(X, y, t, a, 1),
        ),
        Mistake(
            "sum",
            "Your result matches a descent whose steps are m times too long. The gradient is a "
            "mean over the examples, which is their sum divided by m.",
            _repeating(lambda X, y, t, a: t - a * len(y) * gradient(X, y, t)),
        ),
        Mistake(
            "divided-twice",
            "Your result matches a descent whose steps are m times too short. The gradient "
            "already includes the division by m, and a step is α times the gradient.",
            lambda X, y, t, a, steps: _descend(X, y, t, a / len(y), steps),
        ),
        Mistake(
            "wrong-m",
            "Your result matches a descent that divides the sum over the examples by 97, or "
            "by m − 1. The gradient divides it by m, the number of rows of X.",
            _repeating(lambda X, y, t, a: t - a * gradient(X, y, t) * len(y) / 97),
            _repeating(lambda X, y, t, a: t - a * gradient(X, y, t) * len(y) / (len(y) - 1)),
        ),
        Mistake(
            "doubled",
            "Your result matches a descent whose steps are twice as long. That is right in books "
            "whose cost is the mean squared error. This course's J is half of that, so its "
            "gradient has no factor of 2.",
            lambda X, y, t, a, steps: _descend(X, y, t, 2 * a, steps),
        ),
        Mistake(
            "halved",
            "Your result matches a descent whose steps are half as long. The half in J cancels "
            "the 2 from the square, so the gradient divides by m, not by 2m.",
            lambda X, y, t, a, steps: _descend(X, y, t, a / 2, steps),
        ),
        Mistake(
            "no-alpha",
            "Your result matches a descent with α = 1, whatever alpha is given. Each step is "
            "alpha times the gradient.",
            _repeating(lambda X, y, t, a: t - gradient(X, y, t)),
        ),
        Mistake(
            "over-alpha",
            "Your result matches a descent whose steps are the gradient divided by α. Each step "
            "is α times the gradient.",
            _repeating(lambda X, y, t, a: t - gradient(X, y, t) / a),
        ),
        Mistake(
            "step-minus-theta",
            "Your result matches a descent in which each new θ is α × gradient − θ. The "
            "subtraction goes the other way: θ − α × gradient.",
            _repeating(lambda X, y, t, a: a * gradient(X, y, t) - t),
        ),
        Mistake(
            "replaces",
            "Your result matches a descent in which each new θ is α times the gradient, or minus "
            "that. The new θ is the old θ minus α times the gradient.",
            _repeating(lambda X, y, t, a: -a * gradient(X, y, t)),
            _repeating(lambda X, y, t, a: a * gradient(X, y, t)),
        ),
    ],
)
