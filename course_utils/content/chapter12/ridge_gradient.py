"""Chapter 12's exercise "ridge-gradient": write the ridge gradient."""

import numpy as np

from course_utils.content.working import Steps
from course_utils.exercises.attempts import Formula
from course_utils.exercises.cases import drawn, tiny
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array
from course_utils.maths.model import gradient


def _without_intercept(theta: Array) -> Array:
    return np.append(0, theta[1:])


def _right_term(theta: Array, penalty: float, m: int) -> Array:
    return penalty * _without_intercept(theta)


def _ridge(term: Formula, weight: Formula = lambda m: 1) -> Formula:
    """Make a gradient: `weight(m)` times that of J, plus `term(theta, penalty, m)`."""

    def ridge_gradient(X: Array, y: Array, theta: Array, penalty: float) -> Array:
        return np.asarray(weight(len(y)) * gradient(X, y, theta) + term(theta, penalty, len(y)))

    return ridge_gradient


def _working(X: Array, y: Array, theta: Array, penalty: float) -> Steps:
    return {
        "the gradient of J": gradient(X, y, theta),
        "the penalty's gradient, to add to it, with 0 for θ₀": penalty * np.append(0, theta[1:]),
    }


EXERCISE = Function(
    "ridge-gradient",
    title="write the ridge gradient",
    question=r"""
        Write `my_ridge_gradient(X, y, theta, penalty)`, which returns the gradient of

        $$J(\theta) + \frac{\lambda}{2} \left(\theta_1^2 + \dots + \theta_n^2\right)$$

        as a flat array. `penalty` is λ, and `X` has its column of ones and then any number of
        features. You may call `gradient(X, y, theta)`. Leave `theta` as it is.
    """,
    hints=[
        "The derivative of a sum is the sum of the derivatives. What is the derivative of "
        "λθ₁²/2 with respect to θ₁?",
        "Which parameter is missing from the brackets? `theta[1:]` is all the others.",
    ],
    solution="""
        def my_ridge_gradient(X, y, theta, penalty):
            derivatives = gradient(X, y, theta)
            derivatives[1:] += penalty * theta[1:]
            return derivatives
    """,
    cases=[tiny(penalty=0.5), drawn(5, 2, penalty=3.0), drawn(12, 4, penalty=0.1)],
    harder={
        "Your function is right on the first inputs, and not on the one below. Gradient descent "
        "starts with every θ at zero, and there can be many features.": [
            drawn(12, 10, penalty=0.1) | {"theta": np.zeros(11)}
        ]
    },
    explanation="""
        Each iteration now multiplies every θ but the intercept by 1 − αλ, which is a little less
        than 1, as well as taking the usual step. So this penalty is also called weight decay.

        The intercept only sets the height of the curve. A penalty on it would pull the
        predictions towards a profit of zero, and make the curve no smoother.
    """,
    working=_working,
    praise="That is the ridge gradient: the gradient of J, plus λθ for all but the intercept.",
    points=2,
    mistakes=[
        Mistake(
            "penalised-intercept",
            "Your value for θ₀ is the right one plus λθ₀, as it is when the intercept is "
            "penalised too. θ₀ is not in the penalty, so its derivative is that of J alone.",
            _ridge(lambda theta, penalty, m: penalty * theta),
        ),
        Mistake(
            "pushes-out",
            "Your result is the gradient of J minus that of the penalty, so descent would push "
            "θ away from zero. The penalty is added to J, so the two gradients are added too.",
            _ridge(lambda theta, penalty, m: -penalty * _without_intercept(theta)),
        ),
        Mistake(
            "factor-of-two",
            "Your result is the gradient for a penalty twice as large. That is valid in books "
            "whose penalty has no half. Here the half cancels the 2 that comes from the "
            "square.",
            _ridge(lambda theta, penalty, m: 2 * penalty * _without_intercept(theta)),
        ),
        Mistake(
            "halved",
            "Your result is the gradient for a penalty half as large. The derivative of θ₁² is "
            "2θ₁, and that 2 cancels the half.",
            _ridge(lambda theta, penalty, m: penalty * _without_intercept(theta) / 2),
        ),
        Mistake(
            "doubled",
            "In your result, the part that comes from J is twice the right one. That is valid "
            "in books whose cost is the mean squared error. Our J is half of that, so its "
            "gradient has no 2.",
            _ridge(_right_term, weight=lambda m: 2),
            _ridge(lambda *inputs: 2 * _right_term(*inputs), weight=lambda m: 2),
        ),
        Mistake(
            "sum",
            "In your result, the part that comes from J is m times the right one. That is "
            "valid where the cost is a sum over the examples, as in scikit-learn's Ridge. Our "
            "J is a mean.",
            _ridge(_right_term, weight=lambda m: m),
        ),
        Mistake(
            "divided-by-m",
            "Your result is the gradient with λ / m in place of λ. That is valid in courses "
            "whose penalty starts with λ/2m. The penalty in this question starts with λ/2.",
            _ridge(lambda theta, penalty, m: penalty * _without_intercept(theta) / m),
        ),
        Mistake(
            "intercept-and-m",
            "Your result is the gradient with a strength of λ / m on every θ. Some books divide "
            "the penalty by m, but the cost in this question does not. It also leaves θ₀ out "
            "of the penalty.",
            _ridge(lambda theta, penalty, m: penalty * theta / m),
        ),
        Mistake(
            "still-squared",
            "Your result is the gradient of J plus the penalty's own squared terms. A gradient "
            "needs their derivatives: how fast the penalty changes as each θ alone moves.",
            _ridge(lambda theta, penalty, m: penalty * _without_intercept(theta) ** 2 / 2),
            _ridge(lambda theta, penalty, m: penalty * np.sum(theta[1:] ** 2) / 2),
        ),
        Mistake(
            "lasso",
            "Your result is the gradient for the lasso, whose penalty is on the absolute "
            "values of θ. Ridge has their squares, so its derivative grows with θ.",
            _ridge(lambda theta, penalty, m: penalty * np.sign(_without_intercept(theta))),
        ),
        Mistake(
            "no-penalty",
            "Your result is the gradient of J alone. The penalty adds to every partial "
            "derivative but the first.",
            _ridge(lambda theta, penalty, m: 0),
        ),
        Mistake(
            "penalty-only",
            "After the first, your values come from the penalty alone. The cost is J plus "
            "the penalty, so its gradient is the sum of their two gradients.",
            _ridge(_right_term, weight=lambda m: 0),
            lambda X, y, theta, penalty: np.append(gradient(X, y, theta)[0], penalty * theta[1:]),
        ),
    ],
)
