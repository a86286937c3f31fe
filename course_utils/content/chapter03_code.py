"""Chapter 3's practice in code, apart from the cost itself, which is in write_the_cost.py."""

import numpy as np

from course_utils.exercises.cases import BROADCAST, HARDER, ORDINARY
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake

EXERCISES = [
    Function(
        "recall-the-line",
        role="recall",
        question="""
            Without looking back, write `estimate_dollars(residents, theta)`. It takes one town's
            population as a number of people, such as 70000, and a line's θ = (θ₀, θ₁) in the
            table's units. It returns the estimated profit in dollars, as one number.
        """,
        hints=["There are three steps: into the table's units, through h, and back out."],
        solution="""
            def estimate_dollars(residents, theta):
                x = residents / 10_000
                return (theta[0] + theta[1] * x) * 10_000
        """,
        cases=[
            {"residents": residents, "theta": np.array(theta)}
            for residents, theta in [(80_000, [-2, 1.5]), (125_000, [3, 0.4]), (43_210, [-6, 0.7])]
        ],
        explanation="Both columns count in 10,000s, and h(x) = θ₀ + θ₁x works in those units.",
        praise="It converts on the way in, applies the line, and converts on the way out.",
        mistakes=[
            Mistake(
                "table-units",
                "That is right in the table's units. Now turn it into dollars.",
                lambda n, t: t[0] + t[1] * n / 10_000,
            ),
            Mistake(
                "input-in-people",
                "You use the number of people as x. The line expects its input in 10,000s.",
                lambda n, t: (t[0] + t[1] * n) * 10_000,
            ),
            Mistake(
                "intercept-not-converted",
                "The slope's share comes out in dollars, but the intercept is still in 10,000s. "
                "Convert the input first, and the whole of h(x) afterwards.",
                lambda n, t: t[0] + t[1] * n,
            ),
            Mistake(
                "swapped",
                "The intercept and the slope have changed places. theta[0] is the intercept.",
                lambda n, t: t[1] * 10_000 + t[0] * n,
            ),
        ],
    ),
    Function(
        "residuals",
        title="fill in the line",
        question="""
            Finish `my_residuals(X, y, theta)`, which returns a flat array with the residual of
            each row of `X`. The targets `y` are flat too. A residual is positive where the line is
            too high.
        """,
        hints=["You need no loop: arithmetic pairs two arrays position by position."],
        starter="""
            def my_residuals(X, y, theta):
                estimates = predict(X, theta)
                residuals = ...  # Fill in this line.
                return residuals
        """,
        solution="""
            def my_residuals(X, y, theta):
                estimates = predict(X, theta)
                residuals = estimates - y
                return residuals
        """,
        cases=ORDINARY,
        harder=HARDER,
        explanation="""
            Both arrays have shape (m,), so subtracting pairs each estimate with its own town.
        """,
        praise="It gives one residual for each example, with its sign.",
        mistakes=[
            Mistake(
                "backwards",
                "Every sign is reversed. Many statistics books do subtract that way round, but in "
                "this course a line that is too high has a positive residual.",
                lambda X, y, t: y - X @ t,
            ),
            Mistake(
                "no-sign",
                "Your results are never negative. A residual keeps its sign, which says whether "
                "the line is too high or too low.",
                lambda X, y, t: np.abs(X @ t - y),
                lambda X, y, t: (X @ t - y) ** 2,
            ),
            Mistake(
                "one-number",
                "You boil the residuals down to one number. Keep one for each example.",
                lambda X, y, t: np.sum(X @ t - y),
                lambda X, y, t: np.mean(X @ t - y),
            ),
            Mistake(
                "estimates",
                "These are the estimates. Compare each one with what really happened.",
                lambda X, y, t: X @ t,
            ),
        ],
    ),
    Function(
        "average-miss",
        title="find the bug",
        question="""
            A colleague's `average_miss(X, y, theta)` should return one number: the mean size of
            the residuals, ignoring their signs. `y` and `theta` are flat. It raises no error, yet
            for a line that hits all three of our points it returns 0.44. Find the bug and mend it.
        """,
        hints=[
            "Add `print(misses.shape)`, and call the function on `X`, `y` and any θ. How many "
            "misses should 97 towns have?",
            "Print the shapes of the two arrays that are subtracted. Are they the same?",
        ],
        starter="""
            def average_miss(X, y, theta):
                estimates = predict(X, theta)
                actual = y.reshape(len(y), 1)  # One row for each example.
                misses = np.abs(actual - estimates)
                return misses.mean()
        """,
        solution="""
            def average_miss(X, y, theta):
                estimates = predict(X, theta)
                misses = np.abs(y - estimates)
                return misses.mean()
        """,
        cases=ORDINARY,
        harder=HARDER,
        explanation="""
            `estimates` had shape (m,), and `actual` had shape (m, 1). NumPy does not refuse such a
            pair. It stretches both into an m × m table, which is called *broadcasting*, and so
            compares every estimate with every town. The mean then hides the table. Keep `y` flat,
            and try any new function on a case whose answer you know.
        """,
        praise="Both arrays now have the same shape, so each estimate meets only its own town.",
        mistakes=[
            Mistake(
                "broadcast",
                BROADCAST,
                lambda X, y, t: np.abs(X @ t - y[:, None]).mean(),
                lambda X, y, t: np.abs(X @ t - y[:, None]).sum() / len(y),
            ),
            Mistake(
                "cancels",
                "Misses above and below the line now cancel. Remove each sign before you average.",
                lambda X, y, t: np.mean(X @ t - y),
                lambda X, y, t: abs(np.mean(X @ t - y)),
            ),
            Mistake(
                "sum",
                "That is the total of the misses. The question asks for their mean.",
                lambda X, y, t: np.abs(X @ t - y).sum(),
            ),
        ],
    ),
]
