"""Chapter 8's exercise "write-r-squared": write R²."""

from course_utils.content.chapter08.shared import PREDICTIONS
from course_utils.content.r_squared_mistakes import r_squared_mistakes
from course_utils.content.working import to_r_squared
from course_utils.exercises.cases import more_rows
from course_utils.exercises.functions import Function

EXERCISE = Function(
    "write-r-squared",
    title="write R²",
    question="""
        Write `my_r_squared(y, predictions)`: the share of the baseline's squared error that these
        predictions remove. It takes two flat arrays and returns one number. That number is 1 for
        perfect predictions, 0 for the mean of `y`, and negative for anything worse than the mean.
    """,
    hints=[
        "Find two sums of squares: the RSS from the predictions, and the TSS from `y.mean()`.",
        "RSS / TSS is the share that remains. You want the share that is removed.",
    ],
    solution="""
        def my_r_squared(y, predictions):
            rss = np.sum((y - predictions) ** 2)
            tss = np.sum((y - y.mean()) ** 2)
            return 1 - rss / tss
    """,
    cases=PREDICTIONS,
    harder=more_rows(PREDICTIONS),
    working=to_r_squared,
    praise="That is R², for any model's predictions.",
    explanation="""
        Two means give the same result as two sums, because m cancels. R² compares squares, so it
        can sound better than it is. If the baseline's RMSE is 10 and the model's is 4, then R² is
        0.84, although the RMSE is still 40% of the baseline's.
    """,
    mistakes=r_squared_mistakes(
        share_left="share-left", baseline="wrong-baseline", best_fit_only="best-line-only"
    ),
)
