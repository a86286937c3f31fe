"""Chapter 8's recall question "recall-misses"."""

from course_utils.content.line_cases import LINES
from course_utils.content.working import to_errors
from course_utils.exercises.cases import more_rows
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake

EXERCISE = Function(
    "recall-misses",
    role="recall",
    question="""
        Write `my_errors(x, y, theta)`, which returns the error of each example, with the sign
        that chapter 3 gave it. `x` and `y` are flat arrays, with no column of ones, and `theta`
        holds θ₀ and θ₁.
    """,
    hints=["The error is positive where the line is too high."],
    solution="""
        def my_errors(x, y, theta):
            return theta[0] + theta[1] * x - y
    """,
    cases=LINES,
    harder=more_rows(LINES),
    working=to_errors,
    praise="The error is the prediction minus the actual value, h(x) − y.",
    mistakes=[
        Mistake(
            "flipped",
            "Your result is the actual value minus the prediction, which is called the residual. "
            "The error has the opposite sign: it is positive where the line is too high.",
            lambda x, y, theta: y - theta[0] - theta[1] * x,
        ),
        Mistake(
            "estimates",
            "Your result is the predictions. An error is the difference between a prediction and "
            "the actual value.",
            lambda x, y, theta: theta[0] + theta[1] * x,
        ),
        Mistake(
            "no-signs",
            "Your result is the absolute values or the squares of the errors. An error itself "
            "has a sign: it is negative where the line is too low.",
            lambda x, y, theta: abs(theta[0] + theta[1] * x - y),
            lambda x, y, theta: (theta[0] + theta[1] * x - y) ** 2,
        ),
        Mistake(
            "swapped",
            "Your result is the errors of the line with slope theta[0] and intercept theta[1]. "
            "That is the order of np.polyfit. Here the intercept is first.",
            lambda x, y, theta: theta[1] + theta[0] * x - y,
        ),
        Mistake(
            "no-intercept",
            "Your result is the errors of a line with the right slope and an intercept of 0. "
            "The prediction is θ₀ + θ₁x.",
            lambda x, y, theta: theta[1] * x - y,
        ),
    ],
)
