"""Get the rows of a text file, whatever separates its cells."""

import csv
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from statistics import mode
from typing import TextIO

from charset_normalizer import from_bytes

from course_utils.tables.reading.aligned import split_aligned
from course_utils.tables.reading.cells import Row, is_number, is_word, tidy
from course_utils.tables.reading.layout import HEAD

_ENCODINGS = ["utf_16", "utf_8", "cp1252"]
_SEPARATORS = ["\t", ";", "|", ",", " "]
_ONE_COLUMN = "\x1f"
_NOT_A_TABLE = re.compile(
    r'\s*(?:<!doctype|<html|<table|<\?xml|%PDF|\{\s*["\\]|\[\s*[{[])|(?:[^\0-\7]*[\0-\7]){8}', re.I
)


def _records(lines: Iterable[str], sep: str) -> Iterator[Row]:
    """Split delimited lines, refusing a stray quotation mark that swallows the rows below it."""
    used: list[str] = []

    def remembered() -> Iterator[str]:
        for line in lines:
            used.append(line)
            yield line.replace("\0", "")

    number = 1
    try:
        for row in csv.reader(remembered(), delimiter=sep, skipinitialspace=True):
            if len(used) > 1:
                next(csv.reader(used, delimiter=sep, skipinitialspace=True, strict=True))
            used.clear()
            number += 1
            yield tidy(row)
    except csv.Error:
        raise ValueError(
            f'Row {number} opens a quotation mark (") that does not close, or has a cell too '
            "long for a table. Correct that row in the file."
        ) from None


def _merit(head: list[str], sep: str) -> tuple[int, bool, bool, int, int]:
    """Judge a separator: rows with numbers, nothing but numbers, a header, and how many numbers."""
    if sep == " ":
        rows = list(split_aligned(head, head))
    else:
        rows = [tidy(next(csv.reader([line[:100_000]], delimiter=sep))) for line in head]
    rows = [row for row in rows if len(row) > 1 or sep == _ONE_COLUMN]
    data = [row for row in rows if any(map(is_number, row)) and not row[0].startswith("#")]
    if not data:
        return 0, False, False, 0, 0
    width = mode(map(len, data))
    full = [row for row in data if len(row) == width]
    numbers = [cell for row in full for cell in row if is_number(cell)]
    pure = not any(is_word(cell) for row in full for cell in row)
    headed = any(len(row) == width for row in rows[: rows.index(full[0])])
    return len(data), pure, headed, len(numbers), sum(map(len, numbers))


def _separator(head: list[str]) -> str:
    text = "".join(head)
    merits = {sep: _merit(head, sep) for sep in _SEPARATORS if sep in text}
    merits[_ONE_COLUMN] = _merit(head, _ONE_COLUMN)
    most = max(merit[0] for merit in merits.values())
    likely = [sep for sep, merit in merits.items() if 2 * merit[0] > most]
    # Spaces also lie inside cells, so they must do strictly better than a real separator.
    return max(likely or merits, key=lambda sep: merits[sep][1:])


@dataclass(frozen=True)
class Text:
    """A text file whose encoding and separator are known."""

    file: Path
    encoding: str
    sep: str
    head: list[str]
    quoted: bool

    def open(self) -> TextIO:
        """Open the file, with any line ends."""
        return self.file.open(encoding=self.encoding)

    def split(self, lines: Iterable[str]) -> Iterator[Row]:
        """Turn lines into rows. Excel's sep= line becomes an empty row."""
        rows = split_aligned(lines, self.head) if self.sep == " " else _records(lines, self.sep)
        if _declared(self.head):
            next(rows)
            yield []
        yield from rows

    def rows(self) -> Iterator[Row]:
        """Yield every row, empty ones too, so that the nth is row n of the file."""
        with self.open() as stream:
            yield from self.split(stream)


def _declared(head: list[str]) -> str | None:
    line = re.match(r'"?sep=(.)', "".join(head[:1]), re.I)
    return line[1] if line else None


def open_text(file: Path, sep: str | None, encoding: str | None) -> Text:
    """Work out whichever of the encoding and the separator is not given."""
    data = file.read_bytes()
    refusal = ValueError(
        f"{file.name} is not a table in plain text or a workbook. Save it as .csv or .xlsx. "
        'If it is text in another alphabet, name its encoding, as in encoding="cp1251".'
    )
    if encoding is None:
        matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=99)
        possible = {name for match in matches for name in match.could_be_from_charset}
        encoding = min(possible, key=_ENCODINGS.index, default="utf_8")
    try:
        encoding = re.sub(r"(?i)^utf.?8$", "utf_8_sig", encoding)
        data.decode(encoding)
    except LookupError:
        raise ValueError(f'There is no encoding {encoding!r}. Try encoding="cp1252".') from None
    except UnicodeError:
        raise refusal from None
    with file.open(encoding=encoding) as stream:
        head = list(islice(stream, HEAD))
    if _NOT_A_TABLE.match("".join(head)[:1000]):
        raise refusal
    return Text(file, encoding, sep or _declared(head) or _separator(head), head, b'"' in data)
