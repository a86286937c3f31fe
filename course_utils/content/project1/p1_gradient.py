"""Project 1's exercise "p1-gradient": write the gradient."""

from dataclasses import replace

from course_utils.content.chapter05.gradient import EXERCISE as GRADIENT

EXERCISE = replace(
    GRADIENT,
    name="p1-gradient",
    question="""
        Write `gradient_of(X, y, theta)`, which returns the gradient of J: one partial
        derivative for each column of `X`. The arguments are the same as for `cost_of`, with
        any number of features.
    """,
    solution=GRADIENT.solution.replace("my_gradient", "gradient_of"),
    points=3,
    reteach="gradient",
)
