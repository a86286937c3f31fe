"""Chapter 14's exercise "statsmodels-interval": get a prediction interval."""

from functools import partial

import numpy as np

from course_utils.content.chapter14.shared import LINES
from course_utils.content.data import students_t
from course_utils.content.working import Steps
from course_utils.exercises.cases import more_rows
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.exercises.results import Tolerance
from course_utils.maths.inputs import Array
from course_utils.maths.model import design_matrix

NEW = [{**case, "new": new} for case, new in zip(LINES, [3.0, -1.5, 9.0], strict=True)]


def _interval(
    x: Array,
    y: Array,
    new: float,
    *,
    with_noise: bool = True,
    ones: bool = True,
    share: float = 0.95,
) -> Array:
    """Work out the interval, with whichever part a keyword gets wrong."""
    if ones:
        X, row = design_matrix(x), np.array([1, new])
    else:
        X, row = x[:, None], np.array([new])
    theta = np.linalg.lstsq(X, y, rcond=None)[0]
    freedom = len(y) - len(row)
    widening = row @ np.linalg.solve(X.T @ X, row)
    if with_noise:
        widening += 1
    variance = np.sum((X @ theta - y) ** 2) / freedom * widening
    margin = students_t(share, freedom) * np.sqrt(variance)
    return np.array([row @ theta - margin, row @ theta + margin])


def _working(x: Array, y: Array, new: float) -> Steps:
    theta = np.polyfit(x, y, 1)[::-1]
    return {
        "the design matrix, which sm.OLS takes after y": design_matrix(x),
        "the parameters": theta,
        "the new row, with its 1": [[1, new]],
        "its prediction, in the middle": theta @ [1, new],
    }


EXERCISE = Function(
    "statsmodels-interval",
    title="get a prediction interval",
    question="""
        Write `my_interval(x, y, new)`. Fit a line with statsmodels, and return the low and high
        ends of the 95% prediction interval for **one** new example at `new`.

        `x` and `y` are 1-D arrays, with no column of ones, and `new` is one number.
    """,
    hints=[
        "`sm.OLS` takes the target first, and then the design matrix. The new row "
        "needs its 1 too. Write it as `[[1, new]]`, because `sm.add_constant` adds nothing to a "
        "single value.",
        'The frame has one row. `frame["mean"].iloc[0]` takes a number out of it. Which two '
        "columns are about one observation?",
    ],
    libraries=["statsmodels"],
    solution="""
        def my_interval(x, y, new):
            results = sm.OLS(y, sm.add_constant(x)).fit()
            frame = results.get_prediction([[1, new]]).summary_frame()
            return frame["obs_ci_lower"].iloc[0], frame["obs_ci_upper"].iloc[0]
    """,
    formula=_interval,
    cases=NEW,
    harder=more_rows(NEW),
    tolerance=Tolerance(relative=2e-6),  # The formula finds t by numerical integration.
    working=_working,
    praise="That is chapter 9's prediction interval.",
    explanation="""
        `obs` is one observation, so `obs_ci` is the prediction interval. `mean_ci` is the
        confidence interval for the mean. Both are called "ci", so look at the first word.
    """,
    mistakes=[
        Mistake(
            "no-constant",
            "Your interval belongs to a line through the origin, with no intercept. statsmodels "
            "fits an intercept only if the features have a column of ones, which sm.add_constant "
            "adds.",
            partial(_interval, ones=False),
            partial(_interval, ones=False, with_noise=False),
            lambda x, y, new: _interval(x, y, 1, ones=False),
        ),
        Mistake(
            "narrow",
            "Your result is the confidence interval for the mean of all such examples. One new "
            "example needs the wider prediction interval, which includes its own noise.",
            partial(_interval, with_noise=False),
        ),
        Mistake(
            "x-first",
            "Your result is the interval that would be right if x and y changed places. sm.OLS "
            "takes the target first, and then the design matrix.",
            lambda x, y, new: _interval(y, x, new),
        ),
        Mistake(
            "level",
            "Your result is the 5% interval. In statsmodels, alpha is the share that is left "
            "outside the interval.",
            partial(_interval, share=0.05),
        ),
        Mistake(
            "one-tail",
            "Your result is the 90% or the 97.5% interval. A 95% interval leaves 2.5% outside "
            "at each end, and alpha in statsmodels is the share outside at both ends together.",
            partial(_interval, share=0.9),
            partial(_interval, share=0.975),
        ),
    ],
)
