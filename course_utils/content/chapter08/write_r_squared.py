"""Chapter 8's exercise "write-r-squared": write R²."""

from course_utils.content.chapter08.shared import ESTIMATES
from course_utils.content.r_squared_mistakes import r_squared_mistakes
from course_utils.content.working import to_r_squared
from course_utils.exercises.cases import more_rows
from course_utils.exercises.functions import Function

EXERCISE = Function(
    "write-r-squared",
    title="write R²",
    question="""
        Write `my_r_squared(y, estimates)`: the share of the lazy line's squared error that
        these estimates remove. It takes two flat arrays and returns one number, which is 1 for
        perfect estimates, 0 for the mean of `y`, and negative for anything worse.
    """,
    hints=[
        "Find two mean squared errors: that of the estimates, and that of `y.mean()`.",
        "One over the other is the share that is left. You want the share that is gone.",
    ],
    solution="""
        def my_r_squared(y, estimates):
            error = np.mean((estimates - y) ** 2)
            lazy_error = np.mean((y.mean() - y) ** 2)
            return 1 - error / lazy_error
    """,
    cases=ESTIMATES,
    harder=more_rows(ESTIMATES),
    working=to_r_squared,
    praise="That is R², for any model's estimates.",
    explanation="""
        Sums would do as well as means, since m cancels. R² can flatter: cut the RMSE from 10
        to 4, and R² is 0.84, though the misses are still 40% of their old size.
    """,
    mistakes=r_squared_mistakes(
        share_left="share-left", baseline="wrong-baseline", best_fit_only="best-line-only"
    ),
)
