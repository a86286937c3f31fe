"""Get the rows of a text file, whatever separates its cells."""

import csv
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from statistics import mode
from typing import TextIO

import numpy as np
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


def _merit(head: list[str], sep: str) -> tuple[int, bool, bool, bool, int, int]:
    """Judge a separator by the rows with numbers that it gives, then by each tie-break in turn."""
    if sep == " ":
        rows = [row for row in split_aligned(head, head) if len(row) > 1]
    else:
        split = (next(csv.reader([line[:100_000]], delimiter=sep)) for line in head)
        rows = [tidy(row) for row in split if len(row) > 1 or sep == _ONE_COLUMN]
    data = [row for row in rows if any(map(is_number, row)) and not row[0].startswith("# ")]
    if not data:
        return 0, False, False, False, 0, 0
    width = mode(map(len, data))
    full = [row for row in data if len(row) == width]
    numbers = [cell for row in full for cell in row if is_number(cell)]
    pure = not any(is_word(cell) for row in full for cell in row)
    headed = any(len(row) == width for row in rows[: rows.index(full[0])])
    return len(data), pure, headed, sep not in ", ", len(numbers), sum(map(len, numbers))


def _separator(head: list[str]) -> str:
    text = "".join(head)
    merits = {sep: _merit(head, sep) for sep in _SEPARATORS if sep in text}
    if "\t\t" in text and len({line.count("\t") for line in head} - {0}) > 1:
        tabbed = [tidy(line.split("\t")) for line in head if "\t" in line]
        if len({len(row) - row.count("") for row in tabbed}) == 1:  # The tabs only line things up.
            return " "
    most = max((merit[0] for merit in merits.values()), default=0)
    if not most:
        return "," if "," in text and not re.search(r"\d", text) else _ONE_COLUMN
    named = is_word(head[0].strip()) and not any("," in s and is_word(s.strip()) for s in head)
    if named and _merit(head, _ONE_COLUMN)[0] > most:
        return _ONE_COLUMN
    likely = [sep for sep, merit in merits.items() if 2 * merit[0] > most]
    return max(likely, key=lambda sep: merits[sep][1:])


@dataclass(frozen=True)
class Text:
    """A text file whose encoding and separator are known."""

    file: Path
    encoding: str
    sep: str
    head: list[str]
    quoted: bool
    bare_returns: bool

    def open(self) -> TextIO:
        """Open the file, with any line ends."""
        return self.file.open(encoding=self.encoding)

    def rows(self) -> Iterator[Row]:
        """Yield every row, empty ones too, so that the nth is row n of the file."""
        with self.open() as stream:
            stream.readline()
            lines = chain(["\n"] if _declared(self.head) else self.head[:1], stream)
            if self.sep == " ":
                yield from split_aligned(lines, self.head)
            else:
                yield from _records(lines, self.sep)

    def line_feeds(self) -> int:
        """Count the line feeds, without decoding."""
        blocks = (np.frombuffer(block, np.uint8) for block in _blocks(self.file))
        return sum(int(np.count_nonzero(block == ord("\n"))) for block in blocks)


def _declared(head: list[str]) -> str | None:
    line = re.match(r'"?sep=(.)', "".join(head[:1]), re.I)
    return line[1] if line else None


def _blocks(file: Path) -> Iterator[bytes]:
    """Yield a file in pieces that do not end in the middle of a character."""
    with file.open("rb") as stream:
        while block := stream.read(2**18):
            while block[-1] > 127 and len(block) < 2**18 + 4096 and (more := stream.read(2)):
                block += more
            yield block


def open_text(file: Path, sep: str | None, encoding: str | None) -> Text:
    """Work out whichever of the encoding and the separator is not given."""
    telling, quoted = b"", False
    for block in _blocks(file):
        telling = telling or (b"" if block.isascii() else block)
        quoted = quoted or b'"' in block
    if encoding is None:
        matches = from_bytes(telling, cp_isolation=_ENCODINGS, threshold=99)
        possible = {name for match in matches for name in match.could_be_from_charset}
        encoding = min(possible, key=_ENCODINGS.index, default="utf_8")
    try:
        with file.open(encoding=encoding) as stream:
            head, returns = list(islice(stream, HEAD)), stream.newlines not in ("\n", "\r\n")
    except LookupError:
        raise ValueError(f'There is no encoding {encoding!r}. Try encoding="cp1252".') from None
    head[:1] = [line.removeprefix("\ufeff") for line in head[:1]]
    if _NOT_A_TABLE.match("".join(head)[:1000]):
        raise UnicodeError
    sep = sep or _declared(head) or _separator(head[:20] + head[20::10])
    return Text(file, encoding, sep, head, quoted, returns)
