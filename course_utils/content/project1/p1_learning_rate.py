"""Project 1's exercise "p1-learning-rate": find a learning rate."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from course_utils.content.franchises import Truth, in_project
from course_utils.content.franchises.project1 import FirstFranchise
from course_utils.exercises.answers import Number
from course_utils.exercises.numerals import numbers
from course_utils.exercises.record import Mistake, Verdict
from course_utils.maths.inputs import Array
from course_utils.maths.model import design_matrix, gradient

SMALL = 0.00001
NOT_POSITIVE = Mistake("not-positive", "A learning rate is a number above zero.")
TOO_SMALL = Mistake(
    "too-small",
    "That α is too small. The cost falls, but the gradient is not yet small enough after "
    "the last step.",
)
TOO_LARGE = Mistake(
    "too-large",
    "That α is too large. Each step goes past the lowest point in its direction, and θ "
    "has not converged after the last step.",
)


@dataclass(frozen=True, eq=False, kw_only=True)
class LearningRate(Number):
    """Give any α at which `steps` steps from zeros converge. `answer` is one of them."""

    X: Array
    y: Array
    steps: int

    def judge(self, given: Any) -> Verdict:
        values = numbers(given)
        if values is None or values.size != 1:
            return super().judge(given)
        alpha = values.item()
        if alpha <= 0 or np.isnan(alpha):
            return NOT_POSITIVE.verdict
        curvature = self.X.T @ self.X / len(self.y)
        with np.errstate(all="ignore"):  # Each step multiplies the gradient by the same matrix.
            every_step = np.linalg.matrix_power(np.eye(2) - alpha * curvature, self.steps)
            last_gradient = every_step @ gradient(self.X, self.y, [0, 0])
        if abs(last_gradient).max() <= SMALL:
            return Verdict("correct", self.praise)
        fastest = 2 / curvature.trace()
        if alpha < fastest:
            return TOO_SMALL.verdict
        return TOO_LARGE.verdict


def make_exercise(mine: FirstFranchise, truth: Truth) -> LearningRate:
    return LearningRate(
        "p1-learning-rate",
        title="find a learning rate",
        question=f"""
            Find a learning rate α at which gradient descent converges on your `X` and `y`, in the
            table's units. After `mine.steps` steps from `theta = np.zeros(2)`, both entries of the
            gradient must be between −{SMALL:.5f} and {SMALL:.5f}. Any α that does this is right.
            A run that diverges makes numbers too large to store. Python then warns of an
            "overflow", and may show `nan` ("not a number").
        """,
        hints=[
            "Try 1, 0.3, 0.1, 0.03 and so on, and print the gradient where each run ends.",
            "A huge gradient, or `nan`, means that the run diverged. A gradient that is only a "
            "little too large means that it has not converged yet.",
        ],
        answer=1 / (1 + np.mean(truth.x**2)),
        X=design_matrix(truth.x),
        y=truth.y,
        steps=mine.steps,
        solution=f"""
            for alpha in [1, 0.3, 0.1, 0.03, 0.01, 0.003]:
                with np.errstate(all="ignore"):  # Hide the warnings of a run that diverges.
                    end = np.ravel(descend_from(X, y, np.zeros(2), alpha, mine.steps))  # Flat θ.
                    largest = np.abs(gradient_of(X, y, end)).max()
                print(f"α = {{alpha}}: largest derivative = {{largest:.2g}}")  # nan: it diverged.
                if largest <= {SMALL:.5f}:
                    break  # Leave the loop, and keep this α.
            answer = alpha
        """,
        explanation="""
            Start with a large α, and reduce it until a run converges. The result depends on the
            numbers in the population column, so another franchise may need another α.
        """,
        praise=f"With that α, descent converges within your {mine.steps:,} steps.",
        mistakes=[NOT_POSITIVE, TOO_SMALL, TOO_LARGE],
        points=3,
        reteach="quiz-5-3",
    )


EXERCISE = in_project(1, make_exercise)
