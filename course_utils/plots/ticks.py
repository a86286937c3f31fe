"""Ticks for numbers: written as a person would, and no more of them than fit."""

import copy
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from matplotlib.axis import Axis, XAxis
from matplotlib.ticker import Formatter, Locator, MaxNLocator

from course_utils.maths.inputs import Array
from course_utils.plots.wrapping import line_height, width
from course_utils.tables.units import YEARS, Unit

STEPS = [1, 2, 5, 10]
RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def points_per_unit(axis: Axis) -> float:
    """Return how long one unit, or one power of ten, is along an axis now, in printer's points."""
    box = axis.axes.bbox
    length = (box.width if isinstance(axis, XAxis) else box.height) * 72 / axis.axes.figure.dpi
    return length / np.ptp(axis.get_transform().transform(axis.get_view_interval()))


class Spaced(Locator):
    """The first choice of ticks whose labels stand clear of each other."""

    axis: Any

    def choices(self, low: float, high: float) -> Iterator[Array]:
        """Yield sets of ticks, from the best to the sparsest."""
        raise NotImplementedError

    def __call__(self) -> Any:
        low, high = sorted(self.axis.get_view_interval())
        scale = self.axis.get_transform()
        start, end = scale.transform([low, high])
        slack = 1e-9 * (end - start)  # Rounding error must not hide a tick at either end.
        least, most = scale.inverted().transform([start - slack, end + slack])
        sparsest = np.array([])
        for choice in self.choices(low, high):
            ticks = choice[(least <= choice) & (choice <= most)]
            if len(ticks) > 1 and self._clear(ticks):
                return ticks
            if len(ticks) > 1 or len(sparsest) == 0:
                sparsest = ticks
        return self._first_and_last(sparsest)

    def _first_and_last(self, ticks: Array) -> Array:
        """Keep only the two outer ticks, or only the first if even those two overlap."""
        if len(ticks) < 2:
            return ticks
        ends = ticks[[0, -1]]
        return ends if self._clear(ends) else ends[:1]

    def _clear(self, ticks: Array) -> bool:
        font = self.axis.majorTicks[0].label1.get_fontproperties()
        labels = self.axis.get_major_formatter().format_ticks(ticks)
        if isinstance(self.axis, XAxis):
            sizes = np.array([width(label, font) + 0.45 * font.get_size() for label in labels])
        else:
            sizes = np.array([line_height(font) * (1 + label.count("\n")) for label in labels])
        room = np.diff(self.axis.get_transform().transform(ticks)) * points_per_unit(self.axis)
        return bool(np.all(room >= (sizes[1:] + sizes[:-1]) / 2))


def round_ticks(most: int, integer: bool = False) -> MaxNLocator:
    """Return matplotlib's locator, for at most so many steps of 1, 2 or 5 times a power of ten."""
    return MaxNLocator(most, steps=STEPS, integer=integer)


class NumberTicks(Spaced):
    """The ticks of `wanted`, or fewer. Numbers that could be years are whole."""

    def __init__(self, wanted: MaxNLocator) -> None:
        self.wanted = wanted

    def choices(self, low: float, high: float) -> Iterator[Array]:
        locator = copy.copy(self.wanted)
        locator.set_axis(self.axis)
        if YEARS[0] < low and high < YEARS[1]:
            locator.set_params(integer=True, steps=STEPS)
        first = np.asarray(locator.tick_values(low, high))
        yield first
        for bins in range(len(first) - 2, 0, -1):
            locator.set_params(nbins=bins, steps=STEPS)
            yield np.asarray(locator.tick_values(low, high))


class NumberLabels(Formatter):
    """Numbers in full, with no offset or power of ten to add from a corner of the plot."""

    def __init__(self, unit: Unit) -> None:
        self.unit = unit

    def __call__(self, x: float, pos: int | None = None) -> str:
        return self.unit.show(x)

    def format_ticks(self, values: Sequence[float]) -> list[str]:
        if len(values) == 0:
            return []
        shown = np.asarray(values, float) * self.unit.scale
        largest = np.abs(shown).max()
        step = np.abs(np.diff(shown)).min() if len(shown) > 1 else largest or 1
        shown[np.abs(shown) < 1e-6 * step] = 0
        if largest >= 1e15 or 0 < largest < 1e-6:
            digits = int(np.log10(largest / step)) + 3
            texts = [f"{abs(value):.{digits}g}" for value in shown]
        else:
            texts = self._in_full(shown, step)
        signs = ["−" if value < 0 else "" for value in shown]
        return [sign + self.unit.prefix + text for sign, text in zip(signs, texts, strict=True)]

    def _in_full(self, shown: Array, step: float) -> list[str]:
        """Write numbers with no sign, and all with the same decimals and the same word."""
        divisor, word = _large_number_word(np.abs(shown).max(), step)
        sizes = np.abs(shown) / divisor
        decimals = _decimals_needed(sizes, step / divisor)
        comma = "" if self.unit.could_be_years(shown) else ","
        return [f"{size:{comma}.{decimals}f}{word if size else ''}" for size in sizes]


def _large_number_word(largest: float, step: float) -> tuple[float, str]:
    """Choose between trillions, billions and plain numbers: what to divide by, and its word."""
    divisor, word = (1e12, " trillion") if step >= 1e11 else (1e9, " billion")
    if largest >= divisor and step >= divisor / 100:
        return divisor, word
    return 1, ""


def _decimals_needed(values: Array, step: float) -> int:
    """Return the fewest decimals that show every value to a thousandth of a step."""
    for decimals in range(20):
        if np.abs(values.round(decimals) - values).max() < step / 1000:
            return decimals
    return 20


class LogTicks(Spaced):
    """Ticks for a log axis: powers of ten, or round numbers between them if those are too few."""

    def choices(self, low: float, high: float) -> Iterator[Array]:
        powers = np.arange(np.floor(np.log10(low)), np.log10(high) + 1)
        if high < 10 * low:
            for bins in (5, 3):
                yield np.asarray(round_ticks(bins).tick_values(low, high))
        elif high < 200 * low:
            yield np.outer(10**powers, [1, 2, 5]).ravel()
        for every in range(1 + len(powers) // 10, len(powers) + 1):
            yield 10 ** powers[powers % every == 0]


class LogLabels(NumberLabels):
    """Numbers in full, or all as powers of ten if they are that and any is long."""

    def format_ticks(self, values: Sequence[float]) -> list[str]:
        powers = np.log10(values)
        whole = self.unit.scale == 1 and np.allclose(powers, powers.round(), rtol=0, atol=1e-9)
        if not whole or np.all(np.abs(powers) < 4.5):
            return [self.unit.show(value, np.ptp(values)) for value in values]
        return ["10" + str(round(power)).translate(RAISED) for power in powers]
