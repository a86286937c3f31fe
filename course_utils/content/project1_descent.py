"""Project 1's questions on the cost, its gradient, descent and the learning rate."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from course_utils.content import write_the_cost, write_the_descent
from course_utils.content.franchises import in_project
from course_utils.content.franchises.project1 import FirstFranchise
from course_utils.exercises.answers import Number
from course_utils.exercises.numerals import numbers
from course_utils.exercises.record import Mistake, Verdict
from course_utils.maths.inputs import Array
from course_utils.maths.model import cost, design_matrix, gradient

(COST,), (GRADIENT, DESCENT) = write_the_cost.EXERCISES, write_the_descent.EXERCISES
SMALL = 0.00001

NOT_POSITIVE = Mistake("not-positive", "A learning rate is a number above zero.")
TOO_SMALL = Mistake(
    "too-small",
    "That α is too small. The cost falls, but the steps run out before the ground is level.",
)
TOO_LARGE = Mistake(
    "too-large",
    "That α is too large. Each step overshoots the valley floor, and θ does not settle.",
)


@dataclass(frozen=True, eq=False, kw_only=True)
class LearningRate(Number):
    """Give any α at which `steps` steps from zeros level the ground. `answer` is one of them."""

    X: Array
    y: Array
    steps: int

    def judge(self, given: Any) -> Verdict:
        values = numbers(given)
        if values is None or values.size != 1:
            return super().judge(given)
        alpha = values.item()
        if not alpha > 0:
            return NOT_POSITIVE.verdict
        curvature = self.X.T @ self.X / len(self.y)
        with np.errstate(all="ignore"):  # Each step multiplies the gradient by the same matrix.
            every_step = np.linalg.matrix_power(np.eye(2) - alpha * curvature, self.steps)
            slopes = every_step @ gradient(self.X, self.y, [0, 0])
        if abs(slopes).max() <= SMALL:
            return Verdict("correct", self.praise)
        fastest = 2 / curvature.trace()
        return (TOO_SMALL if alpha < fastest else TOO_LARGE).verdict


@in_project(1)
def cost_of_the_guess(mine: FirstFranchise) -> Number:
    X, y = design_matrix(mine._x), mine._y
    answer = cost(X, y, mine.guess)
    return Number(
        "p1-cost-of-the-guess",
        title="judge the manager's line",
        question="""
            Make two arrays from `towns`, in the table's units: `X`, with a column of ones and then
            the populations, and `y`, with the profits. What is J for your manager's θ,
            `mine.guess`?
        """,
        hints=["`np.column_stack` puts columns side by side, and `np.ones` makes the first."],
        answer=answer,
        solution="""
            x, y = towns["population"].to_numpy(), towns["profit"].to_numpy()
            X = np.column_stack([np.ones(len(x)), x])
            answer = cost_of(X, y, np.array(mine.guess))
        """,
        praise=f"The manager's line has J = {answer:,.5g}. That is the cost to beat.",
        nudge="Keep the table's units, and use every town.",
        mistakes=[
            Mistake("no-half", "That is the mean squared error. Compare it with J.", 2 * answer),
            Mistake(
                "sum",
                "That comes from a sum over the towns, where J takes a mean.",
                len(y) * answer,
                2 * len(y) * answer,
            ),
            Mistake(
                "ones-last",
                "The intercept and the slope have changed places. The column of ones comes first.",
                cost(X[:, ::-1], y, mine.guess),
            ),
            Mistake(
                "broadcast",
                "Every estimate was compared with every town's profit, as happens when y is a "
                "column. Look at y.shape: it should be flat.",
                np.mean((X @ mine.guess - y[:, None]) ** 2) / 2,
            ),
        ],
        points=2,
        reteach="cost-by-hand",
    )


@in_project(1)
def learning_rate(mine: FirstFranchise) -> LearningRate:
    return LearningRate(
        "p1-learning-rate",
        title="find an α",
        question=f"""
            Find a learning rate that suits your `X` and `y`, as they are. After `mine.steps` steps
            from θ = (0, 0), both entries of the gradient must be between −{SMALL:.5f} and
            {SMALL:.5f}. Any α that does this is right. Some that you try may overflow, with a
            warning and a result of `nan`.
        """,
        hints=[
            "Try 1, 0.3, 0.1, 0.03 and so on, and print the gradient where each run ends.",
            "A vast gradient, or `nan`, means that the run diverged. A modest one means that it "
            "has not arrived.",
        ],
        answer=1 / (1 + np.mean(mine._x**2)),
        X=design_matrix(mine._x),
        y=mine._y,
        steps=mine.steps,
        solution=f"""
            for alpha in [1, 0.3, 0.1, 0.03, 0.01, 0.003]:
                with np.errstate(all="ignore"):  # Hide the warnings of a run that diverges.
                    end = descend_from(X, y, np.zeros(2), alpha, mine.steps)
                    steepest = np.abs(gradient_of(X, y, end)).max()
                print(f"α = {{alpha}}: the steepest slope at the end is {{steepest:.2g}}")
                if steepest <= {SMALL:.5f}:
                    break
            answer = alpha
        """,
        explanation="""
            Come down from an α that diverges until one works. Which one that is depends on the
            numbers in the population column, so another franchise may need another α.
        """,
        praise=f"With that α, descent converges within your {mine.steps:,} steps.",
        mistakes=[NOT_POSITIVE, TOO_SMALL, TOO_LARGE],
        points=3,
        reteach="quiz-5-3",
    )


EXERCISES = [
    replace(
        COST,
        name="p1-cost",
        question="""
            Write `cost_of(X, y, theta)`, which returns J, half the mean squared residual, as one
            number. `X` has its column of ones and any number of features, and `y` and `theta` are
            flat. The checker tries other tables than yours, so use only the function's arguments.
        """,
        solution=COST.solution.replace("my_cost", "cost_of"),
        points=3,
        reteach="cost",
    ),
    cost_of_the_guess,
    replace(
        GRADIENT,
        name="p1-gradient",
        question="""
            Write `gradient_of(X, y, theta)`, which returns the gradient of J: one partial
            derivative for each column of `X`. The arguments are those of `cost_of`, again with any
            number of features.
        """,
        solution=GRADIENT.solution.replace("my_gradient", "gradient_of"),
        points=3,
        reteach="gradient",
    ),
    replace(
        DESCENT,
        name="p1-descent",
        title="write the descent",
        question="""
            Write `descend_from(X, y, theta, alpha, steps)`, which starts from the flat array
            `theta` and returns θ after that many steps of gradient descent. You may call your
            `gradient_of`. Make it work for any number of features, return θ alone, and leave the
            caller's `theta` unchanged.
        """,
        solution="""
            def descend_from(X, y, theta, alpha, steps):
                for _ in range(steps):
                    residuals = X @ theta - y
                    theta = theta - alpha * X.T @ residuals / len(y)
                return theta
        """,
        points=4,
        reteach="descent",
    ),
    learning_rate,
]
