"""Get the rows of the one sheet of a workbook that holds a table."""

import warnings
import zipfile
from dataclasses import dataclass
from datetime import timedelta
from itertools import islice
from pathlib import Path
from typing import IO
from xml.parsers import expat

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from course_utils.tables.columns import listed
from course_utils.tables.reading.cells import is_number
from course_utils.tables.reading.files import check_size
from course_utils.tables.report import question, setting

CELL_BYTES = 32  # What every cell up to a sheet's furthest value takes, even an empty one.


def is_workbook(file: Path) -> bool:
    """Tell by the first bytes, since the ending of the name is often wrong."""
    with file.open("rb") as stream:
        return stream.read(4) in (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


@dataclass
class _Extent:
    """How far the values of a sheet reach, and how many there are."""

    rows: int = 0
    columns: int = 0
    values: int = 0

    def excess_cells(self) -> int:
        """Count the cells beyond the 50 that are allowed for each value."""
        return self.rows * self.columns - 50 * self.values


def _extents(part: IO[bytes]) -> list[_Extent]:
    """Measure each sheet in the XML of an .xlsx or .ods file."""
    sheets = [_Extent()]
    row, column = 0, 0

    def start(tag: str, about: dict[str, str]) -> None:
        nonlocal row, column
        tag = tag.rpartition(":")[2]
        if tag == "c" and "r" in about:
            letters = about["r"].rstrip("0123456789")
            row, column = int(about["r"][len(letters) :]), 0
            for letter in letters.upper():
                column = 26 * column + ord(letter) - ord("A") + 1
        elif tag in ("c", "table-cell", "covered-table-cell"):
            column += int(about.get("table:number-columns-repeated", 1))
        elif tag in ("row", "table-row"):
            row += int(about.get("table:number-rows-repeated", 1))
            row, column = int(about.get("r", row)), 0
        elif tag == "table":
            sheets.append(_Extent())
            row = 0
        if tag in ("v", "is") or "office:value-type" in about or "table:formula" in about:
            sheet = sheets[-1]
            sheet.rows = max(sheet.rows, row)
            sheet.columns = max(sheet.columns, column)
            sheet.values += 1

    parser = expat.ParserCreate()
    parser.StartElementHandler = start
    parser.ParseFile(part)
    return sheets


def _check_unpacked(file: Path) -> None:
    """Refuse, before it is opened, a workbook that would fill the memory."""
    with zipfile.ZipFile(file) as archive:
        check_size(sum(part.file_size for part in archive.infolist()), f"Unpacked, {file.name}")
        parts = [name for name in archive.namelist() if name.endswith(".xml")]
        extents = [sheet for name in parts for sheet in _extents(archive.open(name))]
    if sum(sheet.excess_cells() for sheet in extents) > 500_000:
        worst = max(extents, key=_Extent.excess_cells)
        raise ValueError(
            f"A sheet of {file.name} has values as far as row {worst.rows:,} and "
            f"column {worst.columns:,}, "
            "with almost nothing on the way. Delete the stray cells (Ctrl+End goes to the last), "
            "or copy the table into a new workbook."
        )
    cells = sum(sheet.rows * sheet.columns for sheet in extents)
    check_size(CELL_BYTES * cells, f"With {cells:,} cells, {file.name}")


def _text(cell: object) -> str:
    if isinstance(cell, timedelta):
        return f"{_text(cell / timedelta(minutes=1))} min"
    if not isinstance(cell, float):
        return str(cell)
    text = repr(cell).removesuffix(".0")
    # A fourth decimal stops the number 1.234 from being taken for a thousand and more.
    return text + "0" if text[-4:-3] == "." else text


def _rows(book: CalamineWorkbook, name: str) -> list[list[str]]:
    cells = book.get_sheet_by_name(name).to_python(skip_empty_area=False)
    return [list(map(_text, row)) for row in cells]


def _holds_table(rows: list[list[str]]) -> bool:
    """Tell whether at least two rows have a number beside something else."""
    found = (row for row in rows if len(row) - row.count("") > 1 and any(map(is_number, row)))
    return len(list(islice(found, 2))) == 2


def _choose(book: CalamineWorkbook, sheet: str | None) -> list[list[str]]:
    if sheet is not None:
        for name in book.sheet_names:
            if name.strip().casefold() == str(sheet).strip().casefold():
                return _rows(book, name)
        raise _sheet_question(f"There is no sheet {sheet!r}.", book.sheet_names)
    sheets = {
        about.name: _rows(book, about.name)
        for about in book.sheets_metadata
        if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet
    }
    tables = [name for name, rows in sheets.items() if _holds_table(rows)]
    if len(tables) > 1:
        raise _sheet_question("Several sheets hold tables.", tables)
    return sheets[tables[0]] if tables else max(sheets.values(), key=len, default=[])


def _sheet_question(fault: str, names: list[str]) -> ValueError:
    return question(f"{fault} There are {listed(names)}.", setting("sheet", names[0], "or another"))


def sheet_rows(file: Path, sheet: str | None) -> list[list[str]]:
    """Return the rows of the named sheet, or of the only visible one with a table, as text."""
    try:
        if zipfile.is_zipfile(file):
            _check_unpacked(file)
        with file.open("rb") as stream, warnings.catch_warnings():
            warnings.simplefilter("ignore", DeprecationWarning)  # About merged cells, unused here.
            return _choose(CalamineWorkbook.from_filelike(stream), sheet)
    except (CalamineError, zipfile.BadZipFile, expat.ExpatError, RuntimeError) as error:
        raise ValueError(
            f"{file.name} is not a table or a workbook that can be opened ({error}). If it is an "
            "archive, unpack it. Otherwise save it again as .xlsx or .csv, with no password."
        ) from None
