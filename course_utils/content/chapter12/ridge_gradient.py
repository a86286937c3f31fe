"""Chapter 12's exercise "ridge-gradient": write the ridge gradient."""

from collections.abc import Callable

import numpy as np

from course_utils.exercises.cases import drawn, tiny
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array
from course_utils.maths.model import gradient


def _without_intercept(theta: Array) -> Array:
    return np.append(0, theta[1:])


def _ridge(term: Callable[[Array, float, int], Array | float]) -> Callable[..., Array]:
    """Make a gradient with `term(theta, penalty, m)` added."""
    return lambda X, y, theta, penalty: gradient(X, y, theta) + term(theta, penalty, len(y))


EXERCISE = Function(
    "ridge-gradient",
    title="write the ridge gradient",
    question=r"""
        Write `my_ridge_gradient(X, y, theta, penalty)`, which returns the gradient of

        $$J(\theta) + \frac{\rho}{2} \left(\theta_1^2 + \dots + \theta_n^2\right)$$

        as a flat array. `penalty` is ρ, and `X` has its column of ones and then any number of
        features. You may call `gradient(X, y, theta)`. Leave `theta` as it is.
    """,
    hints=[
        "The slope of a sum is the sum of the slopes. As θ₁ alone moves, what is the slope of "
        "ρθ₁²/2?",
        "Which parameter is missing from the brackets? `theta[1:]` is all the others.",
    ],
    solution="""
        def my_ridge_gradient(X, y, theta, penalty):
            slopes = gradient(X, y, theta)
            slopes[1:] += penalty * theta[1:]
            return slopes
    """,
    cases=[tiny(penalty=0.5), drawn(5, 2, penalty=3.0), drawn(12, 4, penalty=0.1)],
    explanation="""
        Each step now also pulls every θ but the intercept a little way towards zero. The
        intercept only sets the height of the curve. To penalise it would drag the estimates
        towards a profit of zero, and make the curve no smoother.
    """,
    praise="That is ridge: the old gradient, and a pull towards zero.",
    points=2,
    mistakes=[
        Mistake(
            "penalised-intercept",
            "You penalise the intercept too. θ₀ is not in the brackets, so its slope should "
            "be the same as before.",
            _ridge(lambda theta, penalty, m: penalty * theta),
        ),
        Mistake(
            "pushes-out",
            "The penalty's slope has the wrong sign, so descent would make θ larger. It is "
            "the step that subtracts.",
            _ridge(lambda theta, penalty, m: -penalty * _without_intercept(theta)),
        ),
        Mistake(
            "factor-of-two",
            "The penalty's slope is out by a factor of 2. The half cancels the 2 from the square.",
            _ridge(lambda theta, penalty, m: 2 * penalty * _without_intercept(theta)),
            _ridge(lambda theta, penalty, m: penalty * _without_intercept(theta) / 2),
        ),
        Mistake(
            "divided-by-m",
            "You divide the penalty by m. Some books define it so, but our cost does not.",
            _ridge(lambda theta, penalty, m: penalty * _without_intercept(theta) / m),
        ),
        Mistake(
            "still-squared",
            "You add the penalty itself, squares and all. The gradient needs its slope.",
            _ridge(lambda theta, penalty, m: penalty * _without_intercept(theta) ** 2 / 2),
            _ridge(lambda theta, penalty, m: penalty * np.sum(theta[1:] ** 2) / 2),
        ),
        Mistake(
            "no-penalty", "That is the gradient of J alone.", _ridge(lambda theta, penalty, m: 0)
        ),
    ],
)
