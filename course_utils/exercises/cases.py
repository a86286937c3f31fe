"""Inputs on which to try a learner's function. None of them appears in a chapter."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from course_utils.exercises.attempts import Case
from course_utils.maths.model import design_matrix

MORE_FEATURES = (
    "This is right on the first inputs that the checker tried, but not on one with another number "
    "of features. It must work for any number of rows and of features."
)
BROADCAST = (
    "Your result is the one that comes from comparing every prediction with every y. Each "
    "prediction belongs with its own y only, so there are m errors. In NumPy, shapes (m,) and "
    "(m, 1) broadcast to an m × m table, with no error."
)
MORE_ROWS = (
    "This is right on the first inputs that the checker tried, but not on one with more rows. "
    "It must work for any number of rows."
)
OTHER_DATA = "This is right on the first inputs that the checker tried, but not on all of them."


def tiny(theta: tuple[float, float] = (1, 2), **more: Any) -> Case:
    """Three examples, few enough to work through on paper."""
    y = np.array([2.0, 3, 7])
    return {"X": design_matrix([1, 2, 4]), "y": y, "theta": np.array(theta, float), **more}


def drawn(rows: int, features: int = 1, size: float = 1, **more: Any) -> Case:
    """Seeded random examples, with values of both signs and θ away from zero."""
    random = np.random.RandomState(100 * rows + features)
    return {
        "X": design_matrix(random.uniform(-2, 4, (rows, features)).round(1)),
        "y": size * random.uniform(-5, 9, rows).round(1),
        "theta": size * random.uniform(-3, 3, features + 1).round(2),
        **more,
    }


# 97 rows lets a function that uses the notebook's own y run, so that the habit can be named.
ORDINARY = [tiny(), drawn(5), drawn(8), drawn(97)]
HARDER = {
    MORE_FEATURES: [drawn(4, 2), drawn(3, 2), drawn(2, 3), drawn(30, 6)],
    OTHER_DATA: [tiny((0, 0)), drawn(2), drawn(1), drawn(6, size=1e5), drawn(1200)],
}


def more_rows(cases: Sequence[Case]) -> dict[str, list[Case]]:
    """Return a harder case with more rows than the franchise has: each of a case's 97, twice."""
    case = next(each for each in cases if any(np.shape(v)[:1] == (97,) for v in each.values()))
    rows = [name for name, value in case.items() if np.shape(value)[:1] == (97,)]
    return {MORE_ROWS: [case | {name: np.repeat(case[name], 2, axis=0) for name in rows}]}


def only(cases: list[Case], *names: str) -> list[Case]:
    """Keep some of each case's arguments."""
    return [{name: case[name] for name in names} for case in cases]
