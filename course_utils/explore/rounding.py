"""Round numbers so that a saved figure is small, and the same on every machine."""

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from course_utils.maths.inputs import Array
from course_utils.plots import style


def rounded(value: float, scale: float, digits: int = 4) -> float:
    """Round to the place at which `scale` has that many digits. Whole numbers come back as ints.

    Examples
    --------
    >>> rounded(3.14159, 20), rounded(-1e-17, 20), rounded(123456.7, 500_000)
    (3.14, 0, 123500)
    """
    places = digits - 1 - math.floor(math.log10(scale or 1) + 1e-9)
    # Rounding twice stops a last-bit error from deciding which way an exact half goes.
    value = round(round(float(value), places + 4), places)
    return int(value) if value.is_integer() and abs(value) < 1e15 else value


def all_rounded(values: ArrayLike, scale: float, digits: int = 4) -> list[Any]:
    """Round each value. NaN becomes None, which leaves a gap in a line."""
    flat = np.ravel(values).tolist()
    return [rounded(value, scale, digits) if math.isfinite(value) else None for value in flat]


def number_text(value: float, scale: float) -> str:
    """Write a number to four digits, or as 0 if beside `scale` it is only rounding error."""
    return style.number(rounded(value, max(abs(value), 1e-5 * abs(scale))))


def round_step(span: float, count: int) -> float:
    """Return 1, 2 or 5 times a power of ten: the largest that fits `count` times into `span`."""
    most = rounded(span / count, span / count)
    power = math.floor(math.log10(most))
    steps = [float(f"{k}e{power}") for k in (1, 2, 5)]  # k * 10**power has rounding error.
    return max(step for step in steps if step <= most)


def round_values(low: float, high: float, count: int) -> Array:
    """Return at least `count` round, evenly spaced values that cover a range."""
    step = round_step(high - low, count)
    first, last = math.floor(round(low / step, 6)), math.ceil(round(high / step, 6))
    return np.array(all_rounded(step * np.arange(first, last + 1), step), dtype=float)
