"""Chapter 8's recall question "recall-misses"."""

from course_utils.content.line_cases import LINES
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake

EXERCISE = Function(
    "recall-misses",
    role="recall",
    question="""
        Write `my_misses(x, y, theta)`, which returns the residual of each example, with the
        sign that chapter 3 gave it. `x` and `y` are flat arrays, with no column of ones, and
        `theta` holds θ₀ and θ₁.
    """,
    hints=["A residual is positive where the line is too high."],
    solution="""
        def my_misses(x, y, theta):
            return theta[0] + theta[1] * x - y
    """,
    cases=LINES,
    praise="A residual is the estimate minus the actual value.",
    mistakes=[
        Mistake(
            "flipped",
            "That is actual minus estimate. In this course a line that is too high has a "
            "positive residual.",
            lambda x, y, theta: y - theta[0] - theta[1] * x,
        ),
        Mistake(
            "estimates",
            "Those are the estimates. How far is each from the actual value?",
            lambda x, y, theta: theta[0] + theta[1] * x,
        ),
        Mistake(
            "no-signs",
            "A residual keeps its sign. Removing it is the cost's job.",
            lambda x, y, theta: abs(theta[0] + theta[1] * x - y),
            lambda x, y, theta: (theta[0] + theta[1] * x - y) ** 2,
        ),
    ],
)
