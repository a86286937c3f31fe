"""Project 3's exercise "p3-line-error": fit a line."""

from course_utils.content.franchises import in_project
from course_utils.content.franchises.project3 import ThirdFranchise, ThirdTruth
from course_utils.content.project3.shared import in_dollars, training_errors
from course_utils.exercises.answers import Number
from course_utils.exercises.record import Mistake


def make_exercise(mine: ThirdFranchise, truth: ThirdTruth) -> Number:
    error = training_errors(truth)[0]
    return in_dollars(
        "p3-line-error",
        error * mine.dollar_unit,
        mine.dollar_unit,
        Mistake(
            "no-root",
            "That is the mean squared error times the dollar unit. The RMSE is the root of the "
            "mean squared error, and the root comes before the change of units.",
            error**2 * mine.dollar_unit,
        ),
        title="fit a line",
        question="Fit the least-squares line to all your towns. What is its training RMSE, in "
        "dollars?",
        hints=["`np.polyfit(x, y, 1)` fits it, and `np.polyval` gives its predictions."],
        solution="""
            x, y = towns["population"].to_numpy(), towns["profit"].to_numpy()
            residuals = y - np.polyval(np.polyfit(x, y, 1), x)
            answer = np.sqrt(np.mean(residuals**2)) * mine.dollar_unit
        """,
        praise=f"The line's training RMSE is ${error * mine.dollar_unit:,.0f}.",
        nudge="np.polyfit takes the populations first. A residual is the profit minus the "
        "prediction. The RMSE is the root of the mean of the squared residuals, and the RMSE times "
        "`mine.dollar_unit` is in dollars.",
        points=2,
        reteach="recall-typical-miss",
    )


EXERCISE = in_project(3, make_exercise)
