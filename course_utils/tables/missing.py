"""Find numbers that stand for "missing", such as −999, so that they are never fitted unasked."""

import re
from collections.abc import Hashable, Sequence
from typing import Any

import numpy as np
import pandas as pd
from pandas.api import types

from course_utils.maths.inputs import Array, as_floats
from course_utils.tables.report import question, setting

# Nines, a round negative number, or the ends of a 16-bit integer. A round positive number is often
# real, such as the largest of some doses.
CODE = re.compile(r"-?99+(\.9+)?|-9|-[1-9]00+|-32768|-?32767")


def _stands_apart(value: float, others: Array) -> bool:
    """Whether the lowest or the highest value is too far from the others to be one of them."""
    different = np.unique(others)
    nearest = different[0] if value < different[0] else different[-1]
    gap, spread = abs(value - nearest), abs(np.median(others) - nearest)
    if gap <= 2 * np.median(np.diff(different)):  # It continues a scale, as in −200, −100, 0.
        return False
    alone_in_its_sign = value < 0 <= nearest
    return bool(gap > spread / 4 if alone_in_its_sign else gap > max(2 * spread, np.ptp(others)))


def _codes_in(values: Array) -> list[float]:
    """Return the repeated values at either end of a column that are plainly codes."""
    values = values[np.isfinite(values)]
    for end in (values.min(), values.max()) if values.size else ():
        if not CODE.fullmatch(f"{end:.10g}"):
            continue
        others = values[values != end]
        if len(values) - len(others) < 2 or len(np.unique(others)) < 3:
            continue
        inner_codes = _codes_in(others)
        if _stands_apart(end, others[~np.isin(others, inner_codes)]):
            return [end, *inner_codes]
    return []


def _number_columns(table: pd.DataFrame, names: Sequence[Hashable]) -> dict[Hashable, Array]:
    return {
        name: table[name].to_numpy(dtype=float, na_value=np.nan)
        for name in names
        if types.is_any_real_numeric_dtype(table[name])
    }


def _ask_about_codes(columns: dict[Hashable, Array]) -> None:
    found = {name: codes for name, values in columns.items() if (codes := _codes_in(values))}
    if not found:
        return
    places = [
        f"{name!r} has {code:.10g} in {np.count_nonzero(columns[name] == code):,} rows"
        for name, codes in found.items()
        for code in codes
    ]
    codes = sorted({code for each in found.values() for code in each})
    typed = [int(code) if code.is_integer() else float(code) for code in codes]
    raise question(
        f"Column {', and '.join(places[:4])}, far from the other values. That looks like a "
        "code "
        'for "missing".',
        setting("missing", typed, "to leave out those rows"),
        setting("missing", [], "if the values are real"),
    )


def without_codes(table: pd.DataFrame, names: Sequence[Hashable], missing: Any) -> pd.DataFrame:
    """Return a table with NaN for the `missing` values of some columns. With None, look and ask."""
    columns = _number_columns(table, names)
    if missing is None:
        _ask_about_codes(columns)
        return table
    codes = as_floats(missing, "missing")
    table = table.copy()
    for name, values in columns.items():
        table[name] = np.where(np.isin(values, codes), np.nan, values)
    return table
