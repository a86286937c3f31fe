"""Project 3's exercise "p3-free-error": fit a complex model."""

from course_utils.content.franchises import in_project
from course_utils.content.franchises.project3 import ThirdFranchise, ThirdTruth
from course_utils.content.project3.shared import in_dollars, training_errors
from course_utils.exercises.answers import Number
from course_utils.exercises.record import Mistake


def make_exercise(mine: ThirdFranchise, truth: ThirdTruth) -> Number:
    line, *_, error = training_errors(truth) * mine.dollar_unit
    return in_dollars(
        "p3-free-error",
        error,
        mine.dollar_unit,
        Mistake(
            "line",
            "That is the straight line's RMSE. The question asks for that of degree 9.",
            line,
        ),
        title="fit a complex model",
        question="""
            Fit a polynomial of degree 9 to all your towns, by least squares. What is its training
            RMSE, in dollars?
        """,
        hints=["Only the degree changes. With scikit-learn, standardise before taking the powers."],
        solution="""
            residuals = y - np.polyval(np.polyfit(x, y, 9), x)
            answer = np.sqrt(np.mean(residuals**2)) * mine.dollar_unit
        """,
        praise=f"Its training RMSE is ${error:,.0f}, and the line's is ${line:,.0f}. A higher "
        "degree never raises the training error, so this is no reason to trust it.",
        nudge="np.polyfit takes the populations first. A residual is the profit minus the "
        "prediction. The RMSE is the root of the mean of the squared residuals, on the towns that "
        "were fitted. That times `mine.dollar_unit` is in dollars. With scikit-learn, standardise "
        "before taking the powers.",
        points=2,
        reteach="recall-typical-miss",
    )


EXERCISE = in_project(3, make_exercise)
