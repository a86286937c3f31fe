"""Chapter 13's recall question "recall-convert-back"."""

import numpy as np

from course_utils.content.working import to_original_units
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake

EXERCISE = Function(
    "recall-convert-back",
    role="recall",
    question="""
        A line was fitted to z = (x − centre) / spread. Write
        `convert_back(theta, centre, spread)`, which returns the same line's intercept and
        slope for x. `theta` holds two numbers.
    """,
    hints=["Put the formula for z into θ₀ + θ₁z, and collect the terms that have an x."],
    solution="""
        def convert_back(theta, centre, spread):
            slope = theta[1] / spread
            return np.array([theta[0] - slope * centre, slope])
    """,
    cases=[
        {"theta": np.array([10.0, 6]), "centre": 4.0, "spread": 3.0},
        {"theta": np.array([-2.5, 1.4]), "centre": -7.0, "spread": 0.4},
    ],
    working=to_original_units,
    praise="That is chapter 7's conversion. It works for any centre and spread.",
    mistakes=[
        Mistake(
            "same-intercept",
            "The slope is right, but your intercept is θ₀, the prediction at z = 0. It "
            "should be the prediction at x = 0.",
            lambda t, centre, spread: [t[0], t[1] / spread],
        ),
        Mistake(
            "old-slope",
            "The slope is right, but your intercept equals θ₀ − θ₁ × centre. θ₁ is the slope "
            "for z, and the centre is in x's units, so it needs the slope for x.",
            lambda t, centre, spread: [t[0] - t[1] * centre, t[1] / spread],
        ),
        Mistake(
            "wrong-way",
            "The slope is right, but your intercept is the prediction at x = 2 × centre. θ₀ "
            "is the prediction at the centre, and x = 0 is on the other side of the centre.",
            lambda t, centre, spread: [t[0] + t[1] / spread * centre, t[1] / spread],
        ),
        Mistake(
            "multiplied",
            "Your slope equals θ₁ times the spread. θ₁ is the rise over one whole spread of x, "
            "and the slope for x is the rise over one unit.",
            lambda t, centre, spread: [t[0] - t[1] * spread * centre, t[1] * spread],
            lambda t, centre, spread: [t[0] - t[1] / spread * centre, t[1] * spread],
        ),
        Mistake(
            "same-slope",
            "Your slope equals θ₁, which is the rise over one whole spread of x. The slope for "
            "x is the rise over one unit.",
            lambda t, centre, spread: [t[0] - t[1] * centre, t[1]],
            lambda t, centre, spread: [t[0] - t[1] / spread * centre, t[1]],
        ),
        Mistake(
            "swapped",
            "Your result is the one that would be right if centre and spread changed places. "
            "The centre comes first, and is what was subtracted from x.",
            lambda t, centre, spread: [t[0] - t[1] / centre * spread, t[1] / centre],
        ),
    ],
)
