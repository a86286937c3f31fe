"""Steps 1 and 2 for a text file: decode it, and split it into cells."""

import csv
import io
import re
from collections.abc import Iterator
from pathlib import Path
from statistics import mode
from typing import NamedTuple

from bs4 import UnicodeDammit

from course_utils.tables.reading.aligned import split_aligned
from course_utils.tables.reading.cells import YEAR, Row, is_number
from course_utils.tables.report import Note, question, quote, setting

_ONE_COLUMN = "\x1f"
_RULED_LINE = re.compile(r"[|+:\s]*(?:(?:---|===)[-=+|:,;\s]*|```\w*\s*)")
_NOT_TABLES = {
    r"\s*<(?:!doctype|html|table|\?xml)": "a web page or XML",
    r'\s*(?:\{\s*["\\]|\[\s*[{[])': "JSON or rich text",
    r"%PDF|(?:[^\1-\10]*[\1-\10]){3}": "a picture, an archive or a document",
}


def _refuse_other_formats(file: Path, text: str) -> None:
    for start, what in _NOT_TABLES.items():
        if re.match(start, text[:1000], re.I):
            raise ValueError(
                f"{file.name} is {what}, not a table. Download or save the table as .csv or .xlsx."
            )


def decode(file: Path, encoding: str | None, notes: list[Note]) -> list[str]:
    """Return the lines of a file, with any ruled line left empty."""
    tried = [encoding] if encoding else ["utf-8", "cp1252", "latin-1"]
    decoded = UnicodeDammit(file.read_bytes(), user_encodings=tried)
    text = decoded.unicode_markup or ""
    used = decoded.original_encoding or "utf-8"
    _refuse_other_formats(file, text)
    if not used.startswith("utf") and used != (encoding or "").lower():
        said = f"The file is not Unicode, and was read in code page {used}."
        advice = setting("encoding", "cp1251", "(Cyrillic) or the like, if its letters are wrong")
        notes.append(Note(said, advice))
    lines = io.StringIO(text.replace("\0", ""), newline=None).readlines()
    if any(rule in text for rule in ("---", "===", "```")):
        return ["\n" if _RULED_LINE.fullmatch(line) else line for line in lines]
    return lines


def split(lines: list[str], sep: str) -> Iterator[Row]:
    """Yield every row, empty ones too, so that the nth is row n of the file."""
    if sep == " ":
        yield from split_aligned(lines)
        return
    reader = csv.reader(lines, delimiter=sep, skipinitialspace=True)
    used, number = 0, 1  # The lines read so far, and the number of the next row.
    try:
        for row in reader:
            if reader.line_num > used + 1:  # A stray quotation mark swallows the lines below it.
                spanned = lines[used : reader.line_num]
                next(csv.reader(spanned, delimiter=sep, skipinitialspace=True, strict=True))
            used, number = reader.line_num, number + 1
            yield row
    except csv.Error:
        raise ValueError(
            f'Row {number} opens a quotation mark (") that does not close, or has a cell too '
            "long for a table. Correct that row in the file."
        ) from None


class _Evidence(NamedTuple):
    """The case for a separator, strongest point first."""

    has_a_header: bool
    is_rare_in_cells: bool
    beats_spaces: bool  # Under a header, a comma is taken to part cells and a space to part words.
    share_of_numbers: float


def _evidence(lines: list[str], sep: str) -> _Evidence | None:
    """Weigh a separator, unless it leaves most lines with no number standing alone."""
    if sep == " ":
        rows = list(split_aligned(lines))
    else:  # Each line by itself, so that a stray quotation mark affects no other.
        rows = [next(csv.reader([line[:100_000]], delimiter=sep)) for line in lines]
    data = [row for row in rows if len(row) > 1 and any(map(is_number, row))]
    lower_lines_with_digits = [line for line in lines[len(lines) // 2 :] if re.search(r"\d", line)]
    if 2 * len(data) <= len(lower_lines_with_digits):
        return None
    width, cells = mode(map(len, data)), [cell for row in data for cell in row]
    has_a_header = any(_could_be_names(row) for row in rows if len(row) == width)
    return _Evidence(
        has_a_header=has_a_header,
        is_rare_in_cells=sep not in ", ",
        beats_spaces=has_a_header and sep != " ",
        share_of_numbers=sum(map(is_number, cells)) / len(cells),
    )


def _could_be_names(row: Row) -> bool:
    """Tell whether a row has no numbers other than years, and no separator left in a cell."""
    has_values = any(is_number(cell) and not YEAR.fullmatch(cell.strip()) for cell in row)
    return not has_values and not re.search("[\t;|]", "".join(row))


def _tabs_only_align(lines: list[str]) -> bool:
    """Tell whether lines differ in their number of tabs, but not in their number of values."""
    rows = [line.split("\t") for line in lines if "\t" in line]
    widths = {len(row) for row in rows}
    filled = {len(row) - row.count("") for row in rows}
    return len(widths) > 1 and len(filled) == 1


def _is_one_column(lines: list[str]) -> bool:
    """Tell whether each line under the first is one number. Commas on all may be separators."""
    below = lines[1:]
    if not all(map(is_number, below)):
        return False
    if any("," not in line for line in below):
        return True
    if below and "," not in lines[0] and not _could_be_names(below[0].split(",")):
        raise question(
            f"Under the one name {quote(lines[0])}, {quote(below[0])} could be one number or two.",
            setting("sep", ";", "if each line is one number"),
            setting("sep", ",", "if the commas separate columns"),
        )
    return False


def find_separator(lines: list[str]) -> str:
    """Return the character between cells. Excel's "sep=;" line settles it, and is blanked."""
    declared = re.match(r'"?sep=(.)', "".join(lines[:1]), re.I)
    if declared:
        lines[0] = "\n"
        return declared[1]
    top = [line for line in lines[:30] + lines[30:300:5] if line.strip()]
    if _tabs_only_align(top):
        return " "
    if _is_one_column(top):
        return _ONE_COLUMN
    present = [sep for sep in "\t;|, " if sep in "".join(top)]
    cases = {sep: evidence for sep in present if (evidence := _evidence(top, sep))}
    return max(cases, key=cases.__getitem__, default=",")
