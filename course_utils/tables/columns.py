"""Find columns by name, and make sure that they hold numbers."""

import re
from collections.abc import Hashable, Iterable
from difflib import get_close_matches

import numpy as np
import pandas as pd
from pandas.api import types

from course_utils.maths.inputs import Array

WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
MONTHS = [
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
]


def plain(name: object) -> str:
    """Spell a name without its capitals and stray spaces."""
    return " ".join(str(name).split()).casefold()


def calendar_order(levels: Iterable[object]) -> list[object] | None:
    """Sort English names of weekdays, or of months, whole or shortened. Otherwise return None."""
    names = {level: plain(level).rstrip(".") for level in levels}
    for calendar in (WEEKDAYS, MONTHS):
        places = {
            level: place
            for level, name in names.items()
            for place, whole in enumerate(calendar)
            if len(name) >= 3 and whole.startswith(name)
        }
        if len(places) == len(names):
            return sorted(names, key=places.__getitem__)
    return None


def as_category(values: pd.Series) -> pd.Series:
    """Make groups of some values. Their levels are sorted, or are in the calendar's order."""
    groups = values.astype("category")
    order = calendar_order(groups.cat.categories)
    return groups.cat.reorder_categories(order) if order else groups


def listed(names: Iterable[object]) -> str:
    """Quote names for a message, and cut a long list short."""
    quoted = [repr(str(name)) for name in names]
    return ", ".join(quoted[:25]) + (", …" if len(quoted) > 25 else "")


def find_column(table: pd.DataFrame, name: object) -> Hashable:
    """Return the table's own spelling of a name. Case and stray spaces do not matter."""
    columns = list(table.columns)
    matches = [column for column in columns if column == name] or [
        column for column in columns if plain(column) == plain(name)
    ]
    if len(matches) > 1:
        raise ValueError(f"{name!r} could be any of {listed(matches)}. Rename all but one.")
    if not matches:
        spellings = {plain(column): column for column in columns}
        close = get_close_matches(plain(name), spellings, n=1)
        guess = f" Did you mean {spellings[close[0]]!r}?" if close else ""
        raise ValueError(f"There is no column {name!r}.{guess} The columns are {listed(columns)}.")
    return matches[0]


def numbers_in(table: pd.DataFrame, name: Hashable) -> Array:
    """Return a column as floats, with NaN for what is missing."""
    column = table[name]
    if types.is_timedelta64_dtype(column):
        raise ValueError(
            f"Column {name!r} holds lengths of time. Write them as numbers, such as of minutes."
        )
    if types.is_datetime64_any_dtype(column):
        raise ValueError(
            f"Column {name!r} holds dates. They can be an input, but the output must be numbers."
        )
    if not types.is_numeric_dtype(column) or types.is_complex_dtype(column):
        column = column.astype(object)
        kind = types.infer_dtype(column)
        if kind not in {"integer", "floating", "mixed-integer-float", "decimal", "boolean"}:
            words = column[pd.to_numeric(column, errors="coerce").isna()].dropna()
            if words.empty:  # Any text in the column spells a number.
                words = column.dropna()
            if not words.empty:
                row, value = next(iter(words.items()))
                if re.fullmatch(r"\d+(:\d\d){1,2}", str(value)):
                    raise ValueError(
                        f"Column {name!r} holds times, such as {str(value)!r} at index {row}. "
                        "Write them as numbers, such as of minutes."
                    )
                raise ValueError(
                    f"Column {name!r} holds text, such as {str(value)!r} at index {row}. Choose a "
                    "column of numbers, or make every cell of this one a plain number or empty. "
                    "For Yes and No, write 1 and 0."
                )
    values = column.to_numpy(dtype=float, na_value=np.nan)
    if np.isinf(values).any():
        raise ValueError(
            f"Column {name!r} has an infinite value at index "
            f"{table.index[np.isinf(values).argmax()]}. Correct it or drop the row."
        )
    return values
