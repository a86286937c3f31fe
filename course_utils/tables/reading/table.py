"""The steps from a file to a table."""

import os
from dataclasses import replace
from itertools import islice
from pathlib import Path

import numpy as np
import pandas as pd

from course_utils.tables.reading.body import drop_footnotes, gather, gather_quickly
from course_utils.tables.reading.cells import Row
from course_utils.tables.reading.files import locate
from course_utils.tables.reading.layout import HEAD, Header, column_names, find_layout
from course_utils.tables.reading.numbers import report_strays, to_numbers
from course_utils.tables.reading.report import progress, quote, say, shorten, some_rows
from course_utils.tables.reading.text import open_text
from course_utils.tables.reading.totals import find_totals
from course_utils.tables.reading.workbook import is_workbook, sheet_rows

BIG = 300_000


def read_table(
    path: str | os.PathLike[str],
    *,
    sheet: str | None = None,
    header: Header = "auto",
    decimal: str | None = None,
    sep: str | None = None,
    encoding: str | None = None,
    keep_totals: bool = False,
) -> pd.DataFrame:
    """Read a CSV, TSV, space-aligned or Excel table, with its number columns as numbers.

    Whatever is left out or reinterpreted is printed, and kept in ``table.attrs["notes"]``.
    The other arguments are needed only when a message asks for one.

    Parameters
    ----------
    path : the file.
    sheet : the name of a workbook's sheet.
    header : the row of the column names, counting from 1, or None if there is none.
    decimal : "." or ",", for columns such as 1,200 that could be read either way.
    sep : the character between cells, or " " for aligned text.
    encoding : such as "cp1251", for text that is neither Unicode nor Western European.
    keep_totals : keep rows that look like totals or averages.

    Examples
    --------
    >>> from course_utils.paths import data_file
    >>> read_table(data_file("houston.csv")).head(2)
       size  price
    0   920    223
    1  1060    154
    """
    if header not in ("auto", None) and not (isinstance(header, int) and header > 0):
        raise ValueError("header= takes a row number, counting from 1, or None for no header.")
    if decimal not in (None, ".", ","):
        raise ValueError(f'decimal= takes "." or ",", not {decimal!r}.')
    if sep is not None and not (isinstance(sep, str) and len(sep) == 1):
        raise ValueError(f'sep= takes one character, such as ";" or " ", not {sep!r}.')
    file = locate(path)
    notes: list[str] = []
    with progress(file.name), np.errstate(all="ignore"):
        try:
            body, sep = _read_cells(file, sheet, header, decimal, sep, encoding, notes)
        except UnicodeError:
            raise ValueError(
                f"{file.name} is not a table in text or a workbook. Save it as .csv or .xlsx. "
                'If it is text in another alphabet, name its encoding, as in encoding="cp1251".'
            ) from None
        except PermissionError:
            raise ValueError(
                f"{file.name} cannot be opened. Close any program that is using it, or read a copy."
            ) from None
        table, strays = to_numbers(body, decimal, sep, notes)
        _check_table(body, table, strays)
        if not keep_totals:
            table = _drop_totals(body, table, strays, notes)
        report_strays(strays, table.index, notes)
        table.index = pd.RangeIndex(len(table))
        _make_integers(table)
    table.attrs["notes"] = shorten(notes)
    for note in table.attrs["notes"]:
        say(note)
    return table


def _read_cells(
    file: Path,
    sheet: str | None,
    header: Header,
    decimal: str | None,
    sep: str | None,
    encoding: str | None,
    notes: list[str],
) -> tuple[pd.DataFrame, str]:
    """Return the named columns, indexed by row number, and the separator."""
    misfits: dict[int, Row] = {}
    if is_workbook(file):
        rows, sep = sheet_rows(file, sheet), ","
        layout = replace(find_layout(rows[:HEAD], header, notes), width=max(map(len, rows)))
        body, misfits = gather(rows, layout)
    else:
        text = open_text(file, sep, encoding)
        layout, sep = find_layout(list(islice(text.rows(), HEAD)), header, notes), text.sep
        quick = gather_quickly(text, layout, decimal) if file.stat().st_size > BIG else None
        body, misfits = gather(text.rows(), layout) if quick is None else (quick, misfits)
    body = drop_footnotes(body, misfits, notes)
    if body.empty:
        raise ValueError(
            f"{file.name} has a header ({quote(*layout.names)}) but no rows under it. "
            "Check that the whole table was saved."
        )
    names = layout.names + [""] * (layout.width - len(layout.names))
    used = [i for i, name in enumerate(names) if name or (body[i].dropna() != "").any()]
    named = zip(column_names([names[i] for i in used]), used, strict=True)
    return pd.DataFrame({name: body[i] for name, i in named}, copy=False), sep


def _check_table(body: pd.DataFrame, table: pd.DataFrame, strays: dict[str, pd.Series]) -> None:
    """Refuse text with no numbers, and a second table under the first."""
    numeric = [column for _, column in table.items() if column.dtype.kind in "iuf"]
    if not any(column.notna().any() for column in numeric):
        raise ValueError(
            f"This is not a table with a column of numbers: row {body.index[0]} reads "
            f"{quote(*body.iloc[0])}. Check the file, or give sep= or header=."
        )
    words = pd.Series([n for cells in strays.values() for n in cells.index]).value_counts()
    for number in words.index[words >= max(2, len(numeric))]:
        if number - 1 not in body.index or number - 2 not in body.index and number > body.index[1]:
            row = body.loc[number].tolist()
            if row != list(body.columns):
                raise ValueError(
                    f"A second table seems to start at row {number} ({quote(*row)}). "
                    "Give each table its own file or sheet."
                )


def _drop_totals(
    body: pd.DataFrame, table: pd.DataFrame, strays: dict[str, pd.Series], notes: list[str]
) -> pd.DataFrame:
    totals, doubtful = find_totals(table, strays)
    for rows, note in (
        (totals, "Left out as totals or averages: {}. To keep such rows, give keep_totals=True."),
        (
            doubtful,
            "Kept, as the other rows do not bear out its label: {}. Delete it if it is a total.",
        ),
    ):
        if rows.any():
            notes.append(note.format(some_rows(body[rows].iterrows(), rows.sum())))
    return table[~totals].copy() if totals.any() else table


def _make_integers(table: pd.DataFrame) -> None:
    """Make integers of the columns that hold nothing else."""
    for name, column in table.items():
        values = np.asarray(column)
        whole = (((p == p.round()) & (abs(p) < 2**53)).all() for p in (values[:10], values))
        if values.dtype.kind == "f" and all(whole):
            table[name] = values.astype(np.int64)
