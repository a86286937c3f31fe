"""Chapter 2's exercise "predict": write the function."""

from course_utils.exercises.cases import HARDER, ORDINARY, only
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake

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
        "Each row of `X` is like one order. What plays the part of the prices?",
    ],
    solution="""
        def my_predict(X, theta):
            return X @ theta
    """,
    cases=only(ORDINARY, "X", "theta"),
    harder={message: only(cases, "X", "theta") for message, cases in HARDER.items()},
    explanation="""
        `X @ theta` multiplies each row by θ and adds it up. `(X * theta).sum(axis=1)` does the
        same in two steps.
    """,
    praise="It gives one estimate for each row, however many features there are.",
    points=2,
    mistakes=[
        Mistake(
            "cell-by-cell",
            "X * theta multiplies cell by cell and leaves a whole table. The terms in each "
            "row still have to be added up.",
            lambda X, t: X * t,
        ),
        Mistake(
            "adds-all-rows",
            "You add up the estimates of all the rows. Keep one for each.",
            lambda X, t: (X @ t).sum(),
        ),
        Mistake(
            "adds-down",
            "You add down the columns. Each estimate comes from adding along a row.",
            lambda X, t: (X * t).sum(axis=0),
        ),
        Mistake(
            "first-row",
            "You return only the first row's estimate. Is return inside the loop?",
            lambda X, t: X[0] @ t,
        ),
        Mistake(
            "dollars",
            "Leave the estimates in the table's units. Converting to dollars is a separate step.",
            lambda X, t: X @ t * 10_000,
        ),
        Mistake(
            "no-intercept",
            "The intercept is missing from your estimates.",
            lambda X, t: X[:, 1:] @ t[1:],
        ),
        Mistake(
            "intercept-twice",
            "The intercept is counted twice. The column of ones already brings it in.",
            lambda X, t: X @ t + t[0],
        ),
        Mistake(
            "swapped",
            "The intercept and the slope have changed places.",
            lambda X, t: X @ t[::-1],
        ),
        Mistake(
            "flat-x",
            "X is a table here, not a flat list of populations. Its first column is the ones.",
            lambda X, t: t[0] + t[1] * X,
        ),
    ],
)
