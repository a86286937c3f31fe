"""Chapter 5's exercise "gradient": write the gradient."""

import numpy as np

from course_utils.content.chapter05.shared import WHOLE_NUMBERS
from course_utils.content.working import to_gradient
from course_utils.exercises.attempts import Formula
from course_utils.exercises.cases import BROADCAST, HARDER, ORDINARY, tiny
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.exercises.signs import AnyMultipleOf
from course_utils.maths.model import gradient


def _broadcasts(table: Formula) -> list[Formula]:
    """List what a gradient can make of an m × m table of errors."""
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
        "Start with the errors. Then take their dot product with each column of `X`.",
        "A loop over `range(len(theta))` works. Or, with no loop: for one feature `X.T` has "
        "shape (2, m), and the errors have shape (m,). What shape does `@` give?",
    ],
    solution="""
        def my_gradient(X, y, theta):
            errors = X @ theta - y
            return X.T @ errors / len(y)
    """,
    cases=ORDINARY,
    harder=HARDER,
    cautions={WHOLE_NUMBERS: tiny() | {"theta": np.array([1, 2])}},
    explanation="""
        Row j of `X.T` is the feature that θⱼ multiplies. `@` takes its dot product with the
        errors, and dividing by m makes that a mean.
    """,
    working=to_gradient,
    praise="It agrees with the gradient of J on tables of many sizes, with one feature and with "
    "several.",
    points=2,
    mistakes=[
        Mistake(
            "sign",
            "Your result is the gradient with every sign reversed, so descent would go uphill. "
            "In the gradient of J, an error is h(x) − y.",
            lambda X, y, t: -gradient(X, y, t),
        ),
        Mistake(
            "plus-y",
            "Your result is the gradient with h(x) + y in place of each error. An error is "
            "the difference, h(x) − y.",
            lambda X, y, t: gradient(X, -y, t),
        ),
        Mistake(
            "no-x",
            "Every entry of your result is the mean error, which is right for θ₀ only. The "
            "partial derivative for θⱼ is the mean of the errors times column j of X.",
            lambda X, y, t: np.full(len(t), np.mean(X @ t - y)),
        ),
        Mistake(
            "same-column",
            "Every entry of your result is the partial derivative for θ₁. The one for θⱼ uses "
            "column j of X.",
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
            "Your result is one number, where there should be one for each parameter. It is the "
            "partial derivative for θ₀, the mean error. The one for θⱼ is the mean of the "
            "errors times column j of X.",
            lambda X, y, t: np.mean(X @ t - y),
        ),
        Mistake(
            "mean-of-sums",
            "Your result is one number, where there should be one for each parameter. It equals m "
            "times the mean of the right partial derivatives. Each derivative is a sum over the "
            "examples for one column of X, divided by m.",
            lambda X, y, t: np.mean(X.T @ (X @ t - y)),
        ),
        Mistake(
            "mean-of-derivatives",
            "Your result is one number, where there should be one for each parameter. It equals "
            "the mean of the right partial derivatives. Each derivative is a mean over the "
            "examples only, for one column of X.",
            lambda X, y, t: np.mean(gradient(X, y, t)),
        ),
        Mistake(
            "sum-of-derivatives",
            "Your result is one number, where there should be one for each parameter. It equals "
            "the sum of the right partial derivatives. Each derivative is a mean over the "
            "examples only, for one column of X.",
            lambda X, y, t: np.sum(gradient(X, y, t)),
        ),
        Mistake(
            "not-added",
            "Your result is a table, with a term for each example and each parameter. A partial "
            "derivative is one number: the mean over the examples of the error times xⱼ. In "
            "NumPy, * multiplies cell by cell, and @ also adds up the products.",
            lambda X, y, t: X.T * (X @ t - y),
            lambda X, y, t: X.T * (X @ t - y) / len(y),
            lambda X, y, t: X * (X @ t - y)[:, None] / len(y),
        ),
        Mistake(
            "wrong-axis",
            "Your result has one value for each example, where there should be one for each "
            "parameter. Each value combines the products of error and xⱼ along one row of X. A "
            "partial derivative is their mean down one column.",
            lambda X, y, t: (X @ t - y) * X.mean(axis=1),
            lambda X, y, t: (X @ t - y) * X.sum(axis=1) / len(y),
        ),
        Mistake(
            "sum",
            "Your gradient is m times the right one: it equals the sum over the examples, and the "
            "gradient is their mean.",
            lambda X, y, t: len(y) * gradient(X, y, t),
        ),
        Mistake(
            "doubled-sum",
            "Your gradient is 2m times the right one. It is the gradient of the sum of the "
            "squared errors, which some books use. J is that sum divided by 2m.",
            lambda X, y, t: 2 * len(y) * gradient(X, y, t),
        ),
        Mistake(
            "times-m",
            "Your result is proportional to the sum over the examples, multiplied by m. The "
            "gradient is that sum divided by m.",
            AnyMultipleOf(lambda X, y, t: len(y) ** 2 * gradient(X, y, t)),
        ),
        Mistake(
            "divided-twice",
            "Your result is the right one divided by m. The gradient divides the sum over the "
            "examples by m only once, and a mean includes that division.",
            lambda X, y, t: gradient(X, y, t) / len(y),
        ),
        Mistake(
            "by-columns",
            "Your result is the sum over the examples, divided by the number of columns of X. In "
            "the gradient, m is the number of rows.",
            lambda X, y, t: len(y) * gradient(X, y, t) / len(t),
        ),
        Mistake(
            "doubled",
            "Your gradient is twice the right one. That is right in books whose cost is the mean "
            "squared error. In this course's J, the half cancels the 2 from the square.",
            lambda X, y, t: 2 * gradient(X, y, t),
        ),
        Mistake(
            "halved",
            "Your gradient is half the right one. The half in J cancels the 2 from the square, so "
            "the gradient divides by m, not by 2m.",
            lambda X, y, t: gradient(X, y, t) / 2,
        ),
        Mistake(
            "product-of-means",
            "Your result is proportional to the mean or the sum of the errors, times the mean "
            "of each column. The gradient is a mean of products: each error times its own "
            "example's x.",
            AnyMultipleOf(lambda X, y, t: np.mean(X @ t - y) * X.mean(axis=0)),
            lambda X, y, t: np.sum(X @ t - y) * X.mean(axis=0),
        ),
        Mistake(
            "first-example",
            "Your result has only the first example's terms. The gradient is a mean over all m "
            "examples.",
            lambda X, y, t: gradient(X[:1], y[:1], t),
            lambda X, y, t: gradient(X[:1], y[:1], t) / len(y),
        ),
        Mistake(
            "last-example",
            "Your result has only the last example's terms. The gradient adds up the terms of all "
            "m examples, and divides by m.",
            lambda X, y, t: gradient(X[-1:], y[-1:], t) / len(y),
        ),
        Mistake(
            "fixed-m",
            "Your result is the sum over the examples times one fixed number, however many "
            "examples there are. The gradient divides that sum by m, the number of rows of X.",
            AnyMultipleOf(lambda X, y, t: len(y) * gradient(X, y, t)),
        ),
        Mistake(
            "squared",
            "Your result is proportional to the mean of xⱼ times the squared error. The cost "
            "has squares, but its gradient uses the errors themselves.",
            AnyMultipleOf(lambda X, y, t: X.T @ (X @ t - y) ** 2 / len(y)),
        ),
    ],
)
