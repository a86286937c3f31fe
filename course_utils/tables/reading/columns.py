"""Step 4: name each column, and convert it to dates, numbers or text."""

import re
from collections import Counter
from typing import Any

import numpy as np
import pandas as pd

from course_utils.tables.reading.body import Body
from course_utils.tables.reading.cells import MISSING, Column, Row, is_number, kind
from course_utils.tables.reading.dates import read_dates
from course_utils.tables.reading.numbers import Numbers
from course_utils.tables.reading.report import quote, to_keep

ALSO_GROUPS = ["NA", "-", "***"]  # Such as North America, a test's result, and a rating.


def named(body: Body, header: Row) -> dict[str, int]:
    """Give each column that is in use a name that is tidy, not empty and not taken."""
    header = [re.sub(r"^#\s*(?!\s|of\b|$)", "", cell) for cell in header[:1]] + header[1:]
    columns: dict[str, int] = {}
    copies: Counter[str] = Counter()
    for i, title in enumerate(header or [""] * len(body.columns)):
        if title or body.column(i).sample():
            name = base = " ".join(title.split()) or f"column {len(columns) + 1}"
            while name in columns:
                copies[base] += 1
                name = f"{base} ({copies[base] + 1})"
            columns[name] = i
    return columns


def _is_text(sample: Row) -> bool:
    """Tell names and codes, of which some may be all digits, from numbers with a few strays."""
    numbers, words = sum(map(is_number, sample)), [cell for cell in sample if kind(cell) == "word"]
    return numbers < len(words) or len(set(words)) > max(6, numbers / 10)


def convert(
    body: Body,
    columns: dict[str, int],
    groups: list[str],
    decimal: str | None,
    day_first: bool | None,
    sep: str,
    notes: list[str],
) -> tuple[pd.DataFrame, dict[str, pd.Series]]:
    """Return the table, and by position the cells that were lost among its numbers and dates."""
    converted: dict[str, Any] = {}
    strays, waiting, proven = {}, [], set()

    def keep(column: Column, values: Any) -> None:
        converted[column.name] = values
        if values is None:
            return
        gaps = np.flatnonzero(pd.isna(values) & ~column.holds("")).tolist()
        nones = [at for word in ("None", "none") for at in column.shapes.get(word, [])]  # Or 0?
        if lost := sorted([*gaps, *nones]):
            strays[column.name] = pd.Series([*map(column.cell, lost)], lost, dtype=object)

    for name, i in columns.items():
        column = body.column(i, name)
        if name in groups or _is_text(column.sample()):
            continue
        keep(column, read_dates(column, day_first, notes))
        if converted[name] is None and (numbers := Numbers(column)).forms:
            proven |= numbers.witness() if sep else set()  # A workbook stores no decimal marks.
            if numbers.open and not numbers.proofs:
                waiting.append(name)  # Its decimal mark is for the other columns to settle.
            else:
                keep(column, numbers.values(numbers.mark(decimal, set(), sep), notes))
    for name in waiting:
        numbers = Numbers(body.column(columns[name], name))
        keep(numbers.column, numbers.values(numbers.mark(decimal, proven, sep or ";"), notes))
    if not converted:
        raise ValueError(
            f"This is not a table with a column of numbers: row {body.numbers[0]} reads "
            f'{quote(*body.row(0))}. Check the file, or give a setting such as sep=";".'
        )
    for name, i in columns.items():
        if converted.get(name) is None:
            text = pd.Series(body.column(i).text.split("\0"))
            blank = text.isin([""] if name in groups else MISSING)
            if not blank.all() and len(unsure := text[blank & text.isin(ALSO_GROUPS)]):
                said = f"In column {quote(name)}, {quote(unsure.iloc[0])} was read as missing."
                notes.append(said + to_keep(name, groups))
            converted[name] = np.full(len(text), np.nan) if blank.all() else text.mask(blank)
    return pd.DataFrame({name: converted[name] for name in columns}, copy=False), strays
