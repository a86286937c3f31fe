"""Chapter 2's exercise "predict": write the function."""

from course_utils.content.working import Steps
from course_utils.exercises.cases import HARDER, ORDINARY, only
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array


def _working(X: Array, theta: Array) -> Steps:
    return {"each value of X times its column's θ": X * theta, "the sum of each row": X @ theta}


EXERCISE = Function(
    "predict",
    title="write the function",
    question="""
        Write `my_predict(X, theta)`, which returns a flat array with h(x) for each row of `X`.
        The column of ones is already in `X`. Make it work for any number of features: `theta`
        is flat, with one value for each column.
    """,
    hints=[
        "It takes one line, and no loop.",
        "Each row of `X` is like one order. What is like the prices?",
    ],
    solution="""
        def my_predict(X, theta):
            return X @ theta
    """,
    cases=only(ORDINARY, "X", "theta"),
    harder={message: only(cases, "X", "theta") for message, cases in HARDER.items()},
    explanation="""
        `X @ theta` takes the dot product of each row with θ. Each result is one prediction.
    """,
    working=_working,
    praise="It gives one prediction for each row, however many features there are.",
    points=2,
    mistakes=[
        Mistake(
            "cell-by-cell",
            "Your result is a table of the separate terms θⱼxⱼ. Each prediction is the sum of "
            "one row's terms. In NumPy, * multiplies entry by entry, and @ also sums each row.",
            lambda X, t: X * t,
        ),
        Mistake(
            "adds-all-rows",
            "Your result is one number, the sum of all the predictions. There should be one "
            "prediction for each row of X.",
            lambda X, t: (X @ t).sum(),
        ),
        Mistake(
            "adds-down",
            "Your result has one value for each column: the sum of that column's terms θⱼxⱼ. A "
            "prediction is the sum of the terms in one row.",
            lambda X, t: (X * t).sum(axis=0),
        ),
        Mistake(
            "first-row",
            "Your result is one number, the prediction for the first row. There should be one for "
            "each row of X.",
            lambda X, t: X[0] @ t,
        ),
        Mistake(
            "dollars",
            "Your predictions are 10,000 times the right ones, so they are in dollars. h(x) is "
            "in the table's units.",
            lambda X, t: X @ t * 10_000,
        ),
        Mistake(
            "no-intercept",
            "Each of your predictions is the right one minus θ₀. h(x) includes the intercept.",
            lambda X, t: X[:, 1:] @ t[1:],
        ),
        Mistake(
            "intercept-twice",
            "Each of your predictions is the right one plus θ₀. The intercept counts once, and "
            "X's column of ones already includes it.",
            lambda X, t: X @ t + t[0],
        ),
        Mistake(
            "swapped",
            "Your predictions are the right ones for θ in reverse order. theta[0] is the "
            "intercept, and belongs with the first column of X.",
            lambda X, t: X @ t[::-1],
        ),
        Mistake(
            "flat-x",
            "Your result is a table, with θ₀ + θ₁ times each entry of X. X has a row for each "
            "example, with the ones in its first column, and each row gives one prediction.",
            lambda X, t: t[0] + t[1] * X,
        ),
    ],
)
