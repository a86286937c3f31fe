"""Put a fit's θ into words and columns."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence

from course_utils.maths.inputs import Array
from course_utils.tables.units import Unit, figures

LONGEST_NAME = 44
# A period, its length in days, and the spans of data, in days, for which it reads well.
PERIODS = [
    ("an hour", 1 / 24, 0, 2),
    ("a month", 365.25 / 12, 58, 3652),
    ("a year", 365.25, 730, float("inf")),
]


def aligned(rows: Iterable[tuple[str, str]]) -> str:
    """Write names beside their values. A long name takes several lines."""
    wrapped = [
        (textwrap.wrap(name, LONGEST_NAME, subsequent_indent="  ") or [""], value)
        for name, value in rows
    ]
    width = max(len(line) for lines, _ in wrapped for line in lines) + 2
    return "\n".join(
        "\n".join([*lines[:-1], f"{lines[-1]:{width}}{value}".rstrip()]) for lines, value in wrapped
    )


def readings(
    units: Sequence[Unit], columns: Sequence[Array], slopes: Array, errors: Array
) -> Iterator[str]:
    """Say how to read the θ of each date and category. `columns` has their stored values."""
    j = 0
    for unit, column in zip(units, columns, strict=True):
        if unit.levels:
            yield f"{unit.label}: θ is the difference from the reference level, {unit.levels[0]!r}."
        elif unit.origin is not None:
            yield f"{unit.label}: θ is the change in a day, and day 0 is {unit.show(0)}."
            for period, days, shortest, longest in PERIODS:
                if shortest <= column.max() < longest:
                    slope, error = figures(slopes[j] * days), figures(errors[j] * days)
                    yield f"  That is {slope} {period}, with a standard error of {error}."
        j += len(unit.levels) - 1 if unit.levels else 1
