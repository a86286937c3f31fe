"""The functions that the learner writes with scikit-learn and statsmodels in chapter 14."""

from functools import partial

import numpy as np
from numpy.typing import NDArray

from course_utils.content.data import students_t
from course_utils.exercises.cases import drawn
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.exact import least_squares
from course_utils.maths.inputs import Array
from course_utils.maths.model import design_matrix

Rows = NDArray[np.int_]

LINES = [{"x": c["X"][:, 1], "y": c["y"]} for c in map(drawn, [5, 8, 97])]
NEW = [{**case, "new": new} for case, new in zip(LINES, [3.0, -1.5, 9.0], strict=True)]
TABLES = [
    {"features": c["X"][:, 1:] * [1, 10, 100][:n], "y": c["y"], "alpha": alpha}
    for rows, n, alpha in [(10, 1, 2.0), (13, 2, 0.5), (97, 3, 30.0)]
    for c in [drawn(rows, n)]
]


def _theta(x: Array, y: Array) -> Array:
    return least_squares(design_matrix(x), y)


def _ridge_misses(features: Array, y: Array, alpha: float, seen: Rows, scale: str) -> Array:
    """Fit on the rows `seen`, scaled by the "training" rows, "all" or "none". Miss on every row."""
    stds = {"training": features[seen].std(0), "all": features.std(0), "none": 1}
    z = (features - features[seen].mean(0)) / stds[scale]
    slopes = np.linalg.solve(z[seen].T @ z[seen] + alpha * np.eye(z.shape[1]), z[seen].T @ y[seen])
    return np.asarray(y[seen].mean() + z @ slopes - y)


def _folds(y: Array) -> list[Rows]:
    return np.array_split(np.arange(len(y)), 5)


def _rmses(features: Array, y: Array, alpha: float, scale: str = "training") -> Array:
    """Return the RMSE on each of five folds, taken in order."""
    misses = [
        _ridge_misses(features, y, alpha, np.delete(np.arange(len(y)), fold), scale)[fold]
        for fold in _folds(y)
    ]
    return np.sqrt([np.mean(each**2) for each in misses])


def _r_squared(features: Array, y: Array, alpha: float) -> float:
    return float(np.mean(1 - _rmses(features, y, alpha) ** 2 / [y[f].var() for f in _folds(y)]))


def _interval(
    x: Array, y: Array, new: float, *, luck: int = 1, ones: bool = True, share: float = 0.95
) -> Array:
    """Work out the interval, with whichever part a keyword gets wrong."""
    X, row = (design_matrix(x), np.array([1, new])) if ones else (x[:, None], np.array([new]))
    theta, freedom = np.linalg.lstsq(X, y, rcond=None)[0], len(y) - len(row)
    variance = np.sum((X @ theta - y) ** 2) / freedom * (luck + row @ np.linalg.solve(X.T @ X, row))
    return np.asarray(
        row @ theta + np.array([-1, 1]) * students_t(share, freedom) * np.sqrt(variance)
    )


EXERCISES = [
    Function(
        "sklearn-theta",
        title="get θ from scikit-learn",
        question="""
            Write `my_theta(x, y)`, which fits a `LinearRegression` and returns two numbers: θ₀ and
            then θ₁. `x` and `y` are flat NumPy arrays.
        """,
        hints=[
            "scikit-learn wants a row for each example and a column for each feature. "
            "`x.reshape(-1, 1)` has one column, and as many rows as it takes.",
            "`coef_` is an array, even when it holds only one slope.",
        ],
        solution="""
            def my_theta(x, y):
                model = LinearRegression().fit(x.reshape(-1, 1), y)
                return model.intercept_, model.coef_[0]
        """,
        formula=_theta,
        cases=LINES,
        praise="That is θ, in the order that this course writes it.",
        explanation="""
            A flat array could be many examples of one feature, or one example of many.
            scikit-learn will not guess, so you say which with the shape.
        """,
        mistakes=[
            Mistake(
                "flat-x",
                "scikit-learn was given a flat x. That is quick to mend. It wants a "
                "table, with a row for each example, even for one feature. Reshape x from (m,) to "
                "(m, 1), and leave y flat.",
                r"Expected (a )?2(D|-dimensional)",
            ),
            Mistake(
                "one-row",
                "Your table has one row, so it reads as a single example with many features. "
                "It needs a row for each example, and one column.",
                r"inconsistent numbers of samples: \[1,",
            ),
            Mistake(
                "slope-in-array",
                "coef_ is an array with a slope for each feature. Take the one slope out of it "
                "before you put it beside the intercept.",
                lambda x, y: [_theta(x, y)[0], _theta(x, y)[1:]],
                "an array element with a sequence",
            ),
            Mistake(
                "ones",
                "Your result has a stray 0, which is the slope of a column of ones. scikit-learn "
                "adds the intercept itself, and keeps it in intercept_. Give it only the feature.",
                lambda x, y: _theta(x, y) * [0, 1],
                lambda x, y: np.insert(_theta(x, y), 1, 0),
                lambda x, y: _theta(x, y) * [1, 0],
            ),
            Mistake(
                "slope-only",
                "That is the slope alone. The intercept is kept apart, in intercept_.",
                lambda x, y: _theta(x, y)[1],
            ),
            Mistake(
                "swapped",
                "Both numbers are right. Put the intercept first.",
                lambda x, y: _theta(x, y)[::-1],
            ),
            Mistake(
                "x-on-y",
                "That line estimates x from y. scikit-learn's fit takes the inputs first.",
                lambda x, y: _theta(y, x),
            ),
        ],
    ),
    Function(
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
        solution="""
            def my_unseen_error(features, y, alpha):
                model = make_pipeline(StandardScaler(), Ridge(alpha=alpha))
                scoring = "neg_root_mean_squared_error"
                return -cross_val_score(model, features, y, cv=5, scoring=scoring).mean()
        """,
        formula=lambda features, y, alpha: _rmses(features, y, alpha).mean(),
        cases=TABLES,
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
    ),
    Function(
        "statsmodels-interval",
        title="get the range from statsmodels",
        question="""
            Write `my_interval(x, y, new)`. Fit a line with statsmodels, and return the low and high
            ends of the 95% range for **one** new case at `new`.

            `x` and `y` are flat arrays, with no column of ones, and `new` is one number.
        """,
        hints=[
            "The fit needs a column of ones, and so does the new row: `[[1, new]]`.",
            'The frame has one row. `frame["mean"].iloc[0]` takes a number out of it. Which two '
            "columns are about one observation?",
        ],
        solution="""
            def my_interval(x, y, new):
                results = sm.OLS(y, sm.add_constant(x)).fit()
                frame = results.get_prediction([[1, new]]).summary_frame()
                return frame["obs_ci_lower"].iloc[0], frame["obs_ci_upper"].iloc[0]
        """,
        formula=_interval,
        cases=NEW,
        praise="That is chapter 9's prediction interval, with t and s worked out for you.",
        explanation="""
            `obs` is one observation, so `obs_ci` is the wide band. `mean_ci` is the narrow band,
            for the average. Both are called "ci", so go by the first word.
        """,
        mistakes=[
            Mistake(
                "no-constant",
                "Your line has no intercept, so it is forced through zero. statsmodels does not "
                "add the column of ones unless you ask, with sm.add_constant.",
                partial(_interval, ones=False),
                partial(_interval, ones=False, luck=0),
                lambda x, y, new: _interval(x, y, 1, ones=False),
                r"shapes \(1,2\) and \(1,\) not aligned",
            ),
            Mistake(
                "narrow",
                "That is the narrow band, for the average of all such cases. One new case needs "
                "the wide band, which includes its own luck.",
                partial(_interval, luck=0),
            ),
            Mistake(
                "new-row",
                "The new row needs a 1 in front, like every row of the fit. Write it in yourself: "
                "sm.add_constant takes a lone value for a constant, and adds nothing.",
                r"shapes \(1,1\) and \(2,\) not aligned",
            ),
            Mistake(
                "x-first",
                "x and y have changed places. sm.OLS takes the output first, and then the inputs.",
                lambda x, y, new: _interval(y, x, new),
                r"shapes \(1,2\) and \(1,2\) not aligned",
            ),
            Mistake(
                "level",
                "That range holds 5%, not 95%. In statsmodels alpha is the share left outside.",
                partial(_interval, share=0.05),
            ),
        ],
    ),
]
