"""Exercises whose answer is a number or a letter."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from course_utils.exercises.feedback import Verdict, wrong


@dataclass(frozen=True)
class Choice:
    """Pick one option. `options` explains each letter: why it is right, or why it is not."""

    answer: str
    options: Mapping[str, str]

    def judge(self, given: object) -> Verdict:
        if isinstance(given, list | tuple) and len(given) == 1:
            given = given[0]
        letter = given.strip(" ().").lower() if isinstance(given, str) else ""
        if letter not in self.options:
            letters = ", ".join(f'"{option}"' for option in self.options)
            return wrong(f"Answer with one letter, in quotes: one of {letters}.")
        if letter != self.answer:
            return wrong(self.options[letter])
        others = [f"Not ({key}): {why}" for key, why in self.options.items() if key != letter]
        return "correct", "\n".join([f"({letter}) {self.options[letter]}", *others])


@dataclass(frozen=True)
class Number:
    """Give a number. `mistakes` maps each likely wrong value to what it shows.

    The answer may be rounded to two or more digits. `within` sets a fixed allowance instead: 0 for
    a count, or something generous for a value that is read off a plot.
    """

    answer: float
    praise: str
    nudge: str
    mistakes: Mapping[float, str] = field(default_factory=dict)
    within: float | None = None

    def judge(self, given: Any) -> Verdict:
        if isinstance(given, tuple) and len(given) > 1:
            return wrong(
                "Python reads a comma as the gap between two numbers. Write one number with no "
                "commas, and a point for any decimals: 4300 or 0.25."
            )
        try:
            value = np.asarray(given).item()
            if isinstance(value, str):
                value = value.replace("$", "").replace(",", "").replace("−", "-")
            value = float(value)
        except (TypeError, ValueError, OverflowError):
            return wrong(
                "Give one number, such as 4300 or 0.25, or code for it. Use no quotes or units."
            )
        exact = self.within is not None
        if abs(value - self.answer) <= (self.within or 0) if exact else _rounds(self.answer, value):
            return "correct", self.praise
        for mistake in sorted(self.mistakes, key=lambda mistake: abs(mistake - value)):
            if _rounds(mistake, value):
                return wrong(self.mistakes[mistake])
        near = math.isclose(value, self.answer, rel_tol=0.03)
        if not exact and (near or value == float(f"{self.answer:.1g}")):
            return wrong("That is close. Keep more digits as you work, and give at least three.")
        if math.isclose(-value, self.answer, rel_tol=0.01):
            return wrong("The size is right, but look again at the sign.")
        return wrong(f"It is not {value:,.10g}. {self.nudge}")


def _rounds(exact: float, given: float) -> bool:
    """Say whether a value is the exact one, as a person might round it."""
    return math.isclose(given, exact, rel_tol=3e-3) or any(
        math.isclose(given, float(f"{exact:.{digits}g}")) for digits in (2, 3)
    )
