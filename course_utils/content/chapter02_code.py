"""Chapter 2's practice in code: draw a line, build the design matrix, and predict."""

import numpy as np

from course_utils.content.chapter01_libraries import (
    POPULATION,
    PROFIT,
    TOWN_LABELS,
    TOWN_UNITS,
)
from course_utils.exercises.cases import HARDER, ORDINARY, only
from course_utils.exercises.functions import Function
from course_utils.exercises.marks import Dots, Line
from course_utils.exercises.pictures import Plot
from course_utils.exercises.record import Mistake

EXERCISES = [
    Plot(
        "draw-a-line",
        title="draw a line over the dots",
        question="""
            A colleague settles on θ = (−5, 1.4). On new axes called `ax`, draw the scatter plot of
            `towns`, and over it this line from x = 0 to x = 23. Label each axis with its name and
            its unit: both count in 10,000s.
        """,
        hints=[
            "`sns.scatterplot` drew the dots in chapter 1. It takes `data`, `x`, `y` and `ax`.",
            "Put the two ends, 0 and 23, in an array, and work out h(x) for both at once. Give "
            "`ax.plot` the ends, and then their heights.",
        ],
        solution="""
            fig, ax = plt.subplots()
            sns.scatterplot(data=towns, x="population", y="profit", ax=ax)
            ends = np.array([0, 23])
            ax.plot(ends, -5 + 1.4 * ends, color="C1")
            ax.set_xlabel("Population (10,000s of people)")
            ax.set_ylabel("Profit ($10,000s)")
        """,
        shows=[Dots(POPULATION, PROFIT), Line([-5, 1.4])],
        labels=TOWN_LABELS,
        units=TOWN_UNITS,
        explanation="""
            `ax.plot` knows nothing of θ. It joins points, so you work out two that lie on the
            line. Everything that you draw on the same `ax` lands in the same picture.
        """,
        praise="The line, whose height is −5 at x = 0, climbs through the scatter of towns.",
        mistakes=[
            Mistake(
                "swapped",
                "Your line has intercept 1.4 and slope −5. In θ, the intercept comes first.",
                Line([1.4, -5]),
            ),
            Mistake(
                "no-intercept",
                "Your line passes through (0, 0). Its height at x = 0 should be the intercept.",
                Line([0, 1.4]),
            ),
            Mistake("intercept-sign", "Look at the sign of the intercept.", Line([5, 1.4])),
            Mistake(
                "theta-as-heights",
                "Your line goes from a height of −5 to a height of 1.4. ax.plot needs the height "
                "at each end, so work out h(x) there.",
                Line([-5, 6.4 / 23]),
                Line([-5, 6.4]),
            ),
        ],
    ),
    Function(
        "design-matrix",
        title="build the design matrix",
        question="""
            Write `my_design_matrix(x)`. It takes one feature, as a flat array of any length m, and
            returns an array of shape (m, 2): a column of ones, and then `x`.
        """,
        hints=[
            "How many ones do you need? Ask `x`, since the checker tries several lengths.",
            "`np.column_stack` takes one list, with the columns inside it, in order.",
        ],
        solution="""
            def my_design_matrix(x):
                return np.column_stack([np.ones(len(x)), x])
        """,
        cases=[{"x": case["X"][:, 1]} for case in ORDINARY],
        explanation="""
            The ones come first because θ₀ does. The function returns a new array and leaves `x`
            alone, so running it twice cannot add a second column of ones.
        """,
        praise="Each row is a 1 followed by one example's input.",
        mistakes=[
            Mistake(
                "ones-last",
                "The columns are in the wrong order. θ₀ comes first, so its column does too.",
                lambda x: np.column_stack([x, np.ones_like(x)]),
            ),
            Mistake(
                "on-its-side",
                "Your table is on its side, with shape (2, m). Each example needs a row.",
                lambda x: np.array([np.ones_like(x), x]),
                lambda x: np.array([x, np.ones_like(x)]),
            ),
            Mistake(
                "end-to-end",
                "The ones and the inputs are joined end to end, in one flat array. Set them side "
                "by side, as columns.",
                lambda x: np.append(np.ones_like(x), x),
                lambda x: np.append(1, x),
            ),
            Mistake(
                "zeros",
                "Your first column holds zeros, which would wipe out the intercept: θ₀ × 0 is 0.",
                lambda x: np.column_stack([np.zeros_like(x), x]),
            ),
        ],
    ),
    Function(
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
                "Leave the estimates in the table's units. Converting to dollars is a separate "
                "step.",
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
    ),
]
