"""Chapter 14's exercise "pipeline-error": cross-validate a pipeline."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from course_utils.content.working import Steps
from course_utils.exercises.attempts import Case, Formula
from course_utils.exercises.cases import drawn, more_rows
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array

Rows = NDArray[np.int_]


def _case(rows: int, features: int, alpha: float) -> Case:
    """Draw a table in which each feature is ten times the size of the one before."""
    case = drawn(rows, features)
    sizes = 10 ** np.arange(features)
    return {"features": case["X"][:, 1:] * sizes, "y": case["y"], "alpha": alpha}


def _ridge_errors(features: Array, y: Array, alpha: float, fold: Rows, scale: str) -> Array:
    """Fit on the other rows, and return the errors of a fold.

    `scale` says which rows set the scale: "training", "all" or "none". With "own", the training
    rows and the fold each set their own.
    """
    train, y_train = np.delete(features, fold, axis=0), np.delete(y, fold)
    std = {"all": features.std(axis=0), "none": 1}.get(scale, train.std(axis=0))
    z = (train - train.mean(axis=0)) / std
    slopes = np.linalg.solve(z.T @ z + alpha * np.eye(z.shape[1]), z.T @ y_train)
    test = features[fold]
    z_test = (test - train.mean(axis=0)) / std
    if scale == "own":
        own_std = np.where(np.ptp(test, axis=0) > 0, test.std(axis=0), 1)
        z_test = (test - test.mean(axis=0)) / own_std
    return np.asarray(y_train.mean() + z_test @ slopes - y[fold])


def _folds(y: Array) -> list[Rows]:
    return np.array_split(np.arange(len(y)), 5)


def _dealt_folds(y: Array) -> list[Rows]:
    return [np.arange(first, len(y), 5) for first in range(5)]


def _by_fold(
    features: Array, y: Array, alpha: float, scale: str = "training", folds: Formula = _folds
) -> list[Array]:
    """Return the errors of each of five folds."""
    return [_ridge_errors(features, y, alpha, fold, scale) for fold in folds(y)]


def _rmses(*case: Any, **how: Any) -> Array:
    """Return the RMSE on each fold. The arguments are those of `_by_fold`."""
    return np.sqrt([np.mean(errors**2) for errors in _by_fold(*case, **how)])


def _r_squared(features: Array, y: Array, alpha: float) -> float:
    """Return the mean of the five folds' R²."""
    variances = [y[fold].var() for fold in _folds(y)]
    return float(np.mean(1 - _rmses(features, y, alpha) ** 2 / variances))


def _working(features: Array, y: Array, alpha: float) -> Steps:
    rmses = _rmses(features, y, alpha)
    return {"each fold's RMSE, with the scaler before Ridge": rmses, "their mean": rmses.mean()}


CASES = [_case(10, 1, alpha=2.0), _case(13, 2, alpha=0.5), _case(97, 3, alpha=30.0)]

EXERCISE = Function(
    "pipeline-error",
    title="cross-validate a pipeline",
    question="""
        Write `my_unseen_error(features, y, alpha)`. Standardise the features and fit
        `Ridge(alpha=alpha)`, learning both from each fold's training rows alone. Return the
        cross-validation error: the mean RMSE of five folds (`cv=5`), as one positive number.

        `features` is already a 2-D table, with any number of columns.
    """,
    hints=[
        "A pipeline is an estimator, so you can use it wherever you can use a model.",
        "Give `cross_val_score` the unscaled features, and a `scoring`. Check the sign.",
    ],
    libraries=["scikit-learn"],
    solution="""
        def my_unseen_error(features, y, alpha):
            model = make_pipeline(StandardScaler(), Ridge(alpha=alpha))
            scoring = "neg_root_mean_squared_error"
            return -cross_val_score(model, features, y, cv=5, scoring=scoring).mean()
    """,
    formula=lambda features, y, alpha: _rmses(features, y, alpha).mean(),
    cases=CASES,
    harder=more_rows(CASES),
    working=_working,
    praise="That is the cross-validation error, with no data leakage from the held-out folds.",
    explanation="""
        `cross_val_score` fits a new copy of the whole pipeline five times. Anything that is
        learned from the data belongs inside the pipeline.
    """,
    mistakes=[
        Mistake(
            "scaled-first",
            "Your result is the one that comes when all the rows set the scale, the held-out "
            "ones too. That is data leakage. The scale should come from the training rows alone, "
            "as it does when the scaler is inside the pipeline.",
            lambda features, y, alpha: _rmses(features, y, alpha, "all").mean(),
        ),
        Mistake(
            "scaled-again",
            "Your result is the one that comes when each held-out fold is scaled with its own "
            "mean and standard deviation, as by a scaler that is fitted again. It needs the "
            "scale of the training rows, on which the model was fitted.",
            lambda features, y, alpha: _rmses(features, y, alpha, "own").mean(),
        ),
        Mistake(
            "not-scaled",
            "Your result is the one that Ridge gives on features in their original units, "
            "where the penalty depends on those units. The question asks for standardised "
            "features.",
            lambda features, y, alpha: _rmses(features, y, alpha, "none").mean(),
        ),
        Mistake(
            "negative",
            "Your result has the right size, and is negative. scikit-learn's scores are errors "
            "with a minus sign, so that higher is always better. An RMSE is positive.",
            lambda *case: -_rmses(*case).mean(),
        ),
        Mistake(
            "r-squared",
            "Your result is the folds' mean R², or minus that. That is scikit-learn's score "
            "unless scoring= names another, and the question asks for the RMSE.",
            _r_squared,
            lambda *case: -_r_squared(*case),
        ),
        Mistake(
            "every-fold",
            "Your result has a score for each of the five folds. The question asks for their "
            "mean, as one positive number.",
            _rmses,
            lambda *case: -_rmses(*case),
        ),
        Mistake(
            "root-last",
            "Your result is the root of the mean of the folds' mean squared errors, which is a "
            "valid measure too. This question asks for the mean of the folds' RMSEs.",
            lambda *case: np.sqrt(np.mean(_rmses(*case) ** 2)),
        ),
        Mistake(
            "pooled",
            "Your result is one RMSE of all the held-out rows' errors, as in chapter 12. That is "
            "valid, but this question asks for the mean of the five folds' own RMSEs.",
            lambda *case: np.sqrt(np.mean(np.concatenate(_by_fold(*case)) ** 2)),
        ),
        Mistake(
            "dealt-folds",
            "Your result is the one that comes with row i in fold i % 5, as in chapter 12. "
            "That is valid, but cv=5 cuts the rows into five blocks of neighbouring rows.",
            lambda *case: _rmses(*case, folds=_dealt_folds).mean(),
        ),
        Mistake(
            "no-root",
            "Your result is the mean of the folds' mean squared errors, or minus that. Each "
            "fold's RMSE is the root of its mean squared error.",
            lambda *case: np.mean(_rmses(*case) ** 2),
            lambda *case: -np.mean(_rmses(*case) ** 2),
        ),
        Mistake(
            "alpha-unused",
            "Your result is the one for a penalty of 1, which is Ridge's default, whatever "
            "alpha is. The penalty should be alpha.",
            lambda features, y, alpha: _rmses(features, y, 1).mean(),
        ),
        Mistake(
            "alpha-times-rows",
            "Your result is the one for a penalty of alpha times the number of rows. Here alpha "
            "is already scikit-learn's alpha, and not our λ, so give it to Ridge unchanged.",
            lambda features, y, alpha: _rmses(features, y, alpha * len(y)).mean(),
        ),
    ],
)
