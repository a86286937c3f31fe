"""Random numbers that depend on some words alone: never on the machine, or on a library's version.

Learners' saved answers rest on these, so nothing here may ever change what it returns.
"""

import json
from collections.abc import Sequence
from hashlib import shake_256
from typing import TypeVar

import numpy as np

from course_utils.maths.inputs import Array

Item = TypeVar("Item")


class Draws:
    """A stream of draws, made from a hash with only +, −, × and ÷, which round alike everywhere."""

    def __init__(self, *words: str | int) -> None:
        self._seed, self._calls = json.dumps(words), 0

    def even(self, low: float, high: float, count: int) -> Array:
        """Return values spread evenly from `low` up to `high`."""
        self._calls += 1
        stream = shake_256(f"{self._seed}{self._calls}".encode()).digest(4 * count)
        return low + (high - low) * (np.frombuffer(stream, "<u4") / 2**32)

    def between(self, low: float, high: float) -> float:
        """Return one such value."""
        return float(self.even(low, high, 1)[0])

    def bell(self, count: int) -> Array:
        """Return bell-shaped values with a mean of 0 and a standard deviation of 1."""
        total = np.zeros(count)
        for row in self.even(0, 1, 12 * count).reshape(12, count):  # Added in a fixed order.
            total = total + row
        return total - 6

    def pick(self, items: Sequence[Item]) -> Item:
        """Return one of the items."""
        return items[int(self.between(0, len(items)))]

    def whole(self, low: int, high: int) -> int:
        """Return a whole number from `low` to `high`, both included."""
        return self.pick(range(low, high + 1))

    def wholes(self, low: int, high: int, count: int) -> list[int]:
        """Return several such numbers."""
        return [self.whole(low, high) for _ in range(count)]

    def sample(self, items: Sequence[Item], count: int) -> list[Item]:
        """Return some of the items, with no repeats, in a random order."""
        return [items[place] for place in self.order(len(items))[:count]]

    def order(self, count: int) -> list[int]:
        """Return the numbers from 0 to `count` − 1, shuffled."""
        return np.argsort(self.even(0, 1, count), kind="stable").tolist()
