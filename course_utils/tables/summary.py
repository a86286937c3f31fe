"""Describe each column of a table in one line."""

import pandas as pd
from pandas.api import types

from course_utils.tables.units import Unit, figures


def _facts(column: pd.Series) -> dict[str, str]:
    known = column.dropna()
    facts = {"count": f"{len(known):,}", "missing": f"{len(column) - len(known):,}"}
    if known.empty:
        return facts
    if types.is_datetime64_any_dtype(known):
        first, last = (Unit("", origin=end).show(0) for end in (known.min(), known.max()))
        return facts | {"min": first, "max": last}
    if types.is_numeric_dtype(known) and not types.is_bool_dtype(known):
        low, high = (Unit("").show_input(float(f"{v:.10g}")) for v in (known.min(), known.max()))
        return facts | {"min": low, "mean": figures(known.mean(), 5), "max": high}
    counts = known.value_counts()
    common = ", ".join(f"{value} ({number:,})" for value, number in counts.head(3).items())
    return facts | {"values": common if len(counts) <= 3 else f"{len(counts):,} different"}


def summarise(table: pd.DataFrame) -> pd.DataFrame:
    """Count each column's values and gaps. Give the range of numbers and dates, and text's levels.

    Examples
    --------
    >>> summarise(load_franchise()).loc["profit", "count"]
    '97'
    """
    facts = pd.DataFrame([_facts(column) for _, column in table.items()], index=table.columns)
    return facts.filter(["count", "missing", "min", "mean", "max", "values"]).fillna("")
