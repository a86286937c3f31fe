"""From a file to a table, in one pass: decode, split into cells, find the table, convert."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from course_utils.tables.columns import as_category
from course_utils.tables.labelled import stating
from course_utils.tables.reading.body import Body, gather, only_the_table
from course_utils.tables.reading.cells import Mask, Row
from course_utils.tables.reading.columns import Converter
from course_utils.tables.reading.files import locate
from course_utils.tables.reading.layout import HEAD, find_layout
from course_utils.tables.reading.options import Header, Options
from course_utils.tables.reading.text import decode, find_separator, split
from course_utils.tables.reading.totals import find_totals
from course_utils.tables.reading.workbook import is_workbook, sheet_rows
from course_utils.tables.report import (
    Note,
    keep_as_groups,
    question,
    quote,
    setting,
    shorten,
    some_rows,
)


def read_table(
    path: str | os.PathLike[str],
    *,
    sheet: str | None = None,
    header: Header = "auto",
    decimal: str | None = None,
    day_first: bool | None = None,
    sep: str | None = None,
    encoding: str | None = None,
    keep_totals: bool | None = None,
    categories: Sequence[str] = (),
) -> pd.DataFrame:
    """Read a CSV, TSV, space-aligned or Excel table, with numbers as numbers and dates as dates.

    Whatever is left out or reinterpreted is printed, and kept in ``table.attrs["notes"]``. Where
    the file could mean two things, a ValueError names the argument that settles it. If only one
    column could, it stays text with a note, and `fit` or a plot asks when that column is used.

    Parameters
    ----------
    path : the file.
    sheet : the name of a workbook's sheet.
    header : the row of the column names, counting from 1, or None if there is none.
    decimal : "." or ",", for columns such as 1,200 that could be read either way.
    day_first : whether 01/02/2024 is in February, for columns that could be read either way.
    sep : the character between cells, or " " for aligned text.
    encoding : such as "cp1251", for text that is neither Unicode nor Western European.
    keep_totals : True keeps every row. False also leaves out rows that only might be totals.
    categories : columns of groups, such as Studio, 1 and 2, whose cells are kept as written.

    Examples
    --------
    >>> from course_utils.paths import data_file
    >>> read_table(data_file("houston.csv")).head(2)
       size  price
    0   920    223
    1  1060    154
    """
    options = Options(sheet, header, decimal, day_first, sep, encoding, keep_totals, categories)
    table = _read(path, options)
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    for note in table.attrs["notes"]:  # A letter that the console cannot show becomes ?.
        print(note.encode(encoding, "replace").decode(encoding), flush=True)
    return table


def _read(path: str | os.PathLike[str], options: Options) -> pd.DataFrame:
    options.check()
    notes: list[Note] = []
    body, names, sep = _cells(locate(path), options, notes)
    with np.errstate(all="ignore"):
        read = Converter(body, names, options, sep, notes)
        table = read.table()
        if not options.keep_totals:
            table = table[~_totals(body, table, read.strays, options.keep_totals is None, notes)]
    _note_strays(body, table, read.strays, read.groups, notes)
    table = pd.DataFrame(
        {name: _integers_if_whole(cells.to_numpy()) for name, cells in table.items()}
    )
    for name in read.groups:
        with suppress(ValueError):  # Groups that are all numbers are sorted as numbers.
            table[name] = pd.to_numeric(table[name])
        table[name] = as_category(table[name])
    table.attrs |= {"notes": shorten(notes), "doubts": read.doubts}
    return stating(table, read.currencies)


def _cells(file: Path, options: Options, notes: list[Note]) -> tuple[Body, Row, str]:
    """Return the cells of a file's table, the names above them, and a text file's separator."""
    if is_workbook(file):
        rows, sep = iter(sheet_rows(file, options.sheet)), ""
    else:
        lines = decode(file, options.encoding, notes)
        sep = options.sep or find_separator(lines)
        rows = split(lines, sep)
        del lines  # So that their memory is freed once the rows have been gathered.
    head = list(islice(rows, HEAD))
    layout = find_layout(head, options.header, notes)
    body = gather(chain(head, rows), layout)
    body = only_the_table(body, layout, chosen=options.header != "auto", notes=notes)
    if len(body.rows) == 0:
        raise ValueError(
            f"{file.name} has a header ({quote(*layout.names)}) but no rows under it. "
            "Check that the whole table was saved."
        )
    return body, layout.names, sep


def _note_strays(
    body: Body,
    table: pd.DataFrame,
    strays: dict[str, pd.Series],
    groups: list[str],
    notes: list[Note],
) -> None:
    """Note the unreadable cells in the rows that are kept. One that repeats may be a group."""
    for name, words in strays.items():
        kept = words[words.index.isin(table.index)]
        if kept.empty:
            continue
        rows = [(body.numbers[at], [word]) for at, word in zip(kept.index, kept, strict=True)]
        said = f"In column {quote(name)}, unreadable and so missing: {some_rows(rows)}."
        advice = [keep_as_groups(name, groups)] if kept.duplicated().any() else []
        notes.append(Note(said, *advice, kind="unreadable"))


def _totals(
    body: Body, table: pd.DataFrame, strays: dict[str, pd.Series], ask: bool, notes: list[Note]
) -> Mask:
    """Return the rows to leave out as summaries of the others."""
    texts = [cells for _, cells in table.select_dtypes(exclude=["number", "datetime"]).items()]
    texts = texts[:3] + [words.reindex(table.index) for words in list(strays.values())[:1]]
    sure, doubtful = find_totals(table.select_dtypes("number"), texts)
    if ask and doubtful.any():
        raise question(
            f"The table may hold totals or averages, in {body.listed(doubtful)}.",
            setting("keep_totals", False, "to leave out such rows"),
            setting("keep_totals", True, "to keep every row"),
        )
    found = sure | doubtful
    if found.any():
        said = f"Left out as totals or averages: {body.listed(found)}."
        notes.append(Note(said, setting("keep_totals", True, "to keep such rows")))
    return found


def _integers_if_whole(values: NDArray[Any]) -> NDArray[Any]:
    """Make integers of a column that holds nothing else."""
    whole = values.dtype.kind == "f" and ((values == values.round()) & (abs(values) < 2**53)).all()
    return values.astype(np.int64) if whole else values
