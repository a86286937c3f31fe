"""Chapter 12's exercise "k-fold": write k-fold."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from course_utils.exercises.attempts import Case
from course_utils.exercises.cases import drawn
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array

Mask = NDArray[np.bool_]


def _residuals(x: Array, y: Array, degree: int, fitted: Mask, scored: Mask) -> Array:
    return np.asarray(np.polyval(np.polyfit(x[fitted], y[fitted], degree), x[scored]) - y[scored])


def _by_fold(x: Array, y: Array, degree: int, k: int) -> list[Array]:
    folds = np.arange(len(y)) % k
    return [_residuals(x, y, degree, folds != j, folds == j) for j in range(k)]


def _rmse(*residuals: Array) -> float:
    return float(np.sqrt(np.mean(np.concatenate(residuals) ** 2)))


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


EXERCISE = Function(
    "k-fold",
    title="write k-fold",
    question="""
        Write `my_k_fold(x, y, degree, k)`, for flat arrays `x` and `y`. Row i belongs to fold
        `i % k`. Hide each fold in turn, fit the other rows with `np.polyfit`, and keep the
        residuals of the hidden rows. Return one number: the RMSE of all m residuals.
    """,
    hints=[
        "`hidden = np.arange(len(y)) % k == fold` marks one fold, and `~hidden` the rest.",
        "Start with `residuals = np.zeros(len(y))`, and fill in `residuals[hidden]` on each "
        "pass. Take the RMSE once, after the loop.",
    ],
    solution="""
        def my_k_fold(x, y, degree, k):
            residuals = np.zeros(len(y))
            for fold in range(k):
                hidden = np.arange(len(y)) % k == fold
                coefficients = np.polyfit(x[~hidden], y[~hidden], degree)
                residuals[hidden] = np.polyval(coefficients, x[hidden]) - y[hidden]
            return np.sqrt(np.mean(residuals**2))
    """,
    cases=[_case(7, 1, 3), _case(14, 2, 4), _case(23, 3, 5)],
    explanation="""
        Every row is estimated once, by a curve that never saw it. With k = m, each fold is one
        row, and this is chapter 8's leave-one-out.
    """,
    praise="That scores a degree on unseen rows, at the price of only k fits.",
    points=2,
    mistakes=[
        Mistake(
            "nothing-hidden",
            "That is the training RMSE. Each fit must leave out the fold that it is scored on.",
            _with_rows(fitted="all", scored="fold"),
        ),
        Mistake(
            "scored-on-training",
            "You hide a fold, but then score the rows that you fitted. Score the hidden ones.",
            _with_rows(fitted="others", scored="others"),
        ),
        Mistake(
            "fitted-on-fold",
            "You fit one fold and score the rest. It should be the other way round.",
            _with_rows(fitted="fold", scored="others"),
        ),
        Mistake(
            "fitted-on-hidden",
            "You fit the hidden fold, and then score those same rows, so none is unseen. Fit "
            "all the other rows: ~hidden picks them.",
            _with_rows(fitted="fold", scored="fold"),
        ),
        Mistake(
            "one-fold",
            "That is the RMSE of just one fold. Is return inside the loop, or does each pass "
            "replace the residuals of the last?",
            lambda *case: _rmse(_by_fold(*case)[0]),
            lambda *case: _rmse(_by_fold(*case)[-1]),
        ),
        Mistake(
            "mean-of-folds",
            "You average the folds' own scores. Some libraries do, but here we want one RMSE "
            "over all m residuals, so that every row counts equally.",
            lambda *case: np.mean([_rmse(fold) for fold in _by_fold(*case)]),
            lambda *case: np.mean([_rmse(fold) ** 2 for fold in _by_fold(*case)]) ** 0.5,
        ),
        Mistake(
            "no-root",
            "That is the mean squared error. Take its root.",
            lambda *case: _rmse(*_by_fold(*case)) ** 2,
        ),
    ],
)
