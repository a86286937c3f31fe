"""Ticks for dates.

matplotlib's own do not measure their labels, so in a narrow panel they can overlap. Its short form
also moves the year to a corner of the plot.
"""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from course_utils.maths.inputs import Array
from course_utils.plots.ticks import NumberLabels, Spaced
from course_utils.tables.units import Unit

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
