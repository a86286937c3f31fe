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
from course_utils.tables.reading.report import (
    Message,
    Setting,
    SettingNeeded,
    quote,
    shorten,
    some_rows,
    with_advice_to_keep,
)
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
    try:
        table, _ = read_with_notes(
            path,
            sheet=sheet,
            header=header,
            decimal=decimal,
            day_first=day_first,
            sep=sep,
            encoding=encoding,
            keep_totals=keep_totals,
            categories=categories,
        )
    except SettingNeeded as error:  # A traceback shows the name of the class, so keep it familiar.
        raise ValueError(str(error)) from None
    _print_notes(table.attrs["notes"])
    return table


def read_with_notes(
    path: str | os.PathLike[str],
    *,
    sheet: str | None,
    header: Header,
    decimal: str | None,
    day_first: bool | None,
    sep: str | None,
    encoding: str | None,
    keep_totals: bool | None,
    categories: Sequence[str],
) -> tuple[pd.DataFrame, list[Message]]:
    """Do the work of `read_table`, and leave the caller to show the notes or a SettingNeeded."""
    _check_settings(header, decimal, sep, encoding, day_first=day_first, keep_totals=keep_totals)
    file = locate(path)
    notes: list[Message] = []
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
    notes = shorten(notes)
    table.attrs["notes"] = [note.text() for note in notes]
    return table, notes


def _note_strays(
    body: Body,
    table: pd.DataFrame,
    strays: dict[str, pd.Series],
    groups: list[str],
    notes: list[Message],
) -> None:
    """Note the unreadable cells in the rows that are kept. One that repeats may be a group."""
    for name, words in strays.items():
        kept = words[words.index.isin(table.index)]
        if kept.empty:
            continue
        rows = [(body.numbers[at], [word]) for at, word in zip(kept.index, kept, strict=True)]
        note = Message(
            f"In column {quote(name)}, unreadable and so missing: {some_rows(rows)}.",
            kind="many unreadable" if len(rows) > 3 else "unreadable",
        )
        if kept.duplicated().any():
            note = with_advice_to_keep(note, name, groups)
        notes.append(note)


def _print_notes(notes: list[str]) -> None:
    """Print the notes, with ? for any letter that the console cannot show."""
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    for note in notes:
        print(note.encode(encoding, "replace").decode(encoding), flush=True)


def _check_settings(header: Header, decimal: Any, sep: Any, encoding: Any, **switches: Any) -> None:
    if header not in ("auto", None) and not (isinstance(header, int) and header > 0):
        raise SettingNeeded(
            "Give a row number counting from 1, as in ",
            Setting("header", 1),
            ", or ",
            Setting("header", None),
            ".",
        )
    if decimal not in (None, ".", ","):
        raise SettingNeeded(
            "Give ", Setting("decimal", "."), " or ", Setting("decimal", ","), f", not {decimal!r}."
        )
    if sep is not None and not (isinstance(sep, str) and len(sep) == 1):
        raise SettingNeeded(
            "Give one character, as in ",
            Setting("sep", ";"),
            " or ",
            Setting("sep", " "),
            f", not {sep!r}.",
        )
    for name, value in switches.items():
        if value not in (None, True, False):
            raise SettingNeeded(
                "Give ", Setting(name, True), " or ", Setting(name, False), f", not {value!r}."
            )
    try:
        codecs.lookup(encoding or "utf-8")
    except (LookupError, TypeError):
        raise SettingNeeded(
            f"There is no encoding {encoding!r}. Try ", Setting("encoding", "cp1252"), "."
        ) from None


def _totals(
    body: Body, table: pd.DataFrame, strays: dict[str, pd.Series], ask: bool, notes: list[Message]
) -> Mask:
    """Return the rows to leave out as summaries of the others."""
    texts = [cells for _, cells in table.select_dtypes(exclude=["number", "datetime"]).items()]
    texts = texts[:3] + [words.reindex(table.index) for words in list(strays.values())[:1]]
    sure, doubtful = find_totals(table.select_dtypes("number"), texts)
    if ask and doubtful.any():
        raise SettingNeeded(
            f"The table may hold totals or averages, in {body.listed(doubtful)}. Give ",
            Setting("keep_totals", False),
            " to leave out such rows, or ",
            Setting("keep_totals", True),
            " to keep every row.",
        )
    found = sure | doubtful
    if found.any():
        said = f"Left out as totals or averages: {body.listed(found)}. To keep such rows, give "
        notes.append(Message(said, Setting("keep_totals", True), "."))
    return found


def _integers_if_whole(values: NDArray[Any]) -> NDArray[Any]:
    """Make integers of a column that holds nothing else."""
    whole = values.dtype.kind == "f" and ((values == values.round()) & (abs(values) < 2**53)).all()
    return values.astype(np.int64) if whole else values
