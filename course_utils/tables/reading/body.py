"""Step 3, under the header: gather the rows, and find where the table ends."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice, repeat

import numpy as np
from numpy.typing import NDArray

from course_utils.tables.reading.aligned import Misfit
from course_utils.tables.reading.cells import YEAR, Column, Mask, Row, is_number, kind
from course_utils.tables.reading.layout import Layout, Pattern, is_comment, trim
from course_utils.tables.reading.report import quote, some_rows


@dataclass(frozen=True)
class Body:
    """The rows that are not empty, with their numbers in the file and any that do not fit.

    Each row and each column is one string with NUL between its cells, which saves most of the
    memory. `kept` says which of a column's cells belong to rows that are still here.
    """

    rows: NDArray[np.object_]
    numbers: NDArray[np.intp]
    misfits: dict[int, Row]
    columns: list[str]
    kept: NDArray[np.intp] | None = None

    def row(self, at: int) -> Row:
        """Return the whole row at a position."""
        return self.misfits.get(self.numbers[at]) or trim(self.rows[at].split("\0"))

    def column(self, i: int, name: str = "") -> Column:
        """Return a column."""
        text = self.columns[i]
        if self.kept is not None:
            text = "\0".join(np.array(text.split("\0"), dtype=object)[self.kept].tolist())
        return Column(name, text, self.numbers)

    def only(self, which: Mask | slice) -> "Body":
        """Return some of the rows."""
        kept = np.arange(len(self.rows)) if self.kept is None else self.kept
        return replace(self, rows=self.rows[which], numbers=self.numbers[which], kept=kept[which])

    def listed(self, which: Mask) -> str:
        """Name some rows, for a message."""
        return some_rows(
            [(self.numbers[at], self.row(at)) for at in np.flatnonzero(which).tolist()]
        )

    def starting_with(self, start: str) -> Mask:
        """Tell which rows start with some text."""
        return np.fromiter(map(str.startswith, self.rows, repeat(start)), dtype=bool)

    def follows_a_gap(self) -> Mask:
        """Tell which rows have more empty rows above them than is usual in this file."""
        steps = np.diff(self.numbers, prepend=self.numbers[:1] - 1)
        return steps > steps[1:].min(initial=2)


def gather(rows: Iterator[Row], layout: Layout) -> Body:
    """Collect the rows under the header, a batch at a time."""
    width = len(layout.names) or max(layout.pattern.length, 1)
    lines, numbers, misfits, cells = [], [], {}, list[str]()
    columns: list[Row] = [[] for _ in range(width)]

    def finish_batch() -> None:
        for i, column in enumerate(columns if cells else []):
            column.append("\0".join(map(str.strip, cells[i::width])))
        cells.clear()

    for number, row in islice(enumerate(rows, 1), layout.skip, None):
        if len(row) != width:
            placed, row = not isinstance(row, Misfit), trim(row)
            if len(row) > width or (row and not placed):
                misfits[number] = row
            row = row[:width] + [""] * (width - len(row))
        if (line := "\0".join(row)).strip("\0 \t\xa0") or number in misfits:
            lines.append(line)
            numbers.append(number)
            cells += row
            if not len(lines) % 1000:
                finish_batch()
    finish_batch()
    joined = ["\0".join(column) for column in columns]
    return Body(np.array(lines, dtype=object), np.array(numbers, dtype=np.intp), misfits, joined)


def _are_years(row: Row, pattern: Pattern) -> bool:
    values = pattern.values(row)
    return bool(values) and all(map(YEAR.fullmatch, values))


def _second_header(body: Body, layout: Layout) -> int | None:
    """Return the position of a row that heads another table."""
    pattern, first = layout.pattern, min(layout.pattern.kinds, default=0)
    first = min(first, len(body.columns) - 1)
    column = body.column(first)
    gaps = body.follows_a_gap()
    gaps[1:] |= gaps[:-1] & column.holds("", "word")[:-1]  # A title may come between.
    repeats = body.starting_with(f"{layout.names[0]}\0" if layout.names else "\n")
    for at in np.flatnonzero((column.holds("word") | gaps | repeats)[:-1]).tolist():
        row, following = body.row(at), body.row(at + 1)
        words = pattern.words(row)
        distinct = len(set(words)) == len(words) > 0 and len(row) > 1 and not is_comment(row)
        new_names = distinct and not pattern.values(row) and any(map(is_number, following))
        above = body.row(at - 1)
        years = _are_years(row, pattern) and not any(
            _are_years(r, pattern) for r in (above, following)
        )
        if row == trim(layout.names) or (gaps[at] and (years or (repeats[at] and row[0]))):
            return at
        if new_names and at and (gaps[at] or len(words) == len(pattern.kinds) > 1):
            return at
    return None


def _remarks(body: Body, layout: Layout) -> Mask:
    """Find comments among the rows, and notes under the last of them."""
    pattern, gaps = layout.pattern, body.follows_a_gap()
    found = body.starting_with("# ")
    last = len(found) - 1
    while last >= 0 and (is_comment(row := body.row(last)) or not pattern.values(row)):
        last -= 1
    for at in range(last + 1, len(found)) if last >= 0 else ():
        row = body.row(at)
        words = [cell for cell in row if kind(cell) == "word"]
        # A short name with nothing beside it, straight under the data, is an observation.
        prose = any(len(word.split()) > 3 or word[0] in "#*†" for word in words[:1])
        prose |= pattern.words(row) == row[:1] == row and len(body.columns) > 1
        apart = gaps[last + 1 : at + 1].any() or body.numbers[at] in body.misfits
        found[at] = is_comment(row) or (bool(words) and (prose or apart))
    return found


def only_the_table(body: Body, layout: Layout, chosen: bool, notes: list[str]) -> Body:
    """Leave out remarks, and refuse rows that do not fit. Another table ends a `chosen` one."""
    if len(body.numbers) and (end := _second_header(body, layout)) is not None:
        number, where = body.numbers[end], f"row {body.numbers[end]} ({quote(*body.row(end))})"
        if not chosen:
            raise ValueError(
                f"A second table seems to start at {where}. Give header={layout.header} for the "
                f"first, or header={number} for the second. If it is all one table, delete that "
                "row or empty its words."
            )
        notes.append(f"Left out as another table: {where}, and all the rows under it.")
        body = body.only(slice(end))
    if (remarks := _remarks(body, layout)).any():
        notes.append(f"Left out as remarks: {body.listed(remarks)}.")
        body = body.only(~remarks)
    width, kinds = len(body.columns), layout.pattern.kinds
    misfits = [(n, body.misfits[n]) for n in body.numbers[np.isin(body.numbers, [*body.misfits])]]
    for number, row in misfits:
        ends_well = len(row) > width and kind(row[width - 1]) == kinds.get(width - 1)
        if not ends_well or re.search(r"\d", "".join(row[width:])):
            raise ValueError(
                f"Row {number} ({quote(*row)}) has {len(row)} cells, and the table has {width} "
                "columns. Correct that row, putting quotation marks round any cell with a "
                'separator in it. If the columns were misjudged, give a setting such as sep=";".'
            )
    if misfits:
        beside = some_rows([(number, row[width:]) for number, row in misfits])
        notes.append(f"Left out as words beside the table: {beside}.")
    return body
