"""Read and write the CSV files that a teacher opens in a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from bs4.dammit import EncodingDetector

UNDECODED = "\ufffd"  # What a byte becomes if it is not valid in the file's encoding.
# A spreadsheet that expects semicolons starts a new cell after each, even inside quotes.
CELL_START = r"(?:^|(?<=[;\t\r\n]))"
FORMULA = r"""(?=[ "']*[=+\-@])"""
FORMULA_START = re.compile(CELL_START + FORMULA)
ADDED_APOSTROPHE = re.compile(f"{CELL_START}'{FORMULA}")


def decoded(content: bytes) -> str:
    """Return a file's text. It is UTF-8, unless it starts with the mark of another Unicode."""
    content, encoding = EncodingDetector.strip_byte_order_mark(content)
    return content.decode(encoding or "utf-8", "replace")


def read_rows(text: str) -> tuple[list[list[str]], str]:
    """Return a table's rows, and the character that separates their cells."""
    separator = max(",;\t", key=text.partition("\n")[0].count)
    csv.field_size_limit(max(len(text), csv.field_size_limit()))
    return list(csv.reader(io.StringIO(text, newline=""), delimiter=separator)), separator


def _quoted(cell: str, separator: str) -> str:
    """Quote a cell that holds any separator. LibreOffice splits on ; and tab as well as comma."""
    if separator in cell or re.search('[;\t"\r\n]', cell):
        return '"' + cell.replace('"', '""') + '"'
    return cell


def rows_text(rows: Iterable[Sequence[str]], separator: str = ",") -> str:
    """Write rows as CSV."""
    lines = [separator.join(_quoted(cell, separator) for cell in row) for row in rows]
    return "".join(f"{line}\r\n" for line in lines)


def as_text(words: str) -> str:
    """Put an apostrophe before anything that a spreadsheet could take for a formula."""
    return FORMULA_START.sub("'", words)


def from_text(cell: str) -> str:
    """Remove the apostrophes that `as_text` added."""
    return ADDED_APOSTROPHE.sub("", cell) if "'" in cell else cell


def amount(text: str) -> float | None:
    """Read a mark, with a decimal point or comma. Return None for anything else."""
    plain = text.strip().replace(",", ".")
    return float(plain) if re.fullmatch(r"[-+]?(\d+\.?\d*|\.\d+)", plain) else None


def written(points: float | None) -> str:
    """Write a mark, or nothing if there is none yet."""
    return "" if points is None else f"{round(points, 2):g}"
