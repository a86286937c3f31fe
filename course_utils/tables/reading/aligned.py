"""Split lines whose columns are set apart by spaces, where names may hold spaces too."""

import re
from collections.abc import Iterator
from statistics import mode

from course_utils.tables.reading.cells import Row, is_number, kind

_WORD = r"(?!(?:[-+−(.$£€]*\d[\d.,%)eE+-]*|NaN|NA)(?:\s|$))\S+"
# A cell ends at a wide gap, or at any space beside a number, or at any space at all.
_WAYS = [
    re.compile(rf'(?:^# +)?("[^"]*"(?!\S)|{cell})')
    for cell in (r"\S+(?:(?!(?<=\d) [-.]?\d)[^\S\t]\S+)*", rf"{_WORD}(?: {_WORD})*|\S+", r"\S+")
]


class Misfit(list[str]):
    """A short row whose cells do not stand under the columns, so any of them could be missing."""


def _by_position(line: str, spans: list[tuple[int, int]]) -> Row | None:
    """Put each cell in the one column that it stands under."""
    row = [""] * len(spans)
    for cell in _WAYS[0].finditer(line):
        under = [i for i, (a, b) in enumerate(spans) if cell.start(1) < b and a < cell.end()]
        if len(under) != 1 or row[under[0]]:
            return None
        row[under[0]] = cell[1]
    return row


def _even_rows(lines: list[str], way: re.Pattern[str]) -> list[list[re.Match[str]]]:
    """Split lines in one way, and keep those that have the usual number of cells."""
    split = [list(way.finditer(line)) for line in lines]
    rows = [row for row in split if len(row) > 1]
    widths = [len(row) for row in rows if any(is_number(cell[1]) for cell in row)]
    if not widths:
        return []
    usual = mode(widths)
    return [row for row in rows if len(row) == usual]


def _score(lines: list[str], way: re.Pattern[str]) -> tuple[int, int]:
    """Rank a way of splitting by how many even rows it gives, and then by how many numbers."""
    rows = _even_rows(lines, way)
    numbers = [cell for row in rows for cell in row if kind(cell[1]) == "number"]
    return len(rows), len(numbers)


def _split_line(line: str, way: re.Pattern[str], spans: list[tuple[int, int]]) -> Row:
    """Split a line in the chosen way, or else in any way that gives a cell for each column."""
    row = way.findall(line)
    if len(row) == len(spans):
        return row
    placed = _by_position(line, spans)
    if placed:
        return placed
    for other in _WAYS:
        cells = other.findall(line)
        if len(cells) == len(spans):
            return cells
    return row


def split_aligned(lines: list[str]) -> Iterator[Row]:
    """Split every line in the way that gives most of the top ones the same number of cells."""
    top = lines[:40] + lines[40:300:5]
    way = max(_WAYS, key=lambda way: _score(top, way))
    spans = [
        (min(cell.start(1) for cell in column), max(cell.end() for cell in column))
        for column in zip(*_even_rows(top, way), strict=True)
    ]
    for line in lines:
        row = [cell.strip('"') for cell in _split_line(line, way, spans)]
        if line.startswith("# ") and row:
            row[0] = f"# {row[0]}"
        yield Misfit(row) if len(row) < len(spans) else row
