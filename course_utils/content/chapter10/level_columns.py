"""Chapter 10's exercise "level-columns": turn words into columns."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from course_utils.exercises.attempts import Case
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array


def _one_hot(labels: Any, levels: Sequence[str]) -> Array:
    return np.equal.outer(labels, levels).astype(float)


def _case(labels: str, levels: str) -> Case:
    return {"labels": np.array(labels.split()), "levels": levels.split()}


EXERCISE = Function(
    "level-columns",
    title="turn words into columns",
    question="""
        Write `level_columns(labels, levels)`. `labels` is a flat NumPy array of words, one for
        each example. `levels` is a list of the two or more possible words, with the baseline
        first.

        Return an array of 0s and 1s, with a row for each example and a column for each level
        but the baseline, in the order of `levels`.
    """,
    hints=[
        "One comparison of `labels` with a level makes one column.",
        "Collect the columns in a list. `np.column_stack` stands them side by side.",
    ],
    solution="""
        def level_columns(labels, levels):
            columns = [labels == level for level in levels[1:]]
            return np.column_stack(columns).astype(float)
    """,
    cases=[
        _case("bus car bike car", "bike bus car"),
        _case("west north east east south north", "north south east west"),
        _case("yes no no yes yes", "no yes"),
    ],
    harder={
        "This is right when every level is among the labels. A few new examples may lack some "
        "levels, and θ still needs all its columns. Make one for each of levels[1:].": [
            _case("car bike car", "bike bus car")
        ]
    },
    explanation="""
        The columns come from `levels`, and not from whichever words happen to be present, so
        new examples get the same columns as the training set. Like the scaling, the list of
        levels is part of the model.
    """,
    praise="Each level has its own column, and the baseline is the row of zeros.",
    points=2,
    mistakes=[
        Mistake(
            "every-level",
            "You have a column for every level. Those add up to the column of ones, so many "
            "θs would give the same estimates. Leave the baseline to the intercept.",
            _one_hot,
            lambda labels, levels: _one_hot(labels, sorted(levels)),
        ),
        Mistake(
            "numbered",
            "You number the levels in a single column. One θ would then force them into that "
            "order, with equal gaps. Give each level but the baseline a column of its own.",
            lambda labels, levels: _one_hot(labels, levels).argmax(axis=1),
            lambda labels, levels: _one_hot(labels, levels).argmax(axis=1) + 1,
            lambda labels, levels: _one_hot(labels, sorted(levels)).argmax(axis=1),
        ),
        Mistake(
            "wrong-baseline",
            "You leave out the last level. That would give the same estimates, but each θ "
            "would be a difference from the wrong group. The baseline is the first.",
            lambda labels, levels: _one_hot(labels, levels[:-1]),
        ),
        Mistake(
            "sorted-levels",
            "You take the levels in alphabetical order, which can change the baseline. Use "
            "the order of levels.",
            lambda labels, levels: _one_hot(labels, sorted(levels)[1:]),
        ),
        Mistake(
            "transposed",
            "You have a row for each level. Each should be a column, with a row for each example.",
            lambda labels, levels: _one_hot(labels, levels[1:]).T,
        ),
    ],
)
