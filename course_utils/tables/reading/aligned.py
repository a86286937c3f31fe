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


def split_aligned(lines: list[str]) -> Iterator[Row]:
    """Split every line in the way that gives most of the top ones the same number of cells."""
    top = lines[:40] + lines[40:300:5]

    def even_rows(way: re.Pattern[str]) -> list[list[re.Match[str]]]:
        rows = [row for line in top if len(row := list(way.finditer(line))) > 1]
        width = mode([len(row) for row in rows if any(is_number(c[1]) for c in row)] or [0])
        return [row for row in rows if len(row) == width]

    def lines_and_numbers(way: re.Pattern[str]) -> tuple[int, int]:
        rows = even_rows(way)
        return len(rows), sum(kind(cell[1]) == "number" for row in rows for cell in row)

    way = max(_WAYS, key=lines_and_numbers)
    spans = [
        (min(cell.start(1) for cell in column), max(cell.end() for cell in column))
        for column in zip(*even_rows(way), strict=True)
    ]
    for line in lines:
        row = way.findall(line)
        if len(row) != len(spans):
            others = (other.findall(line) for other in _WAYS)
            row = _by_position(line, spans) or next(
                (r for r in others if len(r) == len(spans)), row
            )
        row = [cell.strip('"') for cell in row]
        if line.startswith("# ") and row:
            row[0] = f"# {row[0]}"
        yield Misfit(row) if len(row) < len(spans) else row
