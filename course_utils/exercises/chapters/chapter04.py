"""The exercises and quiz of chapter 4."""

import numpy as np

from course_utils.exercises.answers import Choice, Number
from course_utils.exercises.cases import drawn, only, tiny
from course_utils.exercises.functions import Always, Function
from course_utils.exercises.record import Mistake
from course_utils.maths.surface import cost_surface

EXERCISES = [
    Function(
        "grid",
        title="fill a grid",
        question="""
            Write `my_surface(X, y, theta0_values, theta1_values)`, which returns such a table for
            lists of any length: a row for each θ₁ and a column for each θ₀. You may call `cost`.
        """,
        hints=[
            "The loop above has 40 and 80 written into it. Where can a function get those lengths?",
            "A shape is (rows, columns), and so is an index.",
        ],
        solution="""
            def my_surface(X, y, theta0_values, theta1_values):
                table = np.zeros((len(theta1_values), len(theta0_values)))
                for row, theta1 in enumerate(theta1_values):
                    for column, theta0 in enumerate(theta0_values):
                        table[row, column] = cost(X, y, [theta0, theta1])
                return table
        """,
        cases=[
            case
            | {
                "theta0_values": np.linspace(-1, 2, columns),
                "theta1_values": np.linspace(0.5, 2, rows),
            }
            for case, (rows, columns) in zip(
                only([tiny(), drawn(5), drawn(97)], "X", "y"), [(2, 3), (5, 2), (4, 4)], strict=True
            )
        ],
        explanation="""
            The rows follow θ₁, so its length comes first. Test code like this on a grid that is not
            square. On a square one, swapping rows and columns raises no error, and draws a mirror
            image of the truth.
        """,
        praise="It has a row for each slope and a column for each intercept, whatever their "
        "numbers.",
        points=2,
        mistakes=[
            Mistake(
                "transposed",
                "The costs are right, but the table is transposed: its rows and columns have "
                "changed places. Which parameter should pick the row?",
                lambda X, y, t0, t1: cost_surface(X, y, t0, t1).T,
            ),
            Mistake(
                "swapped-theta",
                "The intercept and the slope have changed places in the θ that you pass to cost.",
                lambda X, y, t0, t1: cost_surface(X, y, t1, t0).T,
                lambda X, y, t0, t1: cost_surface(X, y, t1, t0),
            ),
            Mistake(
                "flat",
                "The costs come back as one long list. Arrange them in rows and columns.",
                lambda X, y, t0, t1: cost_surface(X, y, t0, t1).ravel(),
                lambda X, y, t0, t1: cost_surface(X, y, t0, t1).T.ravel(),
            ),
            Mistake(
                "fixed-size",
                "Your table is always 40 by 80, whatever it is given. Make a new one, and take "
                "both of its lengths from the arguments, with len().",
                Always(lambda costs: costs.shape == (40, 80)),
            ),
            Mistake(
                "unfilled",
                "Part of the table is 0, as if it were never filled. Is return inside a loop, or "
                "does a loop stop short?",
                Always(lambda costs: costs.ndim == 2 and (costs == 0).any()),
            ),
        ],
    ),
    Choice(
        "read-the-map",
        title="read the map",
        question="Use the map, and no code. Which of these lines has the lowest cost?",
        hints=[
            "Find each point, with θ₀ across and θ₁ up. Then look at its colour, not its distance "
            "from the star."
        ],
        options={
            "a": (
                "θ = (−4, 2.2)",
                "This is the nearest to the star, but it lies straight up the steep wall. Its "
                "cost is about 45.",
            ),
            "b": (
                "θ = (−9, 1.7)",
                "It is the furthest from the star in θ, but it lies along the valley floor. Its "
                "cost is about 7.",
            ),
            "c": (
                "θ = (−2, 0)",
                "A flat line below zero misses nearly every town. This point is up the wall, at a "
                "cost of about 46.",
            ),
        },
        answer="b",
    ),
    Number(
        "grid-size",
        title="work it by hand",
        question="""
            A model has three features and an intercept. You try 40 values for each parameter. How
            many costs must you work out?
        """,
        hints=[
            "How many parameters are there? Two parameters with 40 values each would take 40 × 40 "
            "tries."
        ],
        answer=2_560_000,
        within=0,
        solution="answer = 40**4",
        explanation="""
            There are four parameters, so there are 40 × 40 × 40 × 40 = 2,560,000 combinations.
        """,
        praise="Four parameters need 2,560,000 tries, and each further one multiplies that by 40.",
        nudge="Every value of one parameter has to be tried with every combination of the others.",
        mistakes=[
            Mistake(
                "added",
                "That tries each parameter alone. A grid tries every combination of them.",
                160,
            ),
            Mistake(
                "added-no-intercept",
                "That tries each feature alone. A grid tries every combination, intercept "
                "included.",
                120,
            ),
            Mistake(
                "no-intercept", "That covers three parameters. The intercept is one too.", 64_000
            ),
            Mistake("caret", "In Python ^ is not a power. Write ** for that.", 44),
            Mistake(
                "swapped",
                "The two numbers have changed places. It is 40 choices, made four times over.",
                4**40,
            ),
        ],
    ),
    Choice(
        "quiz-4-1",
        role="quiz",
        question="What does one point on the contour map stand for?",
        options={
            "a": (
                "One town",
                "Towns are dots on the scatter plot. The map has parameters on its axes.",
            ),
            "b": (
                "One line",
                "Its two coordinates are an intercept and a slope, which is all that a line is.",
            ),
            "c": ("One residual", "Each point's cost is made from all 97 residuals of its line."),
        },
        answer="b",
    ),
    Choice(
        "quiz-4-2",
        role="quiz",
        question="Two points lie on the same contour. What do their lines have in common?",
        options={
            "a": (
                "The same cost",
                "That is what a contour means, even when the lines look quite different.",
            ),
            "b": (
                "The same slope",
                "Points with the same slope lie level with each other on the map, across many "
                "contours.",
            ),
            "c": (
                "The same estimates",
                "Different θs give different estimates. Their misses just add up to the same "
                "score.",
            ),
        },
        answer="a",
    ),
    Choice(
        "quiz-4-3",
        role="quiz",
        question="You add ten new towns to the table. What happens to the surface?",
        options={
            "a": (
                "Ten new points appear on it.",
                "Towns are not points on the surface. They go into the height of every point.",
            ),
            "b": (
                "Nothing, because J depends only on θ.",
                "That holds while the data is fixed. New data makes a new function J.",
            ),
            "c": (
                "Its heights change, and its minimum may move.",
                "Every line has ten more residuals, so every cost is worked out afresh.",
            ),
        },
        answer="c",
    ),
]
