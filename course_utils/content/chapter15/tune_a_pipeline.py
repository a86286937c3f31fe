"""Chapter 15's exercise "tune-a-pipeline": a grid search with no leak."""

from functools import partial
from typing import Any

import numpy as np

from course_utils.content.working import Steps
from course_utils.exercises.attempts import Case
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array


def _fold_rmses(
    features: Array,
    y: Array,
    alpha: float,
    *,
    fill: str = "training",
    scale: str = "training",
    shuffle: bool = True,
) -> Array:
    """Return ridge's RMSE on each of five folds, cut as scikit-learn's KFold cuts them.

    `fill` and `scale` say which rows give the medians and the scale: "training" or "all". With
    `fill="mean"` the training means fill the gaps, and with `scale="none"` nothing is scaled.
    """
    rows = np.random.RandomState(0).permutation(len(y)) if shuffle else np.arange(len(y))
    rmses = []
    for fold in np.array_split(rows, 5):
        train = np.setdiff1d(rows, fold)
        middle = np.nanmean if fill == "mean" else np.nanmedian
        values = middle(features if fill == "all" else features[train], axis=0)
        filled = np.where(np.isnan(features), values, features)
        std = {"training": filled[train].std(axis=0), "all": filled.std(axis=0), "none": 1}[scale]
        z = (filled - filled[train].mean(axis=0)) / std
        penalised = z[train].T @ z[train] + alpha * np.eye(z.shape[1])
        slopes = np.linalg.solve(penalised, z[train].T @ y[train])
        rmses.append(np.sqrt(np.mean((y[fold] - y[train].mean() - z[fold] @ slopes) ** 2)))
    return np.array(rmses)


def _scores(features: Array, y: Array, alphas: Array, **how: Any) -> Array:
    return np.array([_fold_rmses(features, y, alpha, **how).mean() for alpha in alphas])


def _tuned(features: Array, y: Array, alphas: Array, **how: Any) -> tuple[float, float]:
    scores = _scores(features, y, alphas, **how)
    return alphas[scores.argmin()], scores.min()


def _negative(features: Array, y: Array, alphas: Array) -> tuple[float, float]:
    alpha, rmse = _tuned(features, y, alphas)
    return alpha, -rmse


def _worst(features: Array, y: Array, alphas: Array) -> tuple[float, float]:
    scores = _scores(features, y, alphas)
    return alphas[scores.argmax()], scores.max()


def _by_r_squared(features: Array, y: Array, alphas: Array, sign: int) -> tuple[float, float]:
    folds = np.array_split(np.random.RandomState(0).permutation(len(y)), 5)
    variances = np.array([y[fold].var() for fold in folds])
    scores = [np.mean(1 - _fold_rmses(features, y, alpha) ** 2 / variances) for alpha in alphas]
    return alphas[np.argmax(scores)], sign * max(scores)


def _case(rows: int, columns: int, alphas: list[float]) -> Case:
    """Draw a table with some gaps, in which each feature is ten times the size of the last."""
    random = np.random.RandomState(rows)
    features = random.exponential(2, (rows, columns))
    y = (features.sum(axis=1) + 2 * random.randn(rows)).round(1)
    features = (features * 10 ** np.arange(columns)).round(1)
    features.flat[3::7] = np.nan
    return {"features": features, "y": y, "alphas": np.array(alphas)}


def _working(features: Array, y: Array, alphas: Array) -> Steps:
    return {
        "the RMSE of each fold, for the first alpha": _fold_rmses(features, y, alphas[0]),
        "the mean RMSE of the five folds, for each alpha": _scores(features, y, alphas),
    }


EXERCISE = Function(
    "tune-a-pipeline",
    title="tune a pipeline",
    question="""
        Write `my_tuned(features, y, alphas)`. `features` is a 2-D array of numbers, with some
        gaps. The model fills each gap with its column's median, standardises, and fits `Ridge`.
        Try each of `alphas`, with the folds `KFold(5, shuffle=True, random_state=0)` and no leak.

        Return two numbers: the best `alpha`, and its mean RMSE over the folds.
    """,
    hints=[
        "Every column is numeric, so one `make_pipeline` of three steps is enough.",
        "`make_pipeline` names each step after its class, in lower case. So the grid's key is "
        '`"ridge__alpha"`. Check the `scoring`, and its sign.',
    ],
    libraries=["scikit-learn"],
    solution="""
        def my_tuned(features, y, alphas):
            steps = make_pipeline(SimpleImputer(strategy="median"), StandardScaler(), Ridge())
            tuner = GridSearchCV(
                steps,
                {"ridge__alpha": alphas},
                cv=KFold(5, shuffle=True, random_state=0),
                scoring="neg_root_mean_squared_error",
            )
            tuner.fit(features, y)
            return tuner.best_params_["ridge__alpha"], -tuner.best_score_
    """,
    formula=_tuned,
    cases=[_case(15, 2, [0.1, 3, 100]), _case(28, 3, [200, 0.05, 5])],
    working=_working,
    points=2,
    praise="That is the best alpha, and its validation RMSE with no leak.",
    explanation="""
        The medians and the scale are learned inside the pipeline, so each fold gets its own. The
        RMSE is the lowest of several, so it is a little optimistic, and it is not a test error.
    """,
    mistakes=[
        Mistake(
            "prepared-first",
            "Your result is the one that comes when all the rows give the medians, the held-out "
            "ones too. That is a leak. Each fold should be filled and scaled from its training "
            "rows alone, as it is when those steps are inside the pipeline.",
            partial(_tuned, fill="all"),
            partial(_tuned, fill="all", scale="all"),
        ),
        Mistake(
            "mean-filled",
            "Your result is the one for gaps that are filled with the mean, which is "
            "SimpleImputer's default. That is valid, but this question asks for the median.",
            partial(_tuned, fill="mean"),
        ),
        Mistake(
            "not-scaled",
            "Your result is the one for features in their original units, where the penalty "
            "depends on those units. The question asks for standardised features.",
            partial(_tuned, scale="none"),
        ),
        Mistake(
            "not-shuffled",
            "Your result is the one for five blocks of neighbouring rows, which cv=5 gives. The "
            "question asks for shuffled folds.",
            partial(_tuned, shuffle=False),
        ),
        Mistake(
            "negative",
            "Your alpha is right, and your RMSE is negative. scikit-learn's scores are errors "
            "with a minus sign, so that higher is better. An RMSE is positive.",
            _negative,
        ),
        Mistake(
            "worst",
            "Your result is the alpha with the highest RMSE. The best has the lowest RMSE, which "
            "is the highest of scikit-learn's negative scores.",
            _worst,
        ),
        Mistake(
            "r-squared",
            "Your second number is the folds' mean R², or minus that. That is scikit-learn's "
            "score unless scoring= names another, and the question asks for the RMSE.",
            partial(_by_r_squared, sign=1),
            partial(_by_r_squared, sign=-1),
        ),
    ],
)
