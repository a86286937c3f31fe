"""Ticks for numbers and dates: written as a person would, and no more of them than fit."""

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

# Steps between dates, longest first, as a NumPy unit and how many of it.
CALENDAR = [
    *[("Y", n) for n in (2000, 1000, 500, 200, 100, 50, 20, 10, 5, 2, 1)],
    *[("M", n) for n in (6, 3, 2, 1)],
    *[("D", n) for n in (14, 7, 2, 1)],
    *[("h", n) for n in (12, 6, 3, 1)],
    *[(unit, n) for unit in "ms" for n in (30, 15, 5, 2, 1)],
]
# For ticks that are whole in a unit: what each one says, and what is said only when it changes.
SPELLINGS = {
    "Y": ("{0.year}", ""),
    "M": ("{0:%b}", "{0.year}"),
    "D": ("{0.day} {0:%b}", "{0.year}"),
    "m": ("{0:%H:%M}", "{0.day} {0:%b %Y}"),
    "s": ("{0:%H:%M:%S}", "{0.day} {0:%b %Y}"),
}


def points_per_unit(axis: Axis) -> float:
    """Return how long one unit, or one power of ten, is along an axis now, in printer's points."""
    box = axis.axes.bbox
    length = (box.width if isinstance(axis, XAxis) else box.height) * 72 / axis.axes.figure.dpi
    return length / np.ptp(axis.get_transform().transform(axis.get_view_interval()))


class Spaced(Locator):
    """The first choice of ticks whose labels stand clear of each other."""

    axis: Any
    _chosen: tuple[Any, Any] = (None, None)  # What the last ticks depended on, and those ticks.

    def choices(self, low: float, high: float) -> Iterator[Array]:
        """Yield sets of ticks, from the best to the sparsest."""
        raise NotImplementedError

    def __call__(self) -> Any:
        """Choose again only if something has changed. One drawing asks dozens of times."""
        axis = self.axis
        low, high = sorted(axis.get_view_interval())
        font = hash(axis.majorTicks[0].label1.get_fontproperties())
        state = (low, high, points_per_unit(axis), font, axis.get_major_formatter())
        if state != self._chosen[0]:
            self._chosen = state, self._choose(low, high)
        return self._chosen[1]

    def _choose(self, low: float, high: float) -> Array:
        scale = self.axis.get_transform()
        ends = scale.transform([low, high])
        least, most = scale.inverted().transform(ends + 1e-9 * (ends - ends[::-1]))
        best = np.array([])
        for choice in self.choices(low, high):
            ticks = choice[(least <= choice) & (choice <= most)]
            if len(ticks) > 1 and self._clear(ticks):
                return ticks
            best = ticks if len(ticks) > 1 or not len(best) else best
        ends = best[[0, -1]] if len(best) > 1 else best
        return ends if len(ends) < 2 or self._clear(ends) else ends[:1]

    def _clear(self, ticks: Array) -> bool:
        font = self.axis.majorTicks[0].label1.get_fontproperties()
        labels = self.axis.get_major_formatter().format_ticks(ticks)
        if isinstance(self.axis, XAxis):
            sizes = np.array([width(label, font) + 0.45 * font.get_size() for label in labels])
        else:
            sizes = np.array([line_height(font) * (1 + label.count("\n")) for label in labels])
        room = np.diff(self.axis.get_transform().transform(ticks)) * points_per_unit(self.axis)
        return bool(np.all(room >= (sizes[1:] + sizes[:-1]) / 2))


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
        top = np.abs(shown).max()
        step = np.abs(np.diff(shown)).min() if len(shown) > 1 else top or 1
        shown[np.abs(shown) < 1e-6 * step] = 0
        if top >= 1e15 or 0 < top < 1e-6:
            digits = [f"{abs(value):.{int(np.log10(top / step)) + 3}g}" for value in shown]
        else:
            size, word = (1e12, " trillion") if step >= 1e11 else (1e9, " billion")
            size, word = (size, word) if top >= size and step >= size / 100 else (1, "")
            sizes = np.abs(shown) / size
            errors = (np.abs(sizes.round(n) - sizes).max() * size / step for n in range(20))
            decimals = next((n for n, error in enumerate(errors) if error < 1e-3), 20)
            comma = "" if self.unit.could_be_years(shown) else ","
            digits = [f"{each:{comma}.{decimals}f}{word if each else ''}" for each in sizes]
        pairs = zip(shown, digits, strict=True)
        return [f"{'−' if value < 0 else ''}{self.unit.prefix}{text}" for value, text in pairs]


class LogTicks(Spaced):
    """Ticks for a log axis: powers of ten, or round numbers between them if those are too few."""

    def choices(self, low: float, high: float) -> Iterator[Array]:
        powers = np.arange(np.floor(np.log10(low)), np.log10(high) + 1)
        if high < 10 * low:
            for bins in (5, 3):
                yield np.asarray(MaxNLocator(bins, steps=STEPS).tick_values(low, high))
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


def _moments(days: Any, unit: Unit) -> Any:
    """Turn stored values into NumPy dates, within the years that can be written."""
    seconds = np.round(np.clip(days, -4e6, 4e6) * 86_400).astype("timedelta64[s]")
    assert unit.origin is not None
    moments = np.datetime64(unit.origin.replace(tzinfo=None), "s") + seconds
    return np.clip(moments, np.datetime64("0001-01-01", "s"), np.datetime64("9999-12-31", "s"))


class DateTicks(Spaced):
    """Ticks at the starts of years, months, weeks, days or hours."""

    def __init__(self, unit: Unit) -> None:
        self.unit = unit

    def choices(self, low: float, high: float) -> Iterator[Array]:
        origin, start, end = _moments([0, low, high], self.unit)
        found = []
        for name, step in CALENDAR:
            kind = f"datetime64[{name}]"
            first, last = np.array([start, end]).astype(kind).astype(np.int64)
            zero = {"Y": -1970, "D": 4}.get(name, 0)  # NumPy counts from 1970; day 4 is a Monday.
            counts = np.arange(first + (zero - first) % step, last + 1, step)
            moments = counts.astype(kind).astype("datetime64[s]")
            found.append((moments[moments >= start] - origin) / np.timedelta64(1, "D"))
            if len(found[-1]) >= 4:
                break
        return reversed(found)


class DateLabels(NumberLabels):
    """Dates as short as the ticks allow, with the year under the first and where it changes."""

    def format_ticks(self, values: Sequence[float]) -> list[str]:
        moments = _moments(values, self.unit)
        whole = (name for name in SPELLINGS if all(moments == moments.astype(f"M8[{name}]")))
        always, on_change = SPELLINGS[next(whole)]
        labels, last = [], ""
        for moment in moments.tolist():
            context = on_change.format(moment)
            labels.append(always.format(moment) + (f"\n{context}" if context != last else ""))
            last = context
        return labels
