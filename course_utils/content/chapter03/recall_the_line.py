"""Chapter 3's recall question "recall-the-line"."""

import numpy as np

from course_utils.content.working import Steps
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array


def _working(residents: int, theta: Array) -> Steps:
    x = residents / 10_000
    return {
        "x, in 10,000s of people": x,
        "θ₁x": theta[1] * x,
        "θ₀ + θ₁x, in $10,000s": theta[0] + theta[1] * x,
    }


EXERCISE = Function(
    "recall-the-line",
    role="recall",
    background="""
        The line h(x) = θ₀ + θ₁x predicts a restaurant's profit from its town's population. The
        table counts population in 10,000s of people, and profit in $10,000s.
    """,
    question="""
        Without looking back, write `predict_dollars(residents, theta)`. It takes one town's
        population as a number of people, such as 70000, and a line's θ = (θ₀, θ₁) in the
        table's units. It returns the predicted profit in dollars, as one number.
    """,
    hints=["Convert to the table's units, apply h, and convert to dollars."],
    solution="""
        def predict_dollars(residents, theta):
            x = residents / 10_000
            return (theta[0] + theta[1] * x) * 10_000
    """,
    cases=[
        {"residents": residents, "theta": np.array(theta)}
        for residents, theta in [(80_000, [-2, 1.5]), (125_000, [3, 0.4]), (43_210, [-6, 0.7])]
    ],
    explanation="Both columns count in 10,000s, and h(x) = θ₀ + θ₁x works in those units.",
    working=_working,
    praise="It takes a number of people, and gives the line's prediction in dollars.",
    mistakes=[
        Mistake(
            "table-units",
            "Your result is right in the table's units, which are 10,000s of dollars. The "
            "question asks for dollars.",
            lambda n, t: t[0] + t[1] * n / 10_000,
        ),
        Mistake(
            "input-in-people",
            "Your result is the prediction for a town 10,000 times as large. The line takes its x "
            "in 10,000s of people.",
            lambda n, t: (t[0] + t[1] * n) * 10_000,
        ),
        Mistake(
            "intercept-not-converted",
            "Your result equals θ₀ + θ₁ × residents. The second term is right in dollars, but θ₀ "
            "is in 10,000s of dollars.",
            lambda n, t: t[0] + t[1] * n,
        ),
        Mistake(
            "no-intercept",
            "Your result is θ₁x alone, in dollars. h(x) includes the intercept, θ₀.",
            lambda n, t: t[1] * n,
        ),
        Mistake(
            "slope-sign",
            "Your result is θ₀ − θ₁x, in dollars. The line is θ₀ + θ₁x.",
            lambda n, t: t[0] * 10_000 - t[1] * n,
        ),
        Mistake(
            "swapped",
            "Your result is the prediction for θ in reverse order. theta[0] is the intercept, and "
            "theta[1] is the slope.",
            lambda n, t: t[1] * 10_000 + t[0] * n,
        ),
    ],
)
