"""The "gradient" and "descent" exercises of chapter 5."""

from collections.abc import Callable
from functools import partial

import numpy as np

from course_utils.exercises.attempts import Formula
from course_utils.exercises.cases import (
    BROADCAST,
    HARDER,
    MORE_FEATURES,
    ORDINARY,
    OTHER_DATA,
    drawn,
    tiny,
)
from course_utils.exercises.functions import Always, AnyMultipleOf, Function
from course_utils.exercises.record import Mistake
from course_utils.maths.descent import gradient_descent
from course_utils.maths.inputs import Array
from course_utils.maths.model import gradient

WHOLE_NUMBERS = (
    "One caution: given a θ of whole numbers, such as np.array([0, 0]), your function silently "
    "drops the decimals, because an integer array cannot hold them. Convert θ to floats first."
)


def _broadcasts(table: Formula) -> list[Formula]:
    """List what a gradient can make of an m × m table of residuals."""
    return [
        lambda X, y, t: X.T @ table(X, y, t) / len(y),
        lambda X, y, t: (X.T @ table(X, y, t)).mean(axis=1) / len(y),
        lambda X, y, t: (X.T @ table(X, y, t)).sum(axis=1) / len(y),
    ]


def _descend(X: Array, y: Array, theta: Array, alpha: float, steps: int) -> Array:
    return gradient_descent(X, y, theta, alpha, steps).theta


def _in_turn(X: Array, y: Array, theta: Array, alpha: float, steps: int, order: int = 1) -> Array:
    """Descend wrongly: each parameter sees the new values of those before it."""
    for _ in range(steps):
        for j in range(len(theta))[::order]:
            theta[j] -= alpha * gradient(X, y, theta)[j]
    return theta


def _repeating(step: Callable[[Array, Array, Array, float], Array]) -> Formula:
    """Build a whole descent from one wrong step."""

    def descend(X: Array, y: Array, theta: Array, alpha: float, steps: int) -> Array:
        for _ in range(steps):
            theta = step(X, y, theta, alpha)
        return theta

    return descend


EXERCISES = [
    Function(
        "gradient",
        title="write the gradient",
        question="""
            Write `my_gradient(X, y, theta)`, which returns one partial derivative for each column
            of `X`. Make it work for any number of features: `X` may have more than two columns. It
            has its column of ones, and `y` and `theta` are flat.
        """,
        hints=[
            "Start with the residuals. Then each column of `X` has to meet them in turn.",
            "A loop over `range(len(theta))` will do. Or, with no loop: for one feature `X.T` has "
            "shape (2, m), and the residuals have shape (m,). What does `@` make of them?",
        ],
        solution="""
            def my_gradient(X, y, theta):
                residuals = X @ theta - y
                return X.T @ residuals / len(y)
        """,
        cases=ORDINARY,
        harder=HARDER,
        cautions={WHOLE_NUMBERS: tiny() | {"theta": np.array([1, 2])}},
        explanation="""
            Row j of `X.T` is the input that θⱼ multiplies. `@` pairs it with the residuals and adds
            up, and dividing by m makes that a mean.
        """,
        praise="It agrees with the slope of J on tables of many sizes and widths.",
        points=2,
        mistakes=[
            Mistake(
                "sign",
                "Every sign is reversed, so descent would climb. Which way round is a residual?",
                lambda X, y, t: -gradient(X, y, t),
            ),
            Mistake(
                "no-x",
                "The factor x is missing: every parameter gets the same slope. Each residual "
                "should be weighted by the input that its parameter multiplies.",
                lambda X, y, t: np.full(len(t), np.mean(X @ t - y)),
            ),
            Mistake(
                "same-column",
                "Every slope uses the same column of X, so they all come out equal. The slope for "
                "θⱼ needs column j.",
                lambda X, y, t: np.full(len(t), gradient(X, y, t)[1]),
            ),
            Mistake(
                "broadcast",
                BROADCAST,
                *_broadcasts(lambda X, y, t: X @ t - y[:, None]),
                *_broadcasts(lambda X, y, t: (X @ t)[:, None] - y),
            ),
            Mistake(
                "one-number",
                "You return one number, the derivative for θ₀, and there should be one for each "
                "column of X. Is the factor x missing, or is return inside a loop?",
                lambda X, y, t: np.mean(X @ t - y),
            ),
            Mistake(
                "mean-of-sums",
                "You average the parameters' slopes into one number. X.T @ residuals has already "
                "added up over the examples, and holds one sum for each parameter. It needs "
                "dividing by m, once, and no np.mean.",
                lambda X, y, t: np.mean(X.T @ (X @ t - y)),
                lambda X, y, t: np.mean(gradient(X, y, t)),
            ),
            Mistake(
                "sum",
                "Your gradient is m times too large: it is a sum over the examples, not a mean.",
                lambda X, y, t: len(y) * gradient(X, y, t),
            ),
            Mistake(
                "doubled-sum",
                "Your gradient is 2m times too large. It is a sum over the examples, where it "
                "should be a mean, and it keeps a 2 that the half in J cancels.",
                lambda X, y, t: 2 * len(y) * gradient(X, y, t),
            ),
            Mistake(
                "times-m",
                "You multiply by m where you meant to divide by it.",
                AnyMultipleOf(lambda X, y, t: len(y) ** 2 * gradient(X, y, t)),
            ),
            Mistake(
                "doubled",
                "Your gradient is twice ours. That is right for a cost with no half in it, but in "
                "J the half cancels the 2 that comes from the square.",
                lambda X, y, t: 2 * gradient(X, y, t),
            ),
            Mistake(
                "halved",
                "Your gradient is half ours. The 2 in J's 2m has already been cancelled.",
                lambda X, y, t: gradient(X, y, t) / 2,
            ),
            Mistake(
                "product-of-means",
                "The residuals are added up before they meet the inputs. A mean of products is not "
                "the product of means: pair each residual with its own x first.",
                AnyMultipleOf(lambda X, y, t: np.mean(X @ t - y) * X.mean(axis=0)),
                lambda X, y, t: np.sum(X @ t - y) * X.mean(axis=0),
            ),
            Mistake(
                "first-example",
                "Only the first example counts. Is return inside the loop, or an index stuck at 0?",
                lambda X, y, t: gradient(X[:1], y[:1], t),
                lambda X, y, t: gradient(X[:1], y[:1], t) / len(y),
            ),
            Mistake(
                "last-example",
                "Only the last example counts. Add to the total on each pass; do not replace it.",
                lambda X, y, t: gradient(X[-1:], y[-1:], t) / len(y),
            ),
            Mistake(
                "fixed-m",
                "Your sum is scaled by the same amount however many examples there are. Take m "
                "from the arguments: it is the number of rows, not of columns, and not a fixed "
                "number.",
                AnyMultipleOf(lambda X, y, t: len(y) * gradient(X, y, t)),
            ),
            Mistake(
                "squared",
                "The residuals are squared. Squares belong to the cost, not to its slope.",
                AnyMultipleOf(lambda X, y, t: X.T @ (X @ t - y) ** 2 / len(y)),
            ),
        ],
    ),
    Function(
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
                partial(_in_turn, order=-1),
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
    ),
]
