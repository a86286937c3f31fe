"""Chapter 12's functions for choosing between curves."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from course_utils.exercises.attempts import Case
from course_utils.exercises.cases import drawn
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array

Mask = NDArray[np.bool_]


def _misses(x: Array, y: Array, degree: int, fitted: Mask, scored: Mask) -> Array:
    return np.asarray(np.polyval(np.polyfit(x[fitted], y[fitted], degree), x[scored]) - y[scored])


def _by_fold(x: Array, y: Array, degree: int, k: int) -> list[Array]:
    folds = np.arange(len(y)) % k
    return [_misses(x, y, degree, folds != j, folds == j) for j in range(k)]


def _rmse(*misses: Array) -> float:
    return float(np.sqrt(np.mean(np.concatenate(misses) ** 2)))


def _fitted_on(rows: Callable[[Mask], Mask], *, score_hidden: bool) -> Callable[..., float]:
    """Make a k-fold that fits `rows(hidden)`, and scores the hidden rows or the others."""

    def k_fold(x: Array, y: Array, degree: int, k: int) -> float:
        hidden = [np.arange(len(y)) % k == j for j in range(k)]
        return _rmse(*(_misses(x, y, degree, rows(h), h == score_hidden) for h in hidden))

    return k_fold


def _table(rows: int, degree: int, k: int) -> Case:
    x = np.random.RandomState(rows).permutation(rows) / 2
    return {"x": x, "y": drawn(rows)["y"], "degree": degree, "k": k}


EXERCISES = [
    Function(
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
        cases=[_table(7, 1, 3), _table(14, 2, 4), _table(23, 3, 5)],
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
                _fitted_on(np.ones_like, score_hidden=True),
            ),
            Mistake(
                "scored-on-training",
                "You hide a fold, but then score the rows that you fitted. Score the hidden ones.",
                _fitted_on(np.logical_not, score_hidden=False),
            ),
            Mistake(
                "fitted-on-fold",
                "You fit one fold and score the rest. It should be the other way round.",
                _fitted_on(np.copy, score_hidden=False),
            ),
            Mistake(
                "fitted-on-hidden",
                "You fit the hidden fold, and then score those same rows, so none is unseen. Fit "
                "all the other rows: ~hidden picks them.",
                _fitted_on(np.copy, score_hidden=True),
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
    ),
    Function(
        "choose-the-degree",
        title="choose, and report",
        question="""
            Write `my_choice(training, validation, test)`. Each is a flat array of RMSEs on that set
            of rows, for degrees 1, 2, 3 and so on. Return two numbers: the degree that you choose,
            and the RMSE that you would tell people to expect from it on new rows. Assume that there
            are no near ties.
        """,
        hints=[
            "Each set has one job. Which one chooses, and which one reports?",
            "`np.argmin` gives the position of the smallest value, counting from 0.",
        ],
        solution="""
            def my_choice(training, validation, test):
                best = np.argmin(validation)
                return best + 1, test[best]
        """,
        cases=[
            {
                "training": np.array([5.0, 3, 2.5, 2]),
                "validation": np.array([6.0, 3.5, 4.5, 9]),
                "test": np.array([7.0, 4.2, 3.8, 8]),
            },
            {
                "training": np.array([9.0, 8, 4, 3.5, 3]),
                "validation": np.array([9.5, 8.5, 6, 5, 12]),
                "test": np.array([10.0, 5.5, 7, 6.5, 20]),
            },
        ],
        explanation="""
            The training RMSEs are not needed at all. Another degree may do better on the test rows,
            but if you switch to it, they have become validation rows, and you have no test left.
        """,
        praise="The validation rows choose, and the test rows only report.",
        mistakes=[
            Mistake(
                "chosen-on-test",
                "You choose on the test rows. The lowest of several scores is partly luck, and "
                "now no untouched rows are left to measure how much.",
                lambda a, b, c: (c.argmin() + 1, c.min()),
                lambda a, b, c: (c.argmin(), c.min()),
            ),
            Mistake(
                "chosen-on-training",
                "You choose on the training rows, where the highest degree always wins.",
                lambda a, b, c: (a.argmin() + 1, c[a.argmin()]),
                lambda a, b, c: (a.argmin() + 1, a.min()),
            ),
            Mistake(
                "reports-validation",
                "The degree is right, but you report the score that made it the winner, which "
                "tends to flatter it.",
                lambda a, b, c: (b.argmin() + 1, b.min()),
            ),
            Mistake(
                "reports-best-test",
                "The degree is right, but that RMSE is the lowest test score of any degree. "
                "Report the score of the one that you chose.",
                lambda a, b, c: (b.argmin() + 1, c.min()),
            ),
            Mistake(
                "position",
                "A position and a degree are mixed up. Position 0 holds degree 1.",
                lambda a, b, c: (b.argmin(), c[b.argmin()]),
                lambda a, b, c: (b.argmin() + 1, c[b.argmin() + 1]),
            ),
        ],
    ),
]
