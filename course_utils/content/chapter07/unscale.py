"""Chapter 7's exercise "unscale": write the function."""

import numpy as np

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
        "Work out the slope first. When x rises by 1, how much does z rise?",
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
        One unit of z is `std` units of x, so the slope is divided by `std`. The old intercept
        was the height at the mean, so go back from there to x = 0 along that slope.
    """,
    praise="It is the same line, in the original units.",
    points=2,
    mistakes=[
        Mistake(
            "not-converted",
            "θ is not converted back: it still belongs to z. Used on a raw x, it would give a "
            "huge estimate.",
            lambda t, mean, std: t,
        ),
        Mistake(
            "old-intercept",
            "The slope is right. But the intercept is still the height at the mean of x, not "
            "at x = 0.",
            lambda t, mean, std: [t[0], t[1] / std],
        ),
        Mistake(
            "swapped",
            "Both numbers are right. Put the intercept first.",
            lambda t, mean, std: [t[1] / std, t[0] - t[1] / std * mean],
        ),
        Mistake(
            "intercept-only",
            "That is the intercept alone. Return both numbers, in one list: [intercept, slope].",
            lambda t, mean, std: t[0] - t[1] / std * mean,
        ),
        Mistake(
            "sign",
            "The slope is right. To get from the mean back to x = 0, which way do you move?",
            lambda t, mean, std: [t[0] + t[1] / std * mean, t[1] / std],
        ),
        Mistake(
            "old-slope",
            "The slope is right, but the intercept uses the old slope in place of the new one.",
            lambda t, mean, std: [t[0] - t[1] * mean, t[1] / std],
        ),
        Mistake(
            "wrong-way",
            "That is the way back for a value of z. A slope is profit per unit, so it goes "
            "the other way.",
            lambda t, mean, std: t * std + mean,
            lambda t, mean, std: [t[0] - t[1] * std * mean, t[1] * std],
        ),
    ],
)
