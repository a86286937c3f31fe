"""From a file to a table, in one pass: decode, split into cells, find the table, convert."""

import codecs
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from course_utils.tables.columns import find_column
from course_utils.tables.reading.body import Body, gather, only_the_table
from course_utils.tables.reading.cells import Mask
from course_utils.tables.reading.columns import convert, name_columns
from course_utils.tables.reading.files import locate
from course_utils.tables.reading.layout import HEAD, Header, find_layout
from course_utils.tables.reading.report import quote, shorten, some_rows, to_keep
from course_utils.tables.reading.text import decode, find_separator, split
from course_utils.tables.reading.totals import find_totals
from course_utils.tables.reading.workbook import is_workbook, sheet_rows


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
    the file could mean two things, a ValueError names the argument that settles it.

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
    _check_settings(header, decimal, sep, encoding, day_first=day_first, keep_totals=keep_totals)
    file = locate(path)
    notes: list[str] = []
    if is_workbook(file):
        rows, sep = iter(sheet_rows(file, sheet)), ""
    else:
        lines = decode(file, encoding, notes)
        sep = sep or find_separator(lines)
        rows = split(lines, sep)
        del lines  # So that their memory is freed once the rows have been gathered.

    head = list(islice(rows, HEAD))
    layout = find_layout(head, header, notes)
    body = gather(chain(head, rows), layout)
    body = only_the_table(body, layout, chosen=header != "auto", notes=notes)
    if len(body.rows) == 0:
        raise ValueError(
            f"{file.name} has a header ({quote(*layout.names)}) but no rows under it. "
            "Check that the whole table was saved."
        )

    with np.errstate(all="ignore"):
        columns = name_columns(body, layout.names)
        asked = categories if isinstance(categories, list | tuple) else [categories]
        groups = [str(find_column(pd.DataFrame(columns=[*columns]), name)) for name in asked]
        table, strays = convert(body, columns, groups, decimal, day_first, sep, notes)
        if not keep_totals:
            table = table[~_totals(body, table, strays, keep_totals is None, notes)]
    _note_strays(body, table, strays, groups, notes)
    table = pd.DataFrame(
        {name: _integers_if_whole(cells.to_numpy()) for name, cells in table.items()}
    )
    for name in groups:
        with suppress(ValueError):  # Groups that are all numbers are sorted as numbers.
            table[name] = pd.to_numeric(table[name])
        table[name] = table[name].astype("category")
    table.attrs["notes"] = shorten(notes)
    _print_notes(table.attrs["notes"])
    return table


def _note_strays(
    body: Body,
    table: pd.DataFrame,
    strays: dict[str, pd.Series],
    groups: list[str],
    notes: list[str],
) -> None:
    """Note the unreadable cells in the rows that are kept. One that repeats may be a group."""
    for name, words in strays.items():
        kept = words[words.index.isin(table.index)]
        if kept.empty:
            continue
        rows = [(body.numbers[at], [word]) for at, word in zip(kept.index, kept, strict=True)]
        note = f"In column {quote(name)}, unreadable and so missing: {some_rows(rows)}."
        if kept.duplicated().any():
            note += to_keep(name, groups)
        notes.append(note)


def _print_notes(notes: list[str]) -> None:
    """Print the notes, with ? for any letter that the console cannot show."""
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    for note in notes:
        print(note.encode(encoding, "replace").decode(encoding), flush=True)


def _check_settings(header: Header, decimal: Any, sep: Any, encoding: Any, **switches: Any) -> None:
    if header not in ("auto", None) and not (isinstance(header, int) and header > 0):
        raise ValueError("Give a row number counting from 1, as in header=1, or header=None.")
    if decimal not in (None, ".", ","):
        raise ValueError(f'Give decimal="." or decimal=",", not {decimal!r}.')
    if sep is not None and not (isinstance(sep, str) and len(sep) == 1):
        raise ValueError(f'Give one character, as in sep=";" or sep=" ", not {sep!r}.')
    for name, value in switches.items():
        if value not in (None, True, False):
            raise ValueError(f"Give {name}=True or {name}=False, not {value!r}.")
    try:
        codecs.lookup(encoding or "utf-8")
    except (LookupError, TypeError):
        raise ValueError(f'There is no encoding {encoding!r}. Try encoding="cp1252".') from None


def _totals(
    body: Body, table: pd.DataFrame, strays: dict[str, pd.Series], ask: bool, notes: list[str]
) -> Mask:
    """Return the rows to leave out as summaries of the others."""
    texts = [cells for _, cells in table.select_dtypes(exclude=["number", "datetime"]).items()]
    texts = texts[:3] + [words.reindex(table.index) for words in list(strays.values())[:1]]
    sure, doubtful = find_totals(table.select_dtypes("number"), texts)
    if ask and doubtful.any():
        raise ValueError(
            f"The table may hold totals or averages, in {body.listed(doubtful)}. Give "
            "keep_totals=False to leave out such rows, or keep_totals=True to keep every row."
        )
    found = sure | doubtful
    if found.any():
        notes.append(
            f"Left out as totals or averages: {body.listed(found)}. "
            "To keep such rows, give keep_totals=True."
        )
    return found


def _integers_if_whole(values: NDArray[Any]) -> NDArray[Any]:
    """Make integers of a column that holds nothing else."""
    whole = values.dtype.kind == "f" and ((values == values.round()) & (abs(values) < 2**53)).all()
    return values.astype(np.int64) if whole else values
