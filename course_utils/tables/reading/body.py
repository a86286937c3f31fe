"""Gather the rows under the header into a frame whose index is the row number in the file."""

import re
import warnings
from collections.abc import Iterable
from itertools import islice
from typing import Any

import numpy as np
import pandas as pd

from course_utils.tables.reading.aligned import Misfit
from course_utils.tables.reading.cells import MISSING, Row, is_number, is_word, marks
from course_utils.tables.reading.layout import HEAD, Layout
from course_utils.tables.reading.numbers import may_be_numbers, sample
from course_utils.tables.reading.report import quote, some_rows
from course_utils.tables.reading.text import Text

_REMARK = re.compile(r"[#*†]+\s*[^\W\d]|(?:sources?|notes?)\s*:|©", re.I)
_FOOT = 50


def gather(rows: Iterable[Row], layout: Layout) -> tuple[pd.DataFrame, dict[int, Row]]:
    """Return the rows as text, and by row number those that do not fit the columns."""
    numbers, cells, misfits = [], [], {}
    for number, row in islice(enumerate(rows, 1), layout.skip, None):
        if not row:
            continue
        if len(row) > layout.width or isinstance(row, Misfit):
            misfits[number] = row
        numbers.append(number)
        cells += row[: layout.width] + [""] * (layout.width - len(row))
    grid = np.array(cells, dtype=object).reshape(-1, layout.width)
    return pd.DataFrame(grid, index=numbers, dtype=object), misfits


def _parse(text: Text, layout: Layout, **options: Any) -> pd.DataFrame:
    with text.open() as stream, warnings.catch_warnings():
        warnings.simplefilter("ignore", pd.errors.DtypeWarning)
        warnings.simplefilter("error", pd.errors.ParserWarning)
        list(islice(text.split(stream), layout.skip))
        body = pd.read_csv(
            stream,
            sep=r"\s+" if text.sep == " " else text.sep,
            header=None,
            index_col=False,
            skip_blank_lines=False,
            skipinitialspace=True,
            keep_default_na=False,
            **options,
        )
    return body.set_axis(body.index + layout.skip + 1)


def _needs_text(column: pd.Series, head: list[str], wary: bool) -> bool:
    """Tell whether pandas may have misread a column, or has read only part of it as numbers."""
    if column.dtype.kind == "f":
        size = column.abs()
        if wary and size.max() < 1000 and not ((size > 0) & (size < 1)).any():
            return all(marks(cell) != {"."} for cell in head) and bool((size % 1).any())
        return bool(size.max() == np.inf)
    if column.dtype.kind in "iu":
        return False
    cells = sample(column)
    if not all(isinstance(cell, str) and cell == cell.strip() for cell in cells):
        return True
    mixed = column.dtype == object and pd.api.types.infer_dtype(column) != "string"
    return mixed or may_be_numbers(cells)


def gather_quickly(text: Text, layout: Layout) -> pd.DataFrame | None:
    """Let pandas parse a big file. Return None unless every row is known to fit the columns."""
    try:
        # The spare column catches a long row, which pandas can cut short without a word.
        body = _parse(text, layout, names=range(layout.width + 1), na_values=list(MISSING))
    except (ValueError, pd.errors.ParserWarning):
        return None
    if body.pop(layout.width).notna().any():
        return None
    short = np.flatnonzero(pd.isna(body[layout.width - 1].to_numpy()))
    blank = short[body.iloc[short].isna().all(axis=1)]
    if text.sep == " " and len(short) > len(blank):
        return None

    head = list(islice(text.rows(), layout.skip, HEAD))
    words = [i for i in body if body[i].dtype.kind not in "iuf"]
    wary = text.sep == ";" or any(may_be_numbers(sample(body[i])) for i in words)
    for_text = [
        i
        for i in range(layout.width)
        if _needs_text(body[i], [row[i] for row in head if i < len(row)], wary)
    ]
    if for_text:
        again = _parse(text, layout, names=range(layout.width), usecols=for_text, dtype=object)
        for i in for_text:
            body[i] = pd.Series(map(str.strip, again.pop(i)), index=body.index, dtype=object)

    lines = layout.skip + len(body)
    spanning = text.quoted and text.file.read_bytes().count(b"\n") not in (lines - 1, lines)
    if spanning or (len(blank) and blank[0] < len(body) - len(blank)):
        # Only the careful splitter tells an empty row from NA,NA, and checks the quotation marks.
        filled = np.fromiter(map(bool, islice(text.rows(), layout.skip, None)), bool)
        return body[filled] if len(filled) == len(body) else None
    return body.iloc[: len(body) - len(blank)]


def drop_footnotes(body: pd.DataFrame, misfits: dict[int, Row], notes: list[str]) -> pd.DataFrame:
    """Leave out remarks among and under the rows, then refuse any row that does not fit."""
    tail = body.tail(_FOOT + HEAD)
    rows = dict(zip(tail.index, tail.to_numpy(dtype=object).tolist(), strict=True))
    labelled = 2 * sum(is_word(row[0]) for row in rows.values()) > len(rows)
    last = max((n for n, row in rows.items() if n not in misfits and _is_data(row)), default=0)
    remarks = {n: row for n, row in misfits.items() if _REMARK.match(row[0])}
    for number, row in rows.items():
        words = [cell for cell in misfits.get(number, row) if is_word(cell)]
        if not last or number < last or not words:
            continue
        # A short name with nothing beside it, straight under the data, is an observation.
        apart = any(n not in rows for n in range(last, number)) or number in misfits
        prose = len(words[0].split()) > 3 or (len(words) == 1 and is_word(row[0]) and not labelled)
        alone = not any(map(is_number, row)) or (number in misfits and len(words) > len(row) / 2)
        if _REMARK.match(words[0]) or (alone and (apart or prose) and body.shape[1] > 1):
            remarks[number] = misfits.get(number, row)
    for number, row in misfits.items():
        if number not in remarks:
            raise ValueError(
                f"Row {number} ({quote(*row)}) has {len(row)} cells, and the table has "
                f"{body.shape[1]} columns. Correct that row, putting quotation marks round any "
                "cell with a separator in it. If the columns were misjudged, give sep= or header=."
            )
    if not remarks:
        return body
    notes.append(f"Left out as remarks: {some_rows(iter(sorted(remarks.items())), len(remarks))}.")
    return body.drop(list(remarks))


def _is_data(row: list[Any]) -> bool:
    return any(map(is_number, row)) and not _REMARK.match(str(row[0]))
