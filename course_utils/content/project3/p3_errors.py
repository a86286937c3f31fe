"""Project 3's exercise "p3-errors": validate every degree."""

import numpy as np

from course_utils.content.franchises import in_project
from course_utils.content.franchises.project3 import (
    FOLDS,
    ThirdFranchise,
    ThirdTruth,
    fold_numbers,
    held_out,
    rmse,
)
from course_utils.content.project3.shared import (
    training_errors,
    validation_errors,
    validation_predictions,
)
from course_utils.exercises.record import Mistake
from course_utils.exercises.values import Values
from course_utils.maths.inputs import Array


def _mean_of_folds(predictions: Array, y: Array, folds: Array) -> Array:
    return np.mean([rmse(predictions[:, folds == k], y[folds == k]) for k in range(FOLDS)], axis=0)


def make_exercise(mine: ThirdFranchise, truth: ThirdTruth) -> Values:
    y, folds = truth.y, fold_numbers(len(truth.y))
    blocks = np.sort(folds)  # As scikit-learn cuts them.
    by_blocks = held_out(truth.x, y, blocks)
    return Values(
        "p3-errors",
        title="validate every degree",
        question="""
            Make a list called `errors` with the validation RMSE of each degree from 1 to 9, in
            the table's units.
        """,
        hints=[
            "`range(1, 10)` gives those degrees.",
            "With scikit-learn, standardise before taking the powers. `cross_val_predict` gives "
            "each row's prediction, and `cv=PredefinedSplit(np.arange(len(y)) % 5)` sets the "
            "folds. Both are in `sklearn.model_selection`.",
        ],
        variable="errors",
        answer=validation_errors(truth),
        solution="""
            errors = []
            for degree in range(1, 10):
                error = hidden_error(x, y, degree, 5)
                errors.append(error)
                print(f"Degree {degree}: {error:.3g}")
        """,
        praise="A degree that is too low underfits. A degree that is too high overfits: it "
        "follows the noise.",
        nudge="Each is an RMSE of profit, predicted from population. The list starts at degree "
        "1, and the folds follow the file's order of rows. With scikit-learn, standardise "
        "before taking the powers, or the highest degrees lose accuracy.",
        mistakes=[
            Mistake(
                "training",
                "These are the training errors, which never rise with the degree. Each town "
                "should be predicted by a curve that was fitted without its fold.",
                training_errors(truth),
            ),
            Mistake(
                "mean-of-folds",
                "Each of these is the mean of five folds' RMSEs. That is usual with scikit-learn, "
                "but this project asks for one RMSE of all the residuals.",
                _mean_of_folds(validation_predictions(truth), y, folds),
            ),
            Mistake(
                "blocks",
                "These are the errors that five blocks of neighbouring rows give, as with cv=5. "
                "That is valid, but this project puts row i in fold i % 5.",
                rmse(by_blocks, y),
                _mean_of_folds(by_blocks, y, blocks),
            ),
            Mistake(
                "no-root",
                "These are the mean squared errors. Each RMSE is the square root of one.",
                validation_errors(truth) ** 2,
            ),
            Mistake(
                "dollars",
                "These are in dollars. Keep the table's units.",
                validation_errors(truth) * mine.dollar_unit,
            ),
        ],
        points=3,
        reteach="k-fold",
        builds_on=["p3-k-fold"],
    )


EXERCISE = in_project(3, make_exercise)
