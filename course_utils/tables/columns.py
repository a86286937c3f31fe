"""Find columns by name, and make sure that they hold numbers."""

from collections.abc import Hashable, Iterable
from difflib import get_close_matches

import numpy as np
import pandas as pd
from pandas.api import types

from course_utils.maths.inputs import Array


def _plain(name: object) -> str:
    return " ".join(str(name).split()).casefold()


def listed(names: Iterable[object]) -> str:
    """Quote names for a message, and cut a long list short."""
    quoted = [repr(str(name)) for name in names]
    return ", ".join(quoted[:25]) + (", …" if len(quoted) > 25 else "")


def find_column(table: pd.DataFrame, name: object) -> Hashable:
    """Return the table's own spelling of a name. Case and stray spaces do not matter."""
    columns = list(table.columns)
    matches = [column for column in columns if column == name] or [
        column for column in columns if _plain(column) == _plain(name)
    ]
    if len(matches) > 1:
        raise ValueError(f"{name!r} could be any of {listed(matches)}. Rename all but one.")
    if not matches:
        spellings = {_plain(column): column for column in columns}
        close = get_close_matches(_plain(name), spellings, n=1)
        guess = f" Did you mean {spellings[close[0]]!r}?" if close else ""
        raise ValueError(f"There is no column {name!r}.{guess} The columns are {listed(columns)}.")
    return matches[0]


def numbers_in(table: pd.DataFrame, name: Hashable) -> Array:
    """Return a column as floats, with NaN for what is missing."""
    column = table[name]
    if types.is_datetime64_any_dtype(column) or types.is_timedelta64_dtype(column):
        raise ValueError(
            f"Column {name!r} holds dates or times. Add a column of numbers to use in its place, "
            "such as the days since the first date."
        )
    if not types.is_numeric_dtype(column) or types.is_complex_dtype(column):
        column = column.astype(object)
        kind = types.infer_dtype(column)
        if kind not in {"integer", "floating", "mixed-integer-float", "decimal", "boolean"}:
            words = column[pd.to_numeric(column, errors="coerce").isna()].dropna()
            for row, value in (words if len(words) else column.dropna()).head(1).items():
                raise ValueError(
                    f"Column {name!r} holds text, such as {str(value)!r} at index {row}. Choose a "
                    "column of numbers. If this should be one, load the file with read_table."
                )
    values = column.to_numpy(dtype=float, na_value=np.nan)
    if np.isinf(values).any():
        raise ValueError(
            f"Column {name!r} has an infinite value at index "
            f"{table.index[np.isinf(values).argmax()]}. Correct it or drop the row."
        )
    return values


def complete_rows(table: pd.DataFrame, names: Iterable[Hashable]) -> pd.DataFrame:
    """Return the named columns as floats, without the rows in which any of them is missing."""
    columns = {name: numbers_in(table, name) for name in names}
    keep = ~np.any([np.isnan(values) for values in columns.values()], axis=0)
    rows = pd.DataFrame(columns, index=table.index, copy=True)
    rows.attrs = {"units": table.attrs.get("units", {})}
    return rows if keep.all() else rows[keep]
