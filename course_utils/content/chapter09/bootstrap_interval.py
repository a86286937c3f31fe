"""The exercise "bootstrap-interval", which "percentile-interval" has replaced in chapter 9.

Earlier copies of the chapter still check it, and are marked by it, so its cases and its tolerance
must stay as they are.
"""

from collections.abc import Callable
from functools import partial

import numpy as np

from course_utils.exercises.attempts import Case
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.exercises.results import Tolerance
from course_utils.exercises.signs import Always
from course_utils.maths.inputs import Array


def _case(rows: int, new: float, seed: int) -> Case:
    random = np.random.RandomState(rows)
    x = random.uniform(1, 10, rows).round(1)
    return {"x": x, "y": (2 * x - 5 + random.normal(0, 2, rows)).round(1), "new": new, "seed": seed}


def _interval(
    x: Array,
    y: Array,
    new: float,
    seed: int,
    *,
    ends: tuple[float, float] = (2.5, 97.5),
    draws: int = 20_000,
    paired: bool = True,
    kept: Callable[[Array, Array, float], Array] = lambda a, b, new: a + b * new,
) -> Array:
    """Work out the interval, with whichever part of the method a keyword gets wrong.

    `kept(intercept, slope, new)` is the value that is kept from each resampled line.
    """
    rows, others = np.random.RandomState(seed).randint(len(y), size=(2, draws, len(y)))
    xs = x[rows]
    ys = y[rows] if paired else y[others]
    x_means, y_means = xs.mean(axis=1), ys.mean(axis=1)
    slopes = ((xs * ys).mean(axis=1) - x_means * y_means) / xs.var(axis=1)
    intercepts = y_means - slopes * x_means
    return np.percentile(kept(intercepts, slopes, new), ends)


EXERCISE = Function(
    "bootstrap-interval",
    title="write the bootstrap",
    reteach="percentile-interval",
    question="""
        Write `my_bootstrap(x, y, new, seed)`. Resample the rows 1,000 times, fit a line each
        time with `np.polyfit`, and keep its prediction at `new`. Return the low and high ends of
        the middle 95% of those predictions.

        `x` and `y` are flat arrays, `new` is one number, and `seed` starts your random draws.
        `np.random.RandomState(seed)` makes a generator, whose `randint(m, size=m)` picks m row
        numbers. `np.polyfit(x, y, 1)` is NumPy's own exact line, and gives the slope first.
    """,
    hints=[
        "Make the generator once, before the loop. On each pass draw one set of row numbers, "
        "and use it for both `x` and `y`.",
        "Leave 2.5% of the predictions beyond each end.",
    ],
    solution="""
        def my_bootstrap(x, y, new, seed):
            random = np.random.RandomState(seed)
            predictions = []
            for _ in range(1000):
                rows = random.randint(len(y), size=len(y))
                slope, intercept = np.polyfit(x[rows], y[rows], 1)
                predictions.append(intercept + slope * new)
            return np.percentile(predictions, [2.5, 97.5])
    """,
    # These seeds put the solution's ends where endless draws would, so that the tolerance has
    # only the learner's draws to allow for, and can still tell 95% from 90%.
    cases=[_case(28, 7.0, 90), _case(30, 4.0, 71), _case(33, 8.5, 134)],
    tolerance=Tolerance(of_width=0.08),
    praise="That is a 95% confidence interval for the line's height at new, with no formula.",
    explanation="""
        Another seed moves the ends a little, and the checker allows for that. The same loop
        gives a confidence interval for a slope, or for a mean.
    """,
    mistakes=[
        Mistake(
            "no-spread",
            "Your two ends are equal. Resamples that are drawn with replacement differ from one "
            "another, and so do their predictions.",
            Always(lambda ends: ends.shape == (2,) and np.isclose(*ends)),
        ),
        Mistake(
            "unpaired",
            "Your ends are near those of lines for which x and y are drawn separately. A "
            "resample takes whole rows: each x with its own y.",
            partial(_interval, paired=False),
        ),
        Mistake(
            "ninety",
            "Your ends are near those of the middle 90%. For 95%, the two ends together leave "
            "out 5%.",
            partial(_interval, ends=(5, 95)),
        ),
        Mistake(
            "shares",
            "Both of your ends are among the very lowest predictions. Percentiles go from 0 to "
            "100, so the 0.975th percentile is very near the bottom.",
            partial(_interval, ends=(0.025, 0.975), draws=1000),
        ),
        Mistake(
            "slopes",
            "Your ends are near those of the lines' slopes. The question asks about each line's "
            "prediction at new.",
            partial(_interval, kept=lambda a, b, new: b),
        ),
        Mistake(
            "swapped",
            "Your ends are near those of slope + intercept × new. np.polyfit gives the slope "
            "first, and least_squares gives the intercept first.",
            partial(_interval, kept=lambda a, b, new: b + a * new),
        ),
    ],
)
