"""Standardise held-out rows, with the mean and the standard deviation taken from any rows."""

from functools import partial
from typing import Literal

import numpy as np

from course_utils.exercises.attempts import Formula
from course_utils.maths.inputs import Array

Rows = Literal["train", "test", "both"]


def scalers(mean: Rows = "train", std: Rows = "train", scaled: Rows = "test") -> list[Formula]:
    """Build a function of (train, test) for each of the two usual standard deviations."""

    def scaler(train: Array, test: Array, ddof: int) -> Array:
        rows = {"train": train, "test": test, "both": np.concatenate([train, test])}
        centred = rows[scaled] - rows[mean].mean(axis=0)
        return np.asarray(centred / rows[std].std(axis=0, ddof=ddof))

    return [partial(scaler, ddof=ddof) for ddof in (0, 1)]
