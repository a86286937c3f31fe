"""Chapter 14's exercise "pipeline-error": cross-validate a pipeline."""

import numpy as np
from numpy.typing import NDArray

from course_utils.exercises.attempts import Case
from course_utils.exercises.cases import drawn
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array

Rows = NDArray[np.int_]


def _case(rows: int, features: int, alpha: float) -> Case:
    """Draw a table in which each feature is ten times the size of the one before."""
    case = drawn(rows, features)
    sizes = 10 ** np.arange(features)
    return {"features": case["X"][:, 1:] * sizes, "y": case["y"], "alpha": alpha}


def _ridge_residuals(features: Array, y: Array, alpha: float, seen: Rows, scale: str) -> Array:
    """Fit on the rows `seen`, and return the residual of every row.

    `scale` says which rows give the standard deviations: "training", "all" or "none".
    """
    stds = {"training": features[seen].std(axis=0), "all": features.std(axis=0), "none": 1}
    z = (features - features[seen].mean(axis=0)) / stds[scale]
    slopes = np.linalg.solve(z[seen].T @ z[seen] + alpha * np.eye(z.shape[1]), z[seen].T @ y[seen])
    return np.asarray(y[seen].mean() + z @ slopes - y)


def _folds(y: Array) -> list[Rows]:
    return np.array_split(np.arange(len(y)), 5)


def _rmses(features: Array, y: Array, alpha: float, scale: str = "training") -> Array:
    """Return the RMSE on each of five folds, taken in order."""
    errors = []
    for fold in _folds(y):
        others = np.delete(np.arange(len(y)), fold)
        residuals = _ridge_residuals(features, y, alpha, others, scale)[fold]
        errors.append(np.sqrt(np.mean(residuals**2)))
    return np.array(errors)


def _r_squared(features: Array, y: Array, alpha: float) -> float:
    """Return the mean of the five folds' R²."""
    variances = [y[fold].var() for fold in _folds(y)]
    return float(np.mean(1 - _rmses(features, y, alpha) ** 2 / variances))


EXERCISE = Function(
    "pipeline-error",
    title="cross-validate a pipeline",
    question="""
        Write `my_unseen_error(features, y, alpha)`. Standardise the features and fit
        `Ridge(alpha=alpha)`, learning both from each fold's training rows alone. Return the
        mean RMSE of five folds (`cv=5`), as one positive number.

        `features` is already a table, with any number of columns.
    """,
    hints=[
        "A pipeline is a model, so it can go wherever a model goes.",
        "Give `cross_val_score` the raw features, and a `scoring`. Mind the sign.",
    ],
    libraries=["scikit-learn"],
    solution="""
        def my_unseen_error(features, y, alpha):
            model = make_pipeline(StandardScaler(), Ridge(alpha=alpha))
            scoring = "neg_root_mean_squared_error"
            return -cross_val_score(model, features, y, cv=5, scoring=scoring).mean()
    """,
    formula=lambda features, y, alpha: _rmses(features, y, alpha).mean(),
    cases=[_case(10, 1, alpha=2.0), _case(13, 2, alpha=0.5), _case(97, 3, alpha=30.0)],
    praise="Each fold is scaled and fitted with no sight of the rows that judge it.",
    explanation="""
        `cross_val_score` fits a fresh copy of the whole pipeline five times. Anything that is
        learnt from the data belongs inside the pipeline.
    """,
    mistakes=[
        Mistake(
            "scaled-first",
            "You scaled all the rows before the folds were cut, so the hidden rows helped to "
            "set the scale. Put the scaler inside the pipeline.",
            lambda features, y, alpha: _rmses(features, y, alpha, "all").mean(),
        ),
        Mistake(
            "not-scaled",
            "Ridge is getting the raw features, so its penalty depends on their units. "
            "Put a scaler before it, in a pipeline.",
            lambda features, y, alpha: _rmses(features, y, alpha, "none").mean(),
        ),
        Mistake(
            "negative",
            "The size is right. scikit-learn negates an error so that higher is always "
            "better. Change the sign back.",
            lambda *case: -_rmses(*case).mean(),
        ),
        Mistake(
            "r-squared",
            "That comes from R², which is the score unless you name another with scoring=.",
            _r_squared,
            lambda *case: -_r_squared(*case),
        ),
        Mistake(
            "every-fold",
            "Those are the five folds' scores. Return their mean, as a positive number.",
            _rmses,
            lambda *case: -_rmses(*case),
        ),
        Mistake(
            "root-last",
            "That is the root of the folds' mean squared error, which is a fair measure too. "
            "Here, take each fold's RMSE first, and then their mean.",
            lambda *case: np.sqrt(np.mean(_rmses(*case) ** 2)),
        ),
        Mistake(
            "alpha-unused",
            "Your Ridge has its default penalty of 1. Pass alpha on to it.",
            lambda features, y, alpha: _rmses(features, y, 1).mean(),
        ),
    ],
)
