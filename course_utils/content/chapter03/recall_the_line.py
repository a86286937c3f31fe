"""Chapter 3's recall question "recall-the-line"."""

import numpy as np

from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake

EXERCISE = Function(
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
)
