"""Chapter 9's exercise "percentile-interval": write the bootstrap, for resamples that are given.

Books define a percentile in different ways, which choose among neighbouring values. In every case
here those neighbours are equal, so all the definitions give the same result.
"""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from course_utils.content.working import Steps
from course_utils.exercises.attempts import Case, Formula
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.exercises.signs import Always
from course_utils.maths.inputs import Array

METHODS = ("linear", "inverted_cdf", "nearest")  # Of np.percentile, for the signs of mistakes.


def _lines(xs: Array, ys: Array) -> tuple[Array, Array]:
    """Return the intercepts and the slopes of the lines fitted to each row of `xs` and `ys`."""
    x_means, y_means = xs.mean(axis=1), ys.mean(axis=1)
    slopes = ((xs * ys).mean(axis=1) - x_means * y_means) / xs.var(axis=1)
    return y_means - slopes * x_means, slopes


def _predictions(x: Array, y: Array, new: float, resamples: Any) -> Array:
    intercepts, slopes = _lines(x[resamples], y[resamples])
    return intercepts + slopes * new


def _case(rows: int, new: float, count: int) -> Case:
    """Draw a table and `count` resamples, of which the four nearest to each end are the same."""
    random = np.random.RandomState(rows)
    x = random.uniform(1, 10, rows).round(1)
    y = (2 * x - 5 + random.normal(0, 2, rows)).round(1)
    resamples = random.randint(rows, size=(count, rows))
    rising = np.argsort(_predictions(x, y, new, resamples))
    end = math.ceil(count / 40)
    for order in (rising, rising[::-1]):
        resamples[order[end - 2 : end + 2]] = resamples[order[end]]
    return {"x": x, "y": y, "new": new, "resamples": resamples}


# Its predictions are 7, 10, 6, 10 and 6.
BY_HAND: Case = {
    "x": np.array([1.0, 2, 3]),
    "y": np.array([1.0, 4, 5]),
    "new": 4.0,
    "resamples": np.array([[0, 2, 2], [0, 0, 1], [1, 1, 2], [1, 0, 1], [2, 1, 2]]),
}


def _middle(values: Array) -> Array:
    return np.percentile(values, [2.5, 97.5])


def _summary(summarise: Callable[[Array], Any]) -> Formula:
    """Make a formula that has the right predictions, and summarises them in another way."""
    return lambda x, y, new, resamples: summarise(_predictions(x, y, new, resamples))


def _percentiles(*pairs: tuple[float, float]) -> list[Formula]:
    """Make a formula for each pair of percentiles, by each usual method."""
    percentile: Callable[..., Any] = np.percentile
    return [_summary(partial(percentile, q=q, method=each)) for q in pairs for each in METHODS]


def _keeping(value: Callable[[Array, Array, float], Array]) -> Formula:
    """Make a formula that keeps `value(intercept, slope, new)` from each resample's line."""
    return lambda x, y, new, resamples: _middle(value(*_lines(x[resamples], y[resamples]), new))


def _fitted_to(columns: Callable[[Array, Array, Any], tuple[Array, Array]]) -> Formula:
    """Make a formula that fits its lines to `columns(x, y, resamples)`."""

    def ends(x: Array, y: Array, new: float, resamples: Any) -> Array:
        intercepts, slopes = _lines(*np.broadcast_arrays(*columns(x, y, resamples)))
        return _middle(intercepts + slopes * new)

    return ends


def _whole_table(x: Array, y: Array, new: float) -> float:
    return float(np.polyval(np.polyfit(x, y, 1), new))


def _normal(multiple: float, ddof: int, *, about_the_fit: bool) -> Formula:
    """Make a formula that goes `multiple` standard deviations each way."""

    def ends(x: Array, y: Array, new: float, resamples: Any) -> Array:
        predictions = _predictions(x, y, new, resamples)
        centre = _whole_table(x, y, new) if about_the_fit else predictions.mean()
        return centre + np.array([-multiple, multiple]) * predictions.std(ddof=ddof)

    return ends


def _basic(x: Array, y: Array, new: float, resamples: Any) -> Array:
    return 2 * _whole_table(x, y, new) - _middle(_predictions(x, y, new, resamples))[::-1]


def _working(x: Array, y: Array, new: float, resamples: Any) -> Steps:
    intercepts, slopes = _lines(x[resamples], y[resamples])
    return {
        "the x of the first resample": x[resamples[0]],
        "its y": y[resamples[0]],
        "its line's slope": slopes[0],
        "its line's intercept": intercepts[0],
        "every resample's prediction at new": intercepts + slopes * new,
    }


EXERCISE = Function(
    "percentile-interval",
    replaces=["bootstrap-interval"],
    title="write the bootstrap",
    background="""
        In the chapter, `picks` is an array of shape (1000, 97). Each of its rows has 97 row
        numbers, drawn with replacement. You do not need it here.
    """,
    question="""
        Write `my_interval(x, y, new, resamples)`. It returns a 95% confidence interval for the
        average profit of towns of size `new`.

        1. Fit a line to each resample.
        2. Keep that line's prediction at `new`.
        3. Return the low and high ends of the middle 95% of those predictions.

        This is called the bootstrap's *percentile interval*.

        `x` and `y` are flat arrays, and `new` is one number. Each row of `resamples` holds the
        row numbers of one resample, as in `picks` above, so your function draws nothing at
        random. There may be only five resamples, or thousands.
        `slope, intercept = np.polyfit(x, y, 1)` is NumPy's own least-squares line. Notice that
        it gives the slope first.
    """,
    hints=[
        "Loop with `for rows in resamples:`, and use the same `rows` for both `x` and `y`.",
        "Leave 2.5% of the predictions outside each end.",
    ],
    solution="""
        def my_interval(x, y, new, resamples):
            predictions = []
            for rows in resamples:
                slope, intercept = np.polyfit(x[rows], y[rows], 1)
                predictions.append(intercept + slope * new)
            return np.percentile(predictions, [2.5, 97.5])
    """,
    cases=[BY_HAND, _case(12, 7.0, 250), _case(15, 2.5, 400)],
    working=_working,
    praise="That is a 95% confidence interval for the line's height at new, with no formula.",
    explanation="""
        Another seed gives other resamples, and moves the ends a little. Books define a
        percentile in slightly different ways, and the checker accepts all the usual ones. The
        same loop gives a confidence interval for a slope, or for a mean.
    """,
    mistakes=[
        Mistake(
            "first-only",
            "Both of your ends equal the prediction from the first resample. The interval comes "
            "from the predictions of all the resamples together.",
            _summary(lambda predictions: predictions[[0, 0]]),
        ),
        Mistake(
            "last-only",
            "Both of your ends equal the prediction from the last resample. The interval comes "
            "from the predictions of all the resamples together.",
            _summary(lambda predictions: predictions[[-1, -1]]),
        ),
        Mistake(
            "whole-table",
            "Both of your ends equal the prediction from the original table. Each resample has its "
            "own line, fitted to the rows that it lists.",
            lambda x, y, new, resamples: np.full(2, _whole_table(x, y, new)),
        ),
        Mistake(
            "no-spread",
            "Your two ends are equal. The resamples give different predictions, and the low and "
            "high ends are two different percentiles of them.",
            Always(lambda ends: ends.shape == (2,) and np.isclose(*ends)),
        ),
        Mistake(
            "ninety",
            "Your ends hold the middle 90% of the predictions, with 5% beyond each end. For 95%, "
            "the two ends together leave out 5%.",
            *_percentiles((5, 95)),
        ),
        Mistake(
            "one-end",
            "Your ends hold 92.5% of the predictions, with 2.5% beyond one end and 5% beyond the "
            "other. The middle 95% leaves the same share beyond each end.",
            *_percentiles((2.5, 95), (5, 97.5)),
        ),
        Mistake(
            "too-narrow",
            "Your ends hold the middle 92.5% of the predictions. The question asks for the middle "
            "95%, so the two ends together leave out 5%.",
            *_percentiles((3.75, 96.25)),
        ),
        Mistake(
            "one-sided",
            "Your ends hold 95% of the predictions, but the other 5% are all on one side. The "
            "middle 95% leaves the same share beyond each end.",
            *_percentiles((0, 95), (5, 100)),
        ),
        Mistake(
            "middle-half",
            "Your ends are the 25th and 75th percentiles, which hold the middle half of the "
            "predictions. The question asks for the middle 95%.",
            *_percentiles((25, 75)),
        ),
        Mistake(
            "extremes",
            "Your ends are the lowest and the highest prediction, which hold 100% of them. The "
            "middle 95% leaves some beyond each end.",
            *_percentiles((0, 100)),
        ),
        Mistake(
            "shares",
            "Both of your ends are among the lowest 1% of the predictions. Percentiles go from 0 "
            "to 100, so the 0.975th percentile is very near the bottom.",
            *_percentiles((0.025, 0.975), (0.05, 0.95)),
        ),
        Mistake(
            "high-first",
            "Your two values are right, but the high end comes first. The low end should.",
            *_percentiles((97.5, 2.5)),
        ),
        Mistake(
            "every-estimate",
            "Your result holds the right prediction for every resample. The question asks for two "
            "numbers: the ends of the middle 95% of these.",
            _predictions,
            _summary(np.sort),
        ),
        Mistake(
            "normal",
            "Your ends are about two standard deviations of the predictions each way from a "
            "centre. That is the normal interval, which some books use. This question asks for "
            "percentiles of the predictions themselves.",
            *(
                _normal(multiple, ddof, about_the_fit=about_the_fit)
                for multiple in (2, 1.96)
                for ddof in (0, 1)
                for about_the_fit in (False, True)
            ),
        ),
        Mistake(
            "basic",
            "Your ends are the percentiles reflected about the original table's prediction. That "
            "is the basic bootstrap interval, which some books use. This question asks for the "
            "percentiles themselves.",
            _basic,
        ),
        Mistake(
            "slopes",
            "Your ends are those of the lines' slopes. The question asks about each line's "
            "prediction at new, which is its height there.",
            _keeping(lambda intercept, slope, new: slope),
        ),
        Mistake(
            "intercepts",
            "Your ends are those of the lines' intercepts, which are their predictions at 0. The "
            "question asks about their predictions at new.",
            _keeping(lambda intercept, slope, new: intercept),
        ),
        Mistake(
            "no-intercept",
            "Your ends are those of slope × new. A line's prediction includes its intercept too.",
            _keeping(lambda intercept, slope, new: slope * new),
        ),
        Mistake(
            "swapped",
            "Your ends are those of slope + intercept × new, in which the two parameters have "
            "changed places. np.polyfit gives the slope first, and least_squares gives the "
            "intercept first.",
            _keeping(lambda intercept, slope, new: slope + intercept * new),
        ),
        Mistake(
            "x-from-y",
            "Your ends are those of lines that predict x from y. Each line should predict y "
            "from x.",
            _fitted_to(lambda x, y, resamples: (y[resamples], x[resamples])),
        ),
        Mistake(
            "unpaired",
            "Your ends are those of lines for which only one of x and y is resampled, so the "
            "pairs are broken. A resample takes whole rows: each x with its own y.",
            _fitted_to(lambda x, y, resamples: (x[resamples], y)),
            _fitted_to(lambda x, y, resamples: (x, y[resamples])),
        ),
    ],
)
