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
from course_utils.tables.reading.layout import Layout
from course_utils.tables.reading.numbers import may_be_numbers, sample
from course_utils.tables.reading.report import quote, some_rows
from course_utils.tables.reading.text import Text

_REMARK = re.compile(r"[#*†]+\s|(?:sources?|notes?)\s*:|©", re.I)
_FOOT = 100


def gather(rows: Iterable[Row], layout: Layout) -> tuple[pd.DataFrame, dict[int, Row]]:
    """Return the rows as text, and by row number those that do not fit the columns."""
    numbers, cells, misfits = [], [], {}
    for number, row in islice(enumerate(rows, 1), layout.skip, None):
        if not row:
            continue
        if len(row) > layout.width or isinstance(row, Misfit) or row[0].startswith("# "):
            misfits[number] = row
        numbers.append(number)
        cells += row[: layout.width] + [""] * (layout.width - len(row))
    grid = np.array(cells, dtype=object).reshape(-1, layout.width)
    return pd.DataFrame(grid, index=numbers, dtype=object), misfits


def _parse(text: Text, layout: Layout, **options: Any) -> pd.DataFrame:
    with text.open() as stream, warnings.catch_warnings():
        warnings.simplefilter("ignore", pd.errors.DtypeWarning)
        warnings.simplefilter("error", pd.errors.ParserWarning)
        body = pd.read_csv(
            stream if text.bare_returns else text.file,  # pandas is quicker given a path.
            encoding=text.encoding,
            compression=None,
            skiprows=layout.skip,
            sep=r"\s+" if text.sep == " " else text.sep,
            header=None,
            index_col=False,
            skip_blank_lines=False,
            skipinitialspace=True,
            keep_default_na=False,
            **options,
        )
    body.index += layout.skip + 1
    return body


def _needs_text(column: pd.Series, head: list[str], wary: bool) -> bool:
    """Tell whether pandas may have misread a column, or has read only part of it as numbers."""
    if column.dtype.kind == "f":
        values = column.to_numpy()
        if wary and all(marks(cell) != {"."} for cell in head):  # Is 12.500 twelve thousand?
            size = abs(values)
            if not ((size >= 1000) | ((size > 0) & (size < 1))).any():
                return bool((size > np.floor(size)).any())
        return bool(np.isinf(values).any())
    if column.dtype.kind in "iu":
        return False
    cells = sample(column)
    if not all(isinstance(cell, str) and cell == cell.strip() for cell in cells):
        return True
    mixed = column.dtype == object and pd.api.types.infer_dtype(column) != "string"
    return mixed or may_be_numbers(cells)


def gather_quickly(text: Text, layout: Layout, decimal: str | None) -> pd.DataFrame | None:
    """Let pandas parse a big file. Return None unless every row is known to fit the columns."""
    try:
        # The spare column catches a long row, which pandas can cut short without a word.
        body = _parse(text, layout, names=range(layout.width + 1), na_values=list(MISSING))
    except (ValueError, pd.errors.ParserWarning):
        return None
    if not body[layout.width].isna().all():
        return None
    del body[layout.width]
    words = [i for i in range(layout.width) if body[i].dtype.kind not in "iuf"]
    probe = max(i for i in range(layout.width) if i not in words or text.sep == " " or i == 0)
    short = np.flatnonzero(body[probe].isna())
    blank = short[body.iloc[short].isna().all(axis=1)]
    if text.sep == " " and len(short) > len(blank):
        return None

    head = list(islice(text.rows(), layout.skip, layout.skip + 50))
    wary = text.sep == ";" or decimal == ","
    wary = wary or any(may_be_numbers(sample(body[i])) for i in words)
    for_text = [
        i
        for i in range(layout.width)
        if _needs_text(body[i], [row[i] for row in head if i < len(row)], wary)
    ]
    if for_text:
        again = _parse(text, layout, names=range(layout.width), usecols=for_text, dtype=object)
        for i in for_text:
            body[i] = pd.Series(
                list(map(str.strip, again[i].tolist())), index=body.index, dtype=object
            )

    lines = layout.skip + len(body)
    spanning = text.quoted and text.line_feeds() not in (lines - 1, lines)
    if spanning or (len(blank) and blank[0] < len(body) - len(blank)):
        # Only the careful splitter tells an empty row from NA,NA, and checks the quotation marks.
        filled = np.fromiter(map(bool, islice(text.rows(), layout.skip, None)), bool)
        return body[filled] if len(filled) == len(body) else None
    return body.iloc[: len(body) - len(blank)]


def drop_footnotes(body: pd.DataFrame, misfits: dict[int, Row], notes: list[str]) -> pd.DataFrame:
    """Leave out remarks among and under the rows, then refuse any row that does not fit."""
    tail = body.iloc[-_FOOT:]
    rows: dict[int, list[Any]] = dict(zip(tail.index, tail.to_numpy(object).tolist(), strict=True))
    labelled = 2 * sum(is_word(row[0]) for row in rows.values()) > len(rows)
    last = max((n for n, row in rows.items() if n not in misfits and _is_data(row)), default=0)
    remarks = {n: row for n, row in misfits.items() if _REMARK.match(row[0]) or row[0][:1] == "#"}
    for number, row in rows.items():
        words = [cell for cell in misfits.get(number, row) if is_word(cell)]
        if not last or number < last or not words:
            continue
        # A short name with nothing beside it, straight under the data, is an observation.
        apart = any(n not in rows for n in range(last, number)) or number in misfits
        prose = len(words[0].split()) > 3 or words[0][0] in "#*†"
        prose = prose or (len(words) == 1 and is_word(row[0]) and not labelled)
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
    notes.append(f"Left out as remarks: {some_rows(sorted(remarks.items()), len(remarks))}.")
    return body.drop(list(remarks))


def _is_data(row: list[Any]) -> bool:
    return any(map(is_number, row)) and not _REMARK.match(str(row[0]))
