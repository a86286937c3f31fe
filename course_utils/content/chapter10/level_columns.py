"""Chapter 10's exercise "level-columns": make dummy variables."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from course_utils.content.working import Steps
from course_utils.exercises.attempts import Case
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array


def _one_hot(labels: Any, levels: Sequence[str]) -> Array:
    return np.equal.outer(labels, levels).astype(float)


def _case(labels: str, levels: str) -> Case:
    return {"labels": np.array(labels.split()), "levels": levels.split()}


def _working(labels: Any, levels: Sequence[str]) -> Steps:
    columns = {f"the column for {level}": (labels == level).astype(int) for level in levels[1:]}
    return {"the reference level, which has no column": levels[0], **columns}


EXERCISE = Function(
    "level-columns",
    title="make dummy variables",
    question="""
        Write `level_columns(labels, levels)`. `labels` is a flat NumPy array of words, one for
        each example. `levels` is a list of the two or more possible words, with the reference
        level first.

        Return the dummy variables: an array of 0s and 1s, with a row for each example and a
        column for each level except the reference level, in the order of `levels`.
    """,
    hints=[
        "One comparison of `labels` with a level makes one column.",
        "Collect the columns in a list. `np.column_stack` puts them side by side.",
    ],
    solution="""
        def level_columns(labels, levels):
            columns = []
            for level in levels[1:]:
                columns.append(labels == level)
            return np.column_stack(columns).astype(float)
    """,
    cases=[
        _case("bus car bike car", "bike bus car"),
        _case("west north east east south north", "north south east west"),
        _case("yes no no yes yes", "no yes"),
    ],
    harder={
        "This is right on the first inputs, in which every level is among the labels. In the "
        "input below, one is not. θ still needs a column for each level except the "
        "reference level, even if that column is all 0.": [_case("car bike car", "bike bus car")]
    },
    explanation="""
        The columns come from `levels`, and not from the words that are in `labels`, so
        new examples get the same columns as the training set. Like the scaling, the list of
        levels is part of the model.
    """,
    working=_working,
    praise="Those are the dummy variables. A row of zeros means the reference level.",
    points=2,
    mistakes=[
        Mistake(
            "every-level",
            "Your result has a column for the reference level too, as in full one-hot encoding. "
            "Those columns add up to the column of ones, so many θs would give the same "
            "predictions. That is the dummy-variable trap.",
            _one_hot,
            lambda labels, levels: _one_hot(labels, sorted(levels)),
            lambda labels, levels: _one_hot(labels, sorted(set(labels))),
            lambda labels, levels: _one_hot(labels, [v for v in levels if v in labels]),
        ),
        Mistake(
            "numbered",
            "Your result is one column that numbers the levels, which is ordinal encoding. One θ "
            "would force them into that order, with equal gaps. Each level except the reference "
            "level needs its own column of 0s and 1s.",
            lambda labels, levels: _one_hot(labels, levels).argmax(axis=1),
            lambda labels, levels: _one_hot(labels, levels).argmax(axis=1) + 1,
            lambda labels, levels: _one_hot(labels, sorted(levels)).argmax(axis=1),
            lambda labels, levels: np.unique(labels, return_inverse=True)[1],
        ),
        Mistake(
            "wrong-baseline",
            "Your result has a column for each level except the last. That is valid, with "
            "the last level as the reference level. Here the reference level is the first.",
            lambda labels, levels: _one_hot(labels, levels[:-1]),
        ),
        Mistake(
            "sorted-levels",
            "Your columns follow the alphabetical order of the words, as those of pd.get_dummies "
            "do, and that can change the reference level. They should follow the order of "
            "levels.",
            lambda labels, levels: _one_hot(labels, sorted(levels)[1:]),
            lambda labels, levels: _one_hot(labels, sorted(set(labels))[1:]),
        ),
        Mistake(
            "inverted",
            "Your result has 1 where the right one has 0, and 0 where it has 1. A 1 marks an "
            "example that has that column's level.",
            lambda labels, levels: 1 - _one_hot(labels, levels[1:]),
        ),
        Mistake(
            "transposed",
            "Your result has a row for each level and a column for each example. It should have a "
            "row for each example, as a design matrix does.",
            lambda labels, levels: _one_hot(labels, levels[1:]).T,
        ),
    ],
)
