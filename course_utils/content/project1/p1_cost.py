"""Project 1's exercise "p1-cost": write the cost."""

from dataclasses import replace

from course_utils.content.chapter03.cost import EXERCISE as COST

EXERCISE = replace(
    COST,
    name="p1-cost",
    question="""
        Write `cost_of(X, y, theta)`, which returns the cost J, half the mean squared error, as
        one number. The arguments are NumPy arrays of floats. `X` is a design matrix, with its
        column of ones and any number of features. `y` and `theta` are flat. The checker also
        tries other tables, so use only the function's arguments.
    """,
    solution=COST.solution.replace("my_cost", "cost_of"),
    points=3,
    reteach="cost",
)
