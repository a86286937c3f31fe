"""Turn dates and categories into the numbers that a line can use."""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from datetime import date
from typing import Any

import numpy as np
import pandas as pd
from pandas.api import types

from course_utils.maths.inputs import Array, as_floats
from course_utils.tables.columns import listed, plain
from course_utils.tables.labelled import unit_of
from course_utils.tables.units import Unit


def _level(value: object) -> str:
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def input_unit(rows: pd.DataFrame, name: Hashable) -> Unit:
    """Return the unit of a column of `complete_rows`, with its first date or its levels."""
    column = rows[name]
    if types.is_datetime64_any_dtype(column):
        return Unit(str(name), origin=column.min())
    if types.is_float_dtype(column):
        return unit_of(rows, name).suited_to(column.to_numpy())
    return Unit(str(name), levels=tuple(map(_level, pd.Categorical(column).categories)))


def _date(value: object, origin: pd.Timestamp, what: str) -> pd.Timestamp:
    """Read one date. Text must have the year first, so that day and month cannot be swapped."""
    value = value.start_time if isinstance(value, pd.Period) else value
    if isinstance(value, str | date | np.datetime64):
        with suppress(ValueError):
            return pd.to_datetime(value, format="ISO8601")
    raise ValueError(
        f"{what} has {value!r}, where a date is needed. Write it in quotes with the year first, "
        f'such as "{origin:%Y-%m-%d}".'
    )


def _days(values: pd.Series, origin: pd.Timestamp, what: str) -> Array:
    typed = not types.is_datetime64_any_dtype(values)
    dates = pd.DatetimeIndex([_date(value, origin, what) for value in values] if typed else values)
    if dates.tz is None:
        dates = dates.tz_localize(origin.tz)
    elif origin.tz is None:
        raise ValueError(f"{what} has a time zone, but the table's dates have none. Leave it off.")
    day = pd.Timedelta(days=1).as_unit("us")  # In pandas 2's nanoseconds, 292 years overflow.
    return as_floats((dates.as_unit("us") - origin.as_unit("us")) / day, what)


def _position(value: object, unit: Unit, what: str) -> int:
    if unit.levels == ("False", "True") and value in (0, 1):
        value = bool(value)
    for spell in (str, plain):
        found = [k for k, level in enumerate(unit.levels) if spell(level) == spell(_level(value))]
        if len(found) == 1:
            return found[0]
    raise ValueError(
        f"{what} has {_level(value)!r}, which is in none of the rows used, so nothing is known "
        f"about it. Use one of {listed(unit.levels)}."
    )


def stored(values: Any, unit: Unit, what: str) -> Array:
    """Return one number for each value: itself, its days since the origin, or its level's place."""
    if unit.origin is None and not unit.levels:
        return as_floats(values, what).ravel()
    column = pd.Series(values if np.ndim(values) else [values])
    if column.isna().any():
        raise ValueError(f"{what} has a missing value. Fill it in or drop its row.")
    if unit.origin is not None:
        return _days(column, unit.origin, what)
    codes, different = pd.factorize(column)
    return np.array([_position(value, unit, what) for value in different], float)[codes]


def shown_as(values: Array, unit: Unit) -> Any:
    """Undo `stored`: return numbers, dates or levels."""
    if unit.origin is not None:
        return unit.dates(values)
    return np.array(unit.levels, object)[values.astype(int)] if unit.levels else values


def design_names(names: Sequence[Hashable], units: Sequence[Unit]) -> list[Hashable]:
    """Name the columns of `design`."""
    labels: list[Hashable] = []
    for name, unit in zip(names, units, strict=True):
        if unit.levels:
            labels += [f"{name}: {level}" for level in unit.levels[1:]]
        else:
            labels.append(name if unit.origin is None else f"{name} (days)")
    return labels


def design(columns: Sequence[Array], units: Sequence[Unit]) -> Array:
    """Stack stored columns. A category becomes a 0/1 column for each level but its first."""
    blocks = [
        np.arange(1, len(unit.levels))[:, None] == column if unit.levels else column[None]
        for column, unit in zip(columns, units, strict=True)
    ]
    return np.vstack(blocks, dtype=float).T
