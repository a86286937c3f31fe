"""Split lines whose columns are set apart by spaces, where names may hold spaces too."""

import re
from collections.abc import Iterable, Iterator
from statistics import mode

from course_utils.tables.reading.cells import Row, is_number, tidy

_WORD = r"(?!(?:[-+−(.$£€]*\d[\d.,%)eE+-]*|NaN|NA)(?:\s|$))\S+"
# A cell ends at a wide gap, or at any space beside a number, or at any space at all.
_WAYS = [
    re.compile(rf'"[^"]*"(?!\S)|{cell}')
    for cell in (
        r"\S+(?:(?!(?<=\d) [-.]?\d)[^\S\t]\S+)*",
        rf"{_WORD}(?: {_WORD})*|\S+",
        r"[^ \t\n]+",
    )
]


class Misfit(list[str]):
    """A row whose cells could not be matched to the columns."""


def _cells(way: re.Pattern[str], line: str) -> Row:
    return [cell.strip('"') for cell in way.findall(line)]


def _place(line: str, spans: list[tuple[int, int]]) -> Row | None:
    """Put each word in the one column that it stands under."""
    row = [""] * len(spans)
    for word in _WAYS[0].finditer(line):
        under = [i for i, (a, b) in enumerate(spans) if word.start() < b and a < word.end()]
        if len(under) != 1 or row[under[0]]:
            return None
        row[under[0]] = word[0]
    return row


def split_aligned(lines: Iterable[str], head: list[str]) -> Iterator[Row]:
    """Split every line in the way that gives most lines of `head` the same number of cells."""

    def merit(way: re.Pattern[str]) -> tuple[bool, int, int, int]:
        rows = [_cells(way, line) for line in head]
        width = mode([len(row) for row in rows if any(map(is_number, row))] or [0])
        full = [row for row in rows if len(row) == width]
        return width > 1, len(full), sum(is_number(cell) for row in full for cell in row), width

    def glued(line: str) -> str:  # The # that opens a comment is not a cell.
        return re.sub(r"^#( +)", r"\1#", line) if line.startswith("#") else line

    head = [glued(line) for line in head[:40] + head[40::5]]
    (*_, width), way = max(((merit(way), way) for way in _WAYS), key=lambda pair: pair[0])
    found = [[cell.span() for cell in way.finditer(line)] for line in head]
    spans = [
        (min(start for start, _ in column), max(end for _, end in column))
        for column in zip(*(row for row in found if len(row) == width), strict=True)
    ]
    for line in map(glued, lines):
        row = _cells(way, line)
        if len(row) != width:
            others = (_cells(other, line) for other in _WAYS)
            row = _place(line, spans) or next((r for r in others if len(r) == width), row)
        cells = tidy(row)
        yield cells if len(row) == width else Misfit(cells)
