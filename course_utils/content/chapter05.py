"""The exercises of chapter 5, apart from writing the gradient and the loop."""

from functools import partial

import numpy as np

from course_utils.content.data import TOWNS
from course_utils.exercises.answers import Number
from course_utils.exercises.cases import BROADCAST, MORE_FEATURES, ORDINARY, drawn
from course_utils.exercises.functions import Function
from course_utils.exercises.marks import Curve
from course_utils.exercises.pictures import Plot
from course_utils.exercises.record import Mistake
from course_utils.exercises.values import Values
from course_utils.maths.descent import gradient_descent
from course_utils.maths.inputs import Array
from course_utils.maths.model import design_matrix, gradient

RUN = gradient_descent(design_matrix(TOWNS[:, 0]), TOWNS[:, 1], [-3, 1.4], 0.01, 2000)
WIDER = {MORE_FEATURES: [drawn(4, 2), drawn(30, 6)]}


def _drifting(X: Array, y: Array, theta: Array, nudge: float, factor: int) -> Array:
    """Measure each slope at a θ that has kept the nudges of the parameters before it."""
    drifts = nudge * np.tri(len(theta), k=-1)
    return factor * np.array([gradient(X, y, theta + d)[j] for j, d in enumerate(drifts)])


EXERCISES = [
    Function(
        "recall-signed-misses",
        role="recall",
        question="""
            Without looking back, write `residuals_of(X, y, theta)`, which returns a flat array with
            the residual of every example. `X` has its column of ones and any number of features,
            and `y` and `theta` are flat. One line will do.
        """,
        hints=["A residual is positive when the line is too high."],
        solution="""
            def residuals_of(X, y, theta):
                return X @ theta - y
        """,
        cases=ORDINARY,
        harder=WIDER,
        explanation="`X @ theta` is every estimate at once, and a residual is h(x) − y.",
        praise="Each is the estimate minus what happened. Their signs will steer the search.",
        mistakes=[
            Mistake(
                "sign",
                "Every sign is reversed. In this course a residual is positive when the line is "
                "too high, and in this chapter the sign matters.",
                lambda X, y, t: y - X @ t,
            ),
            Mistake(
                "estimates",
                "Those are the estimates. How far is each from what happened?",
                lambda X, y, t: X @ t,
            ),
            Mistake(
                "unsigned",
                "The signs are gone. The cost removes them, but a residual keeps its own.",
                lambda X, y, t: (X @ t - y) ** 2,
                lambda X, y, t: abs(X @ t - y),
            ),
            Mistake(
                "broadcast",
                BROADCAST,
                lambda X, y, t: X @ t - y[:, None],
                lambda X, y, t: (X @ t)[:, None] - y,
            ),
        ],
    ),
    Number(
        "one-step",
        title="one step by hand",
        question="""
            The three points are (1, 1), (1.5, 1.5) and (2, 2), and h(x) = θ₁x. Start at θ₁ = 0.5,
            with α = 0.1. Where is θ₁ after one step? Give three or four digits.
        """,
        hints=[
            "The residuals at θ₁ = 0.5 are −0.5, −0.75 and −1.",
            "Multiply each by its x, and take the mean. Then subtract α times that.",
        ],
        answer=0.5 + 0.3625 / 3,
        solution="answer = 0.5 - 0.1 * (-0.5 * 1 - 0.75 * 1.5 - 1 * 2) / 3",
        explanation="""
            The derivative is (−0.5 × 1 − 0.75 × 1.5 − 1 × 2) / 3 = −1.208. So θ₁ becomes 0.5 − 0.1
            × (−1.208) = 0.6208, a little nearer to 1.
        """,
        praise="The derivative is negative, so θ₁ moves right, to 0.6208.",
        nudge="Find the three residuals, multiply each by its x, average, and subtract α times "
        "the result.",
        mistakes=[
            Mistake(
                "sign",
                "You stepped away from the minimum at 1. The derivative is negative: what does "
                "subtracting it do?",
                0.3792,
            ),
            Mistake(
                "no-mean",
                "Your step is three times too long. You added the three terms, but did not "
                "average them.",
                0.8625,
            ),
            Mistake(
                "no-half",
                "Your step is twice too long. That is the derivative of the mean squared error, "
                "and J is half of it.",
                0.7417,
            ),
            Mistake(
                "no-x",
                "You averaged the residuals alone. Each has to be multiplied by its x first.",
                0.575,
            ),
            Mistake(
                "half-twice",
                "Your step is half as long as it should be. The derivative divides by m, not by "
                "2m.",
                0.5604,
            ),
            Mistake("derivative", "That is the derivative. Now use it to take the step.", -1.2083),
            Mistake("step-length", "That is the length of the step. Where does it land?", 0.1208),
            Mistake(
                "no-alpha", "You subtracted the whole derivative. Scale it by α first.", 1.7083
            ),
            Mistake(
                "alpha-as-length",
                "That is either a step of length α, or too few digits. The step is α times the "
                "derivative.",
                0.6,
            ),
        ],
    ),
    Values(
        "two-parameter-step",
        title="two parameters by hand",
        question="""
            Take three new points, (1, 2), (2, 3) and (4, 7), and h(x) = θ₀ + θ₁x. Start at
            θ = (0, 0), with α = 0.1. Where is θ after one step? Give it as `[theta0, theta1]`.
        """,
        hints=[
            "Every estimate is 0 at the start. So what are the three residuals?",
            "One derivative is the mean of the residuals, and the other is the mean of residual "
            "times x. Use the same residuals for both.",
        ],
        answer=[0.4, 1.2],
        starter="answer = [..., ...]",
        solution="""
            derivative0 = (-2 - 3 - 7) / 3
            derivative1 = (-2 * 1 - 3 * 2 - 7 * 4) / 3
            answer = [0 - 0.1 * derivative0, 0 - 0.1 * derivative1]
        """,
        explanation="""
            The residuals are −2, −3 and −7, so the gradient is (−4, −12), and θ moves to
            (0.4, 1.2). If you move θ₀ first and work out the residuals again, θ₁ comes to 1.107.
            That is a step of some other method.
        """,
        praise="The gradient at the start is (−4, −12), so θ moves to (0.4, 1.2).",
        nudge="Find both derivatives at (0, 0), and subtract α times each.",
        mistakes=[
            Mistake(
                "in-turn",
                "One parameter is right, but the other's derivative was measured after the first "
                "had moved. The update is simultaneous: use the residuals at (0, 0) for both.",
                [0.4, 1.106667],
                [0.12, 1.2],
            ),
            Mistake(
                "sign",
                "You stepped uphill. The line is too low, so are its residuals positive or "
                "negative? And what does subtracting their mean do?",
                [-0.4, -1.2],
            ),
            Mistake(
                "no-x",
                "Both parameters got the same derivative. For θ₁, each residual is multiplied by "
                "its x first.",
                [0.4, 0.4],
            ),
            Mistake(
                "product-of-means",
                "For θ₁ you multiplied the mean residual by the mean x. Multiply each residual by "
                "its own x, and then take the mean.",
                [0.4, 0.933333],
            ),
            Mistake(
                "no-mean",
                "Your step is three times too long. You added the terms, but did not average them.",
                [1.2, 3.6],
            ),
            Mistake(
                "halved",
                "Your step is half as long as it should be. A derivative divides by m, not by 2m.",
                [0.2, 0.6],
            ),
            Mistake(
                "doubled",
                "Your step is twice too long. The half in J cancels the 2 from the square.",
                [0.8, 2.4],
            ),
            Mistake("gradient", "That is the gradient. Now use it to take the step.", [-4, -12]),
            Mistake("no-alpha", "You subtracted the whole gradient. Scale it by α first.", [4, 12]),
        ],
    ),
    Function(
        "mend-the-nudges",
        title="find two bugs",
        question="""
            `nudged_gradient` is meant to nudge each parameter up and down by 0.001, and return the
            slopes of J that it finds, for any number of features. It returns zeros. Mend its two
            bugs, and leave the caller's `theta`, an array of floats, unchanged.
        """,
        hints=[
            "Print `up` and `down` after the nudges. Does `up = theta` make a second array? "
            "`theta.copy()` does.",
            "A slope is the change in J, divided by the distance between the two places.",
        ],
        starter="""
            def nudged_gradient(X, y, theta):
                slopes = np.zeros(len(theta))
                for j in range(len(theta)):
                    up = theta
                    down = theta
                    up[j] += 0.001
                    down[j] -= 0.001
                    slopes[j] = (cost(X, y, up) - cost(X, y, down)) / 0.001
                return slopes
        """,
        solution="""
            def nudged_gradient(X, y, theta):
                slopes = np.zeros(len(theta))
                for j in range(len(theta)):
                    up = theta.copy()
                    down = theta.copy()
                    up[j] += 0.001
                    down[j] -= 0.001
                    slopes[j] = (cost(X, y, up) - cost(X, y, down)) / 0.002
                return slopes
        """,
        cases=ORDINARY,
        harder=WIDER,
        explanation="""
            `up = theta` gives the same array a second name, so the two nudges undid each other.
            And the two places are 0.002 apart, one nudge on each side of θ.
        """,
        praise="It finds the gradient from the cost alone, so it can test any formula for it.",
        mistakes=[
            Mistake(
                "doubled",
                "Every slope is twice what it should be. How far apart are up and down?",
                lambda X, y, t: 2 * gradient(X, y, t),
            ),
            Mistake(
                "nudge-stays",
                "A nudge stays in θ, so the later slopes are measured in the wrong place. Both up "
                "and down need a fresh copy of θ on every pass.",
                *(partial(_drifting, nudge=n, factor=f) for n in (0.001, -0.001) for f in (1, 2)),
            ),
            Mistake(
                "one-sided",
                "That is close, but you nudge one way only, which measures the slope a little to "
                "one side of θ. Compare a nudge up with a nudge down.",
                lambda X, y, t: gradient(X, y, t) + 0.0005 * np.mean(X**2, axis=0),
                lambda X, y, t: gradient(X, y, t) - 0.0005 * np.mean(X**2, axis=0),
            ),
        ],
    ),
    Plot(
        "draw-the-cost-curve",
        title="draw the cost history",
        question="""
            Draw all of `run.costs` as a line against the step number, from step 0, on axes called
            `ax`. Use matplotlib, and label the axes Step and Cost.
        """,
        hints=[
            "`plt.subplots()` makes the axes, and `ax.plot` draws a line.",
            "There are 2,001 costs, counting the start. Given only heights, `ax.plot` numbers "
            "them from 0 by itself.",
        ],
        solution="""
            fig, ax = plt.subplots()
            ax.plot(run.costs)
            ax.set(xlabel="Step", ylabel="Cost J")
        """,
        shows=[Curve(RUN.costs)],
        labels={"x": "step|iteration", "y": r"cost|\bJ\b"},
        explanation="""
            Draw the cost history of every descent. With this chapter's method, a cost that
            rises means that α is too large, or that the code has a bug.
        """,
        praise="The cost against the step number drops at once, and then runs almost level to "
        "step 2,000.",
        mistakes=[
            Mistake(
                "parameters",
                "That is a parameter at each step. The costs are in run.costs.",
                *(Curve(values) for values in RUN.thetas.T),
            )
        ],
    ),
]
