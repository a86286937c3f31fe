"""Sum up an exercise's right answers in a few characters, which are the same on every machine."""

import json
from collections.abc import Mapping
from functools import cache
from hashlib import sha256
from typing import Any

import numpy as np

from course_utils.exercises.record import Exercise
from course_utils.exercises.results import as_numbers, parts
from course_utils.maths.inputs import Array

DIGITS = 5  # Machines differ in the last digits of a result.


def _checksum(values: Array) -> str:
    """Reduce some numbers to one that is rounded.

    The weights are irrational, so that a round number never lies on the boundary between two
    roundings. The constant makes 0 and 1e-17 alike.
    """
    flat = np.nan_to_num(values.ravel(), nan=-1234.5, posinf=1e30, neginf=-1e30)
    weights = 2 + np.sin(np.arange(1, flat.size + 1))
    total = np.pi / 1000 + weights @ (np.abs(flat) + flat / np.e)
    return f"{values.shape} {total:.{DIGITS}g}"


def _reduced(value: Any) -> Any:
    """Return a value as JSON, with a checksum in place of each array of numbers."""
    if isinstance(value, Mapping):
        return {str(name): _reduced(part) for name, part in value.items()}
    numbers = as_numbers(value)
    if numbers is not None:
        return _checksum(numbers)
    items = parts(value)
    if items is not None:
        return [_reduced(item) for item in items]
    return value if isinstance(value, str) else type(value).__name__


@cache
def key_fingerprint(exercise: Exercise) -> str:
    """Return text that changes when an exercise's right answers do, and not when it is reworded."""
    reduced = [_reduced(part) for part in exercise.answer_key]
    return sha256(json.dumps(reduced, sort_keys=True).encode()).hexdigest()[:10]
