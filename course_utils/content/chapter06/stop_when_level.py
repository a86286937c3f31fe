"""Chapter 6's exercise "stop-when-level": a descent that stops by itself."""

from collections.abc import Callable

import numpy as np

from course_utils.content.working import Steps, through_descent
from course_utils.exercises.attempts import Formula
from course_utils.exercises.cases import MORE_FEATURES, drawn, more_rows, tiny
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array
from course_utils.maths.model import gradient

# Whether to go on, from the gradient, alpha and small.
IsSteep = Callable[[Array, float, float], object]


def _testing_before_each_step(is_steep: IsSteep) -> Formula:
    """Build a descent that stops as soon as the gradient is small."""

    def descend(X: Array, y: Array, theta: Array, alpha: float, small: float) -> Array:
        while is_steep(gradient(X, y, theta), alpha, small):
            theta = theta - alpha * gradient(X, y, theta)
        return theta

    return descend


def _testing_after_each_step(is_steep: IsSteep) -> Formula:
    """Build a descent that tests the gradient which it has just used, so it takes one more step."""

    def descend(X: Array, y: Array, theta: Array, alpha: float, small: float) -> Array:
        theta = _testing_before_each_step(is_steep)(X, y, theta, alpha, small)
        return theta - alpha * gradient(X, y, theta)

    return descend


def _descents_while(is_steep: IsSteep) -> list[Formula]:
    """List both descents that use a test."""
    return [_testing_before_each_step(is_steep), _testing_after_each_step(is_steep)]


def _working(X: Array, y: Array, theta: Array, alpha: float, small: float) -> Steps:
    start, steps = theta, 0
    while np.abs(gradient(X, y, theta)).max() > small:
        theta, steps = theta - alpha * gradient(X, y, theta), steps + 1
    last = {"the gradient at the end, with every entry small": gradient(X, y, theta)}
    return through_descent(X, y, start, alpha, steps) | last


CASES = [
    tiny((0, 0), alpha=0.1, small=0.1),
    tiny(alpha=0.05, small=0.15),
    drawn(5, alpha=0.08, small=0.02),
    drawn(97, alpha=0.03, small=0.2),
]

EXERCISE = Function(
    "stop-when-level",
    title="a descent that stops by itself",
    question="""
        Write `descend_until(X, y, theta, alpha, small)`. It runs gradient descent
        until every entry of the gradient is between `-small` and `small`, and then returns θ.
        You may call `gradient`. Make it work for any number of features, and do not change the
        array `theta` that the function receives.
    """,
    hints=[
        "Continue while any entry is too far from zero. An entry of −5 is as far as one of 5.",
        "`np.abs` removes the signs from an array, and `.max()` picks its largest entry. The "
        "test needs a new gradient in every iteration.",
    ],
    solution="""
        def descend_until(X, y, theta, alpha, small):
            while np.abs(gradient(X, y, theta)).max() > small:
                theta = theta - alpha * gradient(X, y, theta)
            return theta
    """,
    also_right=[_testing_after_each_step(lambda g, a, small: abs(g).max() > small)],
    cases=CASES,
    harder={MORE_FEATURES: [drawn(30, 3, alpha=0.05, small=0.05)]} | more_rows(CASES),
    explanation="""
        This criterion works on any model that has a gradient. Libraries
        also set a maximum number of iterations, in case descent never converges.
    """,
    working=_working,
    praise="It stops when every entry of the gradient is small, which needs no exact answer to "
    "compare with.",
    points=2,
    mistakes=[
        Mistake(
            "signs-kept",
            "Your result matches a descent that tests only the highest entry of the gradient, so "
            "it can stop while a negative entry is far from 0. An entry of −5 is as far "
            "from 0 as one of 5.",
            *_descents_while(lambda g, a, small: g.max() > small),
            *_descents_while(lambda g, a, small: abs(g.max()) > small),
        ),
        Mistake(
            "one-is-enough",
            "Your result matches a descent that stops as soon as one entry of the gradient is "
            "small. It should continue until they all are.",
            *_descents_while(lambda g, a, small: abs(g).min() > small),
        ),
        Mistake(
            "one-entry",
            "Your result matches a descent that always tests the same one entry of the gradient. "
            "That entry can be small while another is not, so all of them must be tested.",
            *_descents_while(lambda g, a, small: abs(g[0]) > small),
            *_descents_while(lambda g, a, small: abs(g[1]) > small),
            *_descents_while(lambda g, a, small: abs(g[-1]) > small),
        ),
        Mistake(
            "tests-the-step",
            "Your result matches a descent that stops when the step, α times the gradient, is "
            "small. A small α makes any step small, so the question tests the gradient itself.",
            *_descents_while(lambda g, a, small: abs(a * g).max() > small),
        ),
        Mistake(
            "all-together",
            "Your result matches a descent that tests the length of the gradient, or the sum of "
            "its entries' sizes. Other books use such rules, which are stricter. This question "
            "compares each entry with `small` by itself.",
            *_descents_while(lambda g, a, small: np.linalg.norm(g) > small),
            *_descents_while(lambda g, a, small: abs(g).sum() > small),
        ),
        Mistake(
            "never-moves",
            "Your result is the starting θ, with no change. Steps should continue while any entry "
            "of the gradient is outside the range from -small to small.",
            lambda X, y, t, a, small: t,
        ),
        Mistake(
            "one-step",
            "Your result is θ after one step, however large the gradient still is. Steps should "
            "continue while any of its entries is outside the range from -small to small.",
            lambda X, y, t, a, small: t - a * gradient(X, y, t),
        ),
    ],
)
