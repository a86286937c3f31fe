"""The exercises and quiz of chapter 4."""

import numpy as np

from course_utils.exercises.answers import Choice, Number
from course_utils.exercises.cases import drawn, only, tiny
from course_utils.exercises.functions import Always, Function
from course_utils.maths.surface import cost_surface

EXERCISES = {
    "grid": Function(
        [cost_surface],
        [
            case
            | {
                "theta0_values": np.linspace(-1, 2, columns),
                "theta1_values": np.linspace(0.5, 2, rows),
            }
            for case, (rows, columns) in zip(
                only([tiny(), drawn(5), drawn(97)], "X", "y"), [(2, 3), (5, 2), (4, 4)], strict=True
            )
        ],
        "It has a row for each slope and a column for each intercept, whatever their numbers.",
        {
            "The costs are right, but the table is transposed: its rows and columns have changed "
            "places. Which parameter should pick the row?": [
                lambda X, y, t0, t1: cost_surface(X, y, t0, t1).T
            ],
            "The intercept and the slope have changed places in the θ that you pass to cost.": [
                lambda X, y, t0, t1: cost_surface(X, y, t1, t0).T,
                lambda X, y, t0, t1: cost_surface(X, y, t1, t0),
            ],
            "The costs come back as one long list. Arrange them in rows and columns.": [
                lambda X, y, t0, t1: cost_surface(X, y, t0, t1).ravel(),
                lambda X, y, t0, t1: cost_surface(X, y, t0, t1).T.ravel(),
            ],
            "Your table is always 40 by 80, whatever it is given. Make a new one, and take both "
            "of its lengths from the arguments, with len().": [
                Always(lambda costs: costs.shape == (40, 80))
            ],
            "Part of the table is never filled. Is return inside a loop?": [
                Always(lambda costs: (costs == 0).any())
            ],
        },
    ),
    "read-the-map": Choice(
        "b",
        {
            "a": "This is the nearest to the star, but it lies straight up the steep wall. Its "
            "cost is about 45.",
            "b": "It is the furthest from the star in θ, but it lies along the valley floor. "
            "Its cost is about 7.",
            "c": "A flat line below zero misses nearly every town. This point is up the wall, "
            "at a cost of about 46.",
        },
    ),
    "grid-size": Number(
        2_560_000,
        "Four parameters need 2,560,000 tries, and each further one multiplies that by 40.",
        "Every value of one parameter has to be tried with every combination of the others.",
        {
            160: "That tries each parameter alone. A grid tries every combination of them.",
            120: "That tries each feature alone. A grid tries every combination, intercept "
            "included.",
            64_000: "That covers three parameters. The intercept is one too.",
            44: "In Python ^ is not a power. Write ** for that.",
            4**40: "The two numbers have changed places. It is 40 choices, made four times over.",
        },
        within=0,
    ),
    "quiz-4-1": Choice(
        "b",
        {
            "a": "Towns are dots on the scatter plot. The map has parameters on its axes.",
            "b": "Its two coordinates are an intercept and a slope, which is all that a line is.",
            "c": "Each point's cost is made from all 97 residuals of its line.",
        },
    ),
    "quiz-4-2": Choice(
        "a",
        {
            "a": "That is what a contour means, even when the lines look quite different.",
            "b": "Points with the same slope lie level with each other on the map, across many "
            "contours.",
            "c": "Different θs give different estimates. Their misses just add up to the same "
            "score.",
        },
    ),
    "quiz-4-3": Choice(
        "c",
        {
            "a": "Towns are not points on the surface. They go into the height of every point.",
            "b": "That holds while the data is fixed. New data makes a new function J.",
            "c": "Every line has ten more residuals, so every cost is worked out afresh.",
        },
    ),
}
