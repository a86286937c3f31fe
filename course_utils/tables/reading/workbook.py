"""Get the rows of the one sheet of a workbook that holds a table."""

import re
import warnings
import zipfile
from collections.abc import Iterator
from pathlib import Path

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from course_utils.tables.reading.cells import Row, is_number, tidy
from course_utils.tables.reading.files import check_size
from course_utils.tables.reading.layout import HEAD

_EXTENT = re.compile(rb'<dimension ref="\w+:([A-Z]+)(\d+)"')


def is_workbook(file: Path) -> bool:
    """Tell by the first bytes, since the ending of the name is often wrong."""
    with file.open("rb") as stream:
        return stream.read(4) in (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def _check_unpacked(file: Path) -> None:
    with zipfile.ZipFile(file) as archive:
        check_size(sum(part.file_size for part in archive.infolist()), f"Unpacked, {file.name}")
        for name in archive.namelist():
            with archive.open(name) as part:
                extent = _EXTENT.search(part.read(4096))
            if extent:  # Every cell up to the furthest one takes memory, even if it is empty.
                width = sum((char - 64) * 26**i for i, char in enumerate(reversed(extent[1])))
                corner = (extent[1] + extent[2]).decode()
                check_size(8 * width * int(extent[2]), f"With cells out to {corner}, {file.name}")


def _text(cell: object) -> str:
    if not isinstance(cell, float):
        return str(cell)
    text = repr(cell).removesuffix(".0")
    # A fourth decimal stops the number 1.234 from being taken for a thousand and more.
    return text + "0" if text[-4:-3] == "." else text


def _rows(book: CalamineWorkbook, sheet: str) -> Iterator[Row]:
    for row in book.get_sheet_by_name(sheet).to_python(skip_empty_area=False):
        yield tidy([_text(cell) for cell in row])


def _holds_table(rows: list[Row]) -> bool:
    return sum(len(row) - row.count("") > 1 and any(map(is_number, row)) for row in rows[:HEAD]) > 1


def _choose(book: CalamineWorkbook, sheet: str | None) -> list[Row]:
    if sheet is not None:
        for name in book.sheet_names:
            if name.strip().casefold() == str(sheet).strip().casefold():
                return list(_rows(book, name))
        raise ValueError(f"There is no sheet {sheet!r}. Give sheet= one of {book.sheet_names}.")
    sheets = {
        about.name: list(_rows(book, about.name))
        for about in book.sheets_metadata
        if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet
    }
    tables = [name for name, rows in sheets.items() if _holds_table(rows)]
    if len(tables) > 1:
        raise ValueError(
            f"Several sheets hold tables: {', '.join(map(repr, tables))}. "
            f"Choose one, as in sheet={tables[0]!r}."
        )
    return sheets[tables[0]] if tables else max(sheets.values(), key=len, default=[])


def sheet_rows(file: Path, sheet: str | None) -> list[Row]:
    """Return the rows of the named sheet, or of the only visible one with a table, as text."""
    try:
        if zipfile.is_zipfile(file):
            _check_unpacked(file)
        with file.open("rb") as stream, warnings.catch_warnings():
            warnings.simplefilter("ignore", DeprecationWarning)  # About merged cells, unused here.
            return _choose(CalamineWorkbook.from_filelike(stream), sheet)
    except (CalamineError, zipfile.BadZipFile, RuntimeError) as error:
        raise ValueError(
            f"{file.name} is not a table or a workbook that can be opened ({error}). If it is an "
            "archive, unpack it. Otherwise save it again as .xlsx or .csv, with no password."
        ) from None
