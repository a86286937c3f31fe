"""Chapter 7's exercise "unscale": write the function."""

import numpy as np

from course_utils.content.working import to_original_units
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake

EXERCISE = Function(
    "unscale",
    title="write the function",
    question="""
        Write `my_unscale(theta, mean, std)`. It takes the θ found for one standardised feature,
        z = (x − mean) / std, and returns a new `[intercept, slope]` for the same line in terms
        of x. `mean` and `std` are single numbers.
    """,
    hints=[
        "Find the slope first. When x rises by 1, how much does z rise?",
        "θ₀ is the line's height where x is at its mean. The intercept is its height at x = 0.",
    ],
    solution="""
        def my_unscale(theta, mean, std):
            slope = theta[1] / std
            return np.array([theta[0] - slope * mean, slope])
    """,
    cases=[
        {"theta": np.array(theta), "mean": mean, "std": std}
        for theta, mean, std in [
            ([5.0, 6.0], 4.0, 2.0),
            ([-1.5, 0.7], -30.0, 0.4),
            ([140.0, -33.0], 871.4, 184.0),
        ]
    ],
    explanation="""
        One unit of z is `std` units of x, so the slope is divided by `std`. θ₀ is the line's
        height at the mean of x. Subtract slope × mean to get its height at x = 0.
    """,
    working=to_original_units,
    praise="It is the same line, in the original units.",
    points=2,
    mistakes=[
        Mistake(
            "not-converted",
            "Your result equals the θ that was given, which describes the line in terms of z. In "
            "terms of x, both the slope and the intercept are different.",
            lambda t, mean, std: t,
        ),
        Mistake(
            "old-intercept",
            "The slope is right. Your intercept equals θ₀, which is the line's height at the mean "
            "of x. The intercept is its height at x = 0.",
            lambda t, mean, std: [t[0], t[1] / std],
        ),
        Mistake(
            "swapped",
            "Both numbers are right, in the opposite order. The intercept comes first.",
            lambda t, mean, std: [t[1] / std, t[0] - t[1] / std * mean],
        ),
        Mistake(
            "intercept-only",
            "Your result is the right intercept alone. It should be two numbers: [intercept, "
            "slope].",
            lambda t, mean, std: t[0] - t[1] / std * mean,
        ),
        Mistake(
            "sign",
            "The slope is right. Your intercept is the line's height at x = 2 × mean. The "
            "intercept is its height at x = 0, which is as far from the mean on the other side.",
            lambda t, mean, std: [t[0] + t[1] / std * mean, t[1] / std],
        ),
        Mistake(
            "old-slope",
            "The slope is right. Your intercept equals θ₀ − θ₁ × mean. But θ₁ is the rise for one "
            "unit of z, and the mean is in units of x.",
            lambda t, mean, std: [t[0] - t[1] * mean, t[1] / std],
        ),
        Mistake(
            "wrong-way",
            "Your slope is θ₁ times std, or that plus the mean. This is how a value of z converts "
            "to x, but a slope converts the other way: when x rises by 1, z rises by 1 / std.",
            lambda t, mean, std: t * std + mean,
            lambda t, mean, std: [t[0] - t[1] * std * mean, t[1] * std],
            lambda t, mean, std: [t[0] - t[1] / std * mean, t[1] * std],
        ),
        Mistake(
            "slope-not-converted",
            "Your slope equals θ₁, which is the rise for one unit of z. One unit of z is std units "
            "of x.",
            lambda t, mean, std: [t[0] - t[1] * mean, t[1]],
            lambda t, mean, std: [t[0] - t[1] / std * mean, t[1]],
        ),
        Mistake(
            "slope-inverted",
            "Your slope is std / θ₁, which is 1 divided by the right slope. A slope is the rise in "
            "the prediction for one unit of x.",
            lambda t, mean, std: [t[0] - std / t[1] * mean, std / t[1]],
        ),
    ],
)
