"""Chapter 12's exercise "k-fold": write k-fold cross-validation."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from course_utils.content.working import Steps
from course_utils.exercises.attempts import Case, Formula
from course_utils.exercises.cases import drawn
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array

Mask = NDArray[np.bool_]


def _residuals(x: Array, y: Array, degree: int, fitted: Mask, scored: Mask) -> Array:
    return np.asarray(y[scored] - np.polyval(np.polyfit(x[fitted], y[fitted], degree), x[scored]))


def _by_fold(x: Array, y: Array, degree: int, k: int) -> list[Array]:
    folds = np.arange(len(y)) % k
    return [_residuals(x, y, degree, folds != j, folds == j) for j in range(k)]


def _by_block(x: Array, y: Array, degree: int, k: int) -> list[Array]:
    blocks = np.sort(np.arange(len(y)) % k)  # As scikit-learn's KFold cuts them.
    return [_residuals(x, y, degree, blocks != j, blocks == j) for j in range(k)]


def _rmse(*residuals: Array) -> float:
    return float(np.sqrt(np.mean(np.concatenate(residuals) ** 2)))


def _from_folds(kept: slice) -> list[Formula]:
    """Make two k-folds that use only some folds: one drops the other rows, and one counts 0s."""

    def dropped(x: Array, y: Array, degree: int, k: int) -> float:
        return _rmse(*_by_fold(x, y, degree, k)[kept])

    def as_zeros(x: Array, y: Array, degree: int, k: int) -> float:
        residuals = np.concatenate(_by_fold(x, y, degree, k)[kept])
        return float(np.sqrt(np.sum(residuals**2) / len(y)))

    return [dropped, as_zeros]


def _with_rows(*, fitted: str, scored: str) -> Callable[..., float]:
    """Make a k-fold that fits and scores the named rows: the "fold", the "others" or "all"."""

    def k_fold(x: Array, y: Array, degree: int, k: int) -> float:
        residuals = []
        for j in range(k):
            fold = np.arange(len(y)) % k == j
            rows = {"fold": fold, "others": ~fold, "all": np.full(len(y), True)}
            residuals.append(_residuals(x, y, degree, rows[fitted], rows[scored]))
        return _rmse(*residuals)

    return k_fold


def _case(rows: int, degree: int, k: int) -> Case:
    x = np.random.RandomState(rows).permutation(rows) / 2
    return {"x": x, "y": drawn(rows)["y"], "degree": degree, "k": k}


def _working(x: Array, y: Array, degree: int, k: int) -> Steps:
    fold, by_fold = np.arange(len(y)) % k == 0, _by_fold(x, y, degree, k)
    steps: Steps = {
        "the rows of fold 0": np.flatnonzero(fold),
        "the coefficients from all the other rows": np.polyfit(x[~fold], y[~fold], degree),
    }
    steps |= {f"the residuals, y − ŷ, of fold {j}": each for j, each in enumerate(by_fold)}
    return steps | {f"the mean of all {len(y)} squares": np.mean(np.concatenate(by_fold) ** 2)}


EXERCISE = Function(
    "k-fold",
    title="write k-fold cross-validation",
    question="""
        Write `my_k_fold(x, y, degree, k)`, for flat arrays `x` and `y`. Row i belongs to fold
        `i % k`. Hold out each fold in turn, fit the other rows with `np.polyfit`, and keep the
        residuals of the held-out rows. Return one number: the RMSE of all m residuals.
    """,
    hints=[
        "`held_out = np.arange(len(y)) % k == fold` marks one fold, and `~held_out` the rest.",
        "Start with `residuals = np.zeros(len(y))`, and fill in `residuals[held_out]` for each "
        "fold. Take the RMSE once, after the loop.",
    ],
    solution="""
        def my_k_fold(x, y, degree, k):
            residuals = np.zeros(len(y))
            for fold in range(k):
                held_out = np.arange(len(y)) % k == fold
                coefficients = np.polyfit(x[~held_out], y[~held_out], degree)
                predictions = np.polyval(coefficients, x[held_out])
                residuals[held_out] = y[held_out] - predictions
            return np.sqrt(np.mean(residuals**2))
    """,
    cases=[_case(7, 1, 3), _case(14, 2, 4), _case(23, 3, 5)],
    harder={
        "Your function is right on the first inputs, and not on the one below. k can be as "
        "large as the number of rows, and then each fold is a single row.": [
            _case(6, 1, 6) | {"x": np.array([2.0, 5, 1, 4, 7, 3])}
        ]
    },
    explanation="""
        Every row is predicted once, by a curve that was not fitted to it. With k = m, each fold is
        one row, and this is chapter 8's leave-one-out cross-validation.
    """,
    working=_working,
    praise="That is the k-fold validation error: it scores a degree on held-out rows.",
    points=2,
    mistakes=[
        Mistake(
            "nothing-hidden",
            "Your result is the training RMSE of one fit to all the rows. Each fold's "
            "residuals should come from a fit that leaves that fold out.",
            _with_rows(fitted="all", scored="fold"),
        ),
        Mistake(
            "scored-on-training",
            "Your result is the RMSE of the k fits on their own training rows. Each fit should "
            "be scored on the fold that it left out.",
            _with_rows(fitted="others", scored="others"),
        ),
        Mistake(
            "fitted-on-fold",
            "Your result is the one that comes from fitting one fold and scoring the other "
            "rows. In k-fold, the other rows are fitted, and the fold is scored.",
            _with_rows(fitted="fold", scored="others"),
        ),
        Mistake(
            "fitted-on-hidden",
            "Your result is the one that comes from fitting each fold and scoring that same "
            "fold. Each fold should be scored by a fit to all the other rows.",
            _with_rows(fitted="fold", scored="fold"),
        ),
        Mistake(
            "one-fold",
            "Your result is the one that the residuals of the first fold alone give. The RMSE "
            "needs those of all k folds.",
            *_from_folds(slice(1)),
        ),
        Mistake(
            "last-fold",
            "Your result is the one that the residuals of the last fold alone give. The RMSE "
            "needs those of all k folds, so each fold's residuals have to be kept until the "
            "end.",
            *_from_folds(slice(-1, None)),
        ),
        Mistake(
            "fold-missing",
            "Your result is the one that k − 1 of the folds give, without the first or the "
            "last. The folds are numbered from 0 to k − 1, and each is held out once.",
            *_from_folds(slice(1, None)),
            *_from_folds(slice(-1)),
        ),
        Mistake(
            "mean-of-folds",
            "Your result is an average of the folds' own scores, in which each fold has the "
            "same weight. That is valid, and usual with scikit-learn. This question asks for "
            "one RMSE of all m residuals, in which each row has the same weight.",
            lambda *case: np.mean([_rmse(fold) for fold in _by_fold(*case)]),
            lambda *case: np.mean([_rmse(fold) ** 2 for fold in _by_fold(*case)]) ** 0.5,
        ),
        Mistake(
            "blocks",
            "Your result is the one that folds in blocks of neighbouring rows give, as in "
            "scikit-learn's KFold. That is valid, but this question puts row i in fold i % k.",
            lambda *case: _rmse(*_by_block(*case)),
        ),
        Mistake(
            "mean-of-blocks",
            "Your result is the mean of the RMSEs of k blocks of neighbouring rows, as is "
            "usual with scikit-learn. That is valid, but this question puts row i in fold i % "
            "k, and asks for one RMSE of all m residuals.",
            lambda *case: np.mean([_rmse(block) for block in _by_block(*case)]),
        ),
        Mistake(
            "no-root",
            "Your result is the mean squared error. The RMSE is its square root.",
            lambda *case: _rmse(*_by_fold(*case)) ** 2,
        ),
        Mistake(
            "mean-size",
            "Your result is the mean absolute error. The RMSE is the root of the mean of the "
            "squared residuals, with the root taken last.",
            lambda *case: np.mean(abs(np.concatenate(_by_fold(*case)))),
        ),
    ],
)
