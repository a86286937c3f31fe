"""Step 4: name each column, and convert it to dates, numbers or text."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from course_utils.tables.reading.body import Body
from course_utils.tables.reading.cells import MISSING, Column, Row, is_number, kind
from course_utils.tables.reading.dates import read_dates
from course_utils.tables.reading.numbers import Numbers
from course_utils.tables.reading.report import (
    Message,
    Setting,
    SettingNeeded,
    quote,
    with_advice_to_keep,
)

ALSO_GROUPS = ["NA", "-", "***"]  # Such as North America, a test's result, and a rating.


def name_columns(body: Body, header: Row) -> dict[str, int]:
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
    numbers = sum(map(is_number, sample))
    words = [cell for cell in sample if kind(cell) == "word"]
    return numbers < len(words) or len(set(words)) > max(6, numbers / 10)


def _lost_cells(column: Column, values: Any) -> pd.Series:
    """Return, by position, the cells that say something but were read as missing."""
    lost = np.flatnonzero(pd.isna(values) & ~column.holds("")).tolist()
    for word in ("None", "none"):  # The writer may have meant 0.
        lost.extend(column.shapes.get(word, []))
    lost.sort()
    return pd.Series([column.cell(at) for at in lost], lost, dtype=object)


def _dates_and_numbers(
    body: Body,
    columns: dict[str, int],
    decimal: str | None,
    day_first: bool | None,
    sep: str,
    notes: list[Message],
) -> Iterator[tuple[Column, Any]]:
    """Yield each column that is not plainly text, with its values or None if they are mixed."""
    waiting = []  # Columns whose decimal mark is for the other columns to settle.
    proven: set[str] = set()
    for name, i in columns.items():
        column = body.column(i, name)
        if _is_text(column.sample()):
            continue
        dates = read_dates(column, day_first, notes)
        if dates is not None:
            yield column, dates
            continue
        numbers = Numbers(column)
        if sep:  # A workbook has no separator, and stores no decimal marks.
            proven |= numbers.marks_proven()
        if not numbers.forms:
            yield column, None
        elif numbers.ambiguous and not numbers.proofs:
            waiting.append(name)
        else:
            yield column, numbers.values(numbers.decimal_mark(decimal, set(), sep), notes)
    for name in waiting:
        column = body.column(columns[name], name)
        numbers = Numbers(column)
        yield column, numbers.values(numbers.decimal_mark(decimal, proven, sep or ";"), notes)


def _as_text(column: Column, groups: list[str], notes: list[Message]) -> Any:
    """Return a column as text with its gaps marked, or as NaN if it has only gaps."""
    text = pd.Series(column.text.split("\0"))
    missing = text.isin([""] if column.name in groups else MISSING)
    if missing.all():
        return np.full(len(text), np.nan)
    unsure = text[missing & text.isin(ALSO_GROUPS)]
    if not unsure.empty:
        said = f"In column {quote(column.name)}, {quote(unsure.iloc[0])} was read as missing."
        notes.append(with_advice_to_keep(Message(said, kind="missing"), column.name, groups))
    return text.mask(missing)


def convert(
    body: Body,
    columns: dict[str, int],
    groups: list[str],
    decimal: str | None,
    day_first: bool | None,
    sep: str,
    notes: list[Message],
) -> tuple[pd.DataFrame, dict[str, pd.Series]]:
    """Return the table, and by position the cells that were lost among its numbers and dates."""
    converted: dict[str, Any] = {}
    strays = {}
    not_groups = {name: i for name, i in columns.items() if name not in groups}
    for column, values in _dates_and_numbers(body, not_groups, decimal, day_first, sep, notes):
        converted[column.name] = values
        if values is not None:
            lost = _lost_cells(column, values)
            if not lost.empty:
                strays[column.name] = lost
    if not converted:
        raise SettingNeeded(
            f"This is not a table with a column of numbers: row {body.numbers[0]} reads "
            f"{quote(*body.row(0))}. Check the file, or give a setting such as ",
            Setting("sep", ";"),
            ".",
        )
    for name, i in columns.items():
        if converted.get(name) is None:
            converted[name] = _as_text(body.column(i, name), groups, notes)
    return pd.DataFrame({name: converted[name] for name in columns}, copy=False), strays
