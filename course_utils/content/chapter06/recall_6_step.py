"""Chapter 6's recall question "recall-6-step"."""

import numpy as np

from course_utils.exercises.cases import ORDINARY
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.model import gradient

EXERCISE = Function(
    "recall-6-step",
    role="recall",
    question="""
        Without looking back, and without calling `gradient`, write
        `step_once(X, y, theta, alpha)`. It returns the new θ after one step of gradient
        descent. `X` has its column of ones and one feature, and `y` and `theta` are flat.
    """,
    hints=[
        "Residuals, then gradient, then step.",
        "Each partial derivative is the mean of the residuals times one column of `X`.",
    ],
    solution="""
        def step_once(X, y, theta, alpha):
            residuals = X @ theta - y
            return theta - alpha * X.T @ residuals / len(y)
    """,
    cases=[case | {"alpha": 0.1 / k} for k, case in enumerate(ORDINARY, 1)],
    explanation="""
        `X.T @ residuals / len(y)` is the gradient. It points uphill, so the step subtracts α
        times it.
    """,
    praise="That is the step. Everything else in descent is repeating it.",
    mistakes=[
        Mistake(
            "climbs",
            "Your step goes uphill. Check which way round the residuals are, and whether you "
            "add or subtract.",
            lambda X, y, t, a: t + a * gradient(X, y, t),
        ),
        Mistake(
            "sum",
            "Your step is m times too long. The gradient is a mean over the examples.",
            lambda X, y, t, a: t - a * len(y) * gradient(X, y, t),
        ),
        Mistake(
            "no-x",
            "Both parameters move by the same amount. For θ₁, each residual is weighted by "
            "something first.",
            lambda X, y, t, a: t - a * np.mean(X @ t - y),
        ),
        Mistake(
            "halved",
            "Your step is half as long as it should be. J has a half in it, but its gradient "
            "does not.",
            lambda X, y, t, a: t - a * gradient(X, y, t) / 2,
        ),
        Mistake(
            "gradient-only",
            "The gradient is right, but it has not been used to move θ. Return the new θ.",
            lambda X, y, t, a: gradient(X, y, t),
            lambda X, y, t, a: a * gradient(X, y, t),
            lambda X, y, t, a: -a * gradient(X, y, t),
        ),
    ],
)
