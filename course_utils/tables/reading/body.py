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
from course_utils.tables.report import Note, question, quote, setting, some_rows

_BATCH = 1000  # How many rows are held as separate cells at one time.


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
    lines: list[str] = []
    numbers: list[int] = []
    misfits: dict[int, Row] = {}
    cells: list[str] = []
    columns: list[list[str]] = [[] for _ in range(width)]

    def finish_batch() -> None:
        for i, column in enumerate(columns):
            column.append("\0".join(map(str.strip, cells[i::width])))
        cells.clear()

    for number, row in islice(enumerate(rows, 1), layout.skip, None):
        if len(row) != width:
            trimmed = trim(row)
            if len(trimmed) > width or (trimmed and isinstance(row, Misfit)):
                misfits[number] = trimmed
            row = trimmed[:width] + [""] * (width - len(trimmed))
        line = "\0".join(row)
        if line.strip("\0 \t\xa0") or number in misfits:
            lines.append(line)
            numbers.append(number)
            cells += row
            if len(lines) % _BATCH == 0:
                finish_batch()
    if cells:
        finish_batch()
    joined = ["\0".join(column) for column in columns]
    return Body(np.array(lines, dtype=object), np.array(numbers, dtype=np.intp), misfits, joined)


def _are_years(row: Row, pattern: Pattern) -> bool:
    values = pattern.values(row)
    return bool(values) and all(map(YEAR.fullmatch, values))


def _has_years_alone(body: Body, at: int, pattern: Pattern) -> bool:
    """Tell whether a row's values are years, while those of its neighbours are not."""
    above, here, below = (_are_years(body.row(i), pattern) for i in (at - 1, at, at + 1))
    return here and not above and not below


def _has_new_names(body: Body, at: int, pattern: Pattern, after_gap: bool) -> bool:
    """Tell whether a row has different words in place of values, with numbers under it."""
    row = body.row(at)
    words = pattern.words(row)
    if at == 0 or len(row) < 2 or is_comment(row) or pattern.values(row):
        return False
    if not words or len(set(words)) < len(words):
        return False
    names_every_column = len(words) > 1 and len(words) == len(pattern.kinds)
    return (after_gap or names_every_column) and any(map(is_number, body.row(at + 1)))


def _second_header(body: Body, layout: Layout) -> int | None:
    """Return the position of a row that heads another table."""
    if len(body.rows) == 0:
        return None
    pattern = layout.pattern
    first_numeric = min(pattern.kinds, default=0)
    column = body.column(min(first_numeric, len(body.columns) - 1))
    after_gap = body.follows_a_gap()
    after_gap[1:] |= after_gap[:-1] & column.holds("", "word")[:-1]  # A title may come between.
    has_first_name = body.starting_with(f"{layout.names[0]}\0" if layout.names else "\n")
    suspects = column.holds("word") | after_gap | has_first_name
    for at in np.flatnonzero(suspects[:-1]).tolist():
        row = body.row(at)
        if row == trim(layout.names) or _has_new_names(body, at, pattern, after_gap[at]):
            return at
        repeats_a_name = has_first_name[at] and row[0] != ""
        if after_gap[at] and (repeats_a_name or _has_years_alone(body, at, pattern)):
            return at
    return None


def _last_observation(body: Body, pattern: Pattern) -> int | None:
    """Return the position of the last row that has a value and is not a comment."""
    for at in reversed(range(len(body.rows))):
        row = body.row(at)
        if pattern.values(row) and not is_comment(row):
            return at
    return None


def _is_footnote(row: Row, pattern: Pattern, width: int, set_apart: bool) -> bool:
    """Tell whether a row under the last value is a note, and not an observation with gaps."""
    if is_comment(row):
        return True
    words = [cell for cell in row if kind(cell) == "word"]
    if not words:
        return False
    # A short name with nothing beside it, straight under the data, is an observation.
    is_prose = len(words[0].split()) > 3 or words[0][0] in "#*†"
    alone_under_numbers = width > 1 and len(row) == 1 and pattern.words(row) == row
    return set_apart or is_prose or alone_under_numbers


def _remarks(body: Body, pattern: Pattern) -> Mask:
    """Find comments among the rows, and notes under the last of them."""
    found = body.starting_with("# ")
    last = _last_observation(body, pattern)
    if last is None:
        return found
    after_gap = body.follows_a_gap()
    for at in range(last + 1, len(found)):
        set_apart = bool(after_gap[last + 1 : at + 1].any()) or body.numbers[at] in body.misfits
        found[at] = _is_footnote(body.row(at), pattern, len(body.columns), set_apart)
    return found


def _check_misfits(body: Body, pattern: Pattern, notes: list[Note]) -> None:
    """Refuse a row that does not fit the columns, unless it only has words beside the table."""
    width = len(body.columns)
    beside = []
    for number in body.numbers[np.isin(body.numbers, list(body.misfits))]:
        row = body.misfits[number]
        ends_well = len(row) > width and kind(row[width - 1]) == pattern.kinds.get(width - 1)
        if not ends_well or re.search(r"\d", "".join(row[width:])):
            raise question(
                f"Row {number} ({quote(*row)}) has {len(row)} cells, and the table has {width} "
                "columns. Correct that row, putting quotation marks round any cell with a "
                "separator in it.",
                setting("sep", ";", "or the like, if the columns were misjudged"),
            )
        beside.append((number, row[width:]))
    if beside:
        notes.append(Note(f"Left out as words beside the table: {some_rows(beside)}."))


def only_the_table(body: Body, layout: Layout, chosen: bool, notes: list[Note]) -> Body:
    """Leave out remarks, and refuse rows that do not fit. Another table ends a `chosen` one."""
    end = _second_header(body, layout)
    if end is not None:
        number = body.numbers[end]
        where = f"row {number} ({quote(*body.row(end))})"
        if not chosen:
            raise question(
                f"A second table seems to start at {where}. If not, delete that row.",
                setting("header", layout.header, "for the first"),
                setting("header", int(number), "for the second"),
            )
        notes.append(Note(f"Left out as another table: {where}, and all the rows under it."))
        body = body.only(slice(end))
    remarks = _remarks(body, layout.pattern)
    if remarks.any():
        notes.append(Note(f"Left out as remarks: {body.listed(remarks)}."))
        body = body.only(~remarks)
    _check_misfits(body, layout.pattern, notes)
    return body
