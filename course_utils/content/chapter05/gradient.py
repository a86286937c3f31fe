"""Chapter 5's exercise "gradient": write the gradient."""

import numpy as np

from course_utils.content.chapter05.shared import WHOLE_NUMBERS
from course_utils.exercises.attempts import Formula
from course_utils.exercises.cases import BROADCAST, HARDER, ORDINARY, tiny
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.exercises.signs import AnyMultipleOf
from course_utils.maths.model import gradient


def _broadcasts(table: Formula) -> list[Formula]:
    """List what a gradient can make of an m × m table of residuals."""
    return [
        lambda X, y, t: X.T @ table(X, y, t) / len(y),
        lambda X, y, t: (X.T @ table(X, y, t)).mean(axis=1) / len(y),
        lambda X, y, t: (X.T @ table(X, y, t)).sum(axis=1) / len(y),
    ]


EXERCISE = Function(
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
)
