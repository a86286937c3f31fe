"""Project 3's exercise "p3-line-validated": validate the line."""

from course_utils.content.franchises import in_project
from course_utils.content.franchises.project3 import ThirdFranchise, ThirdTruth
from course_utils.content.project3.shared import in_dollars, training_errors, validation_errors
from course_utils.exercises.answers import Number
from course_utils.exercises.record import Mistake

TRAINING = (
    "That is the line's training error. Each town should be predicted by a line that was fitted "
    "without its fold."
)


def make_exercise(mine: ThirdFranchise, truth: ThirdTruth) -> Number:
    error = validation_errors(truth)[0] * mine.dollar_unit
    return in_dollars(
        "p3-line-validated",
        error,
        mine.dollar_unit,
        Mistake("training", TRAINING, training_errors(truth)[0] * mine.dollar_unit),
        title="validate the line",
        question="""
            What is the line's validation RMSE, in dollars? Here and below, use 5-fold
            cross-validation, with row i of the table in fold `i % 5`, counting from 0. Take one
            RMSE of all the held-out residuals, and not the mean of five RMSEs.
        """,
        hints=["A line is a polynomial of degree 1."],
        solution="answer = hidden_error(x, y, 1, 5) * mine.dollar_unit",
        praise=f"On held-out towns, the line's RMSE is ${error:,.0f}.",
        nudge="Population is the feature, x, and profit is the target, y. "
        "The answer is one RMSE of all the residuals in profit, times `mine.dollar_unit`. "
        "Row i of the file is in fold i % 5. Folds in blocks, as with cv=5, give another "
        "value.",
        points=2,
        reteach="k-fold",
        builds_on=["p3-k-fold"],
    )


EXERCISE = in_project(3, make_exercise)
