"""Step 3, at the top of the file: find the names, and the row where the data starts."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise, takewhile
from statistics import median, mode
from typing import Literal

from course_utils.tables.reading.cells import YEAR, Row, is_number, kind
from course_utils.tables.reading.report import some_rows

Header = int | Literal["auto"] | None
HEAD = 300

_UNIT = re.compile(
    r"[(\[].*[)\]]|\W+\w?|in .*|\w{1,4}/\w{1,4}|[kcmµn]?[mgsl][23²³]?|units?|[a-z]*[$€£].*|ft2?"
    r"|sq\.? ?\w+|lbs?|mph|k?wh?|k?pa|hp|min|h|yrs?|usd|eur|gbp|deg.*|per ?cent|people|persons"
    r"|(?:dollar|euro|pound|year|month|day|hour|minute|second|metre|meter|thousand|million)s",
    re.I,
)


@dataclass(frozen=True)
class Pattern:
    """How a row of data looks: its length, how many cells it fills, and its numbers and dates."""

    length: int
    filled: float
    kinds: dict[int, str]

    def values(self, row: Row) -> Row:
        """Return the numbers and dates of a row that are in their right places."""
        return [cell for i, cell in enumerate(row) if kind(cell) == self.kinds.get(i)]

    def words(self, row: Row) -> Row:
        """Return whatever else it has in those places."""
        found = ((cell, self.kinds[i]) for i, cell in enumerate(row) if i in self.kinds)
        return [cell for cell, usual in found if kind(cell) not in ("", usual)]

    def is_data(self, row: Row) -> bool:
        """Tell whether a row is plainly an observation."""
        return len(self.values(row)) > len(self.words(row)) and not is_comment(row)


@dataclass(frozen=True)
class Layout:
    """The header's row and cells, how many rows precede the data, and how that data looks."""

    header: int | None
    names: Row
    skip: int
    pattern: Pattern


def trim(row: Row) -> Row:
    """Strip the cells, and drop empty ones from the end."""
    cells = [cell.strip() for cell in row]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def is_comment(row: Row) -> bool:
    """Tell whether a row is marked as something other than data."""
    return bool(re.match(r"[#*†]+\s|(?:sources?|notes?)\s*:|©", "".join(row[:1]), re.I))


def _filled(row: Row) -> Row:
    return [cell for cell in row if cell]


def _are_units(row: Row) -> bool:
    return 2 * sum(bool(_UNIT.fullmatch(cell)) for cell in row) >= len(_filled(row))


def _pattern(rows: list[Row]) -> Pattern:
    data = [row for row in rows if any(map(is_number, row)) and not is_comment(row)]
    data = data[len(data) // 3 :: len(data) // 50 + 1] or [[]]  # Titles are in the first third.
    kinds: dict[int, str] = {}
    for i in range(max(map(len, data))):
        seen = Counter(kind(row[i]) for row in data if row[i:] and kind(row[i]))
        usual = max(
            seen, key=lambda each: seen[each] / (2 if each == "word" else 1), default="word"
        )
        if usual != "word":
            kinds[i] = usual
    return Pattern(mode(map(len, data[::-1])), median(len(_filled(row)) for row in data), kinds)


def _which(rows: dict[int, Row], *numbers: int) -> ValueError:
    return ValueError(
        f"Are the column names in {' or '.join(some_rows([(n, rows[n])]) for n in numbers)}? Give "
        f"{' or '.join(f'header={n}' for n in numbers)}, or header=None if there are no names."
    )


def _numbers_are_names(row: Row, below: list[Row], pattern: Pattern) -> bool | None:
    """Tell whether a first row with numbers in it is a header. None means that it might be."""
    values, words = pattern.values(row), pattern.words(row)
    under = [cell for other in below[:5] for cell in pattern.values(other)]
    if not under or not all(map(str.isdecimal, values)):
        return None if words else False
    steps = {int(b) - int(a) for a, b in pairwise(values)}
    if all(map(YEAR.fullmatch, values)) and all(0 < abs(step) <= 20 for step in steps):
        if 2 * sum(bool(YEAR.fullmatch(cell)) for cell in under) >= len(under):
            return bool(words)
        return bool(steps or words or 2 * sum(map(str.isdecimal, under)) < len(under)) or None
    next_row = pattern.values(below[0])
    counts_up = len(values) > 2 and len(steps) == 1 and min(steps) > 0
    if counts_up and all(map(str.isdecimal, next_row)):
        counts_up = len({int(b) - int(a) for a, b in pairwise(next_row)}) > 1
    return None if words or counts_up else False


def _fullest(rows: dict[int, Row], candidates: list[int], pattern: Pattern) -> int:
    """Choose the names from among rows of words, some of which are titles, groups or units."""

    def fullness(n: int) -> tuple[bool, int, int, bool]:
        names = [
            cell for cell in rows[n][: pattern.length] if YEAR.match(cell) or kind(cell) != "number"
        ]
        names = _filled(names)
        return not is_comment(rows[n]), len(names), len(set(names)), not pattern.values(rows[n])

    best = max(map(fullness, candidates))
    *uppers, header = [n for n in candidates if fullness(n) == best]
    for upper in reversed(uppers):
        first, *more = pattern.words(rows[header]) or [""]
        under_names = _are_units(rows[header]) or (not more and re.search(r"\d", first))
        if not under_names and (upper < header - 1 or rows[upper][0].endswith(":")):
            break
        if under_names or pattern.length > 2:  # A title seldom has a cell for each of 3 columns.
            header = upper
        elif uppers[1:] or not more:
            raise _which(rows, upper, header)
    return header


def _find_header(rows: dict[int, Row], pattern: Pattern) -> int | None:
    """Return the number of the row that has the names, if any has."""
    data = [n for n, row in rows.items() if pattern.is_data(row) and len(row) >= pattern.length]
    if not data:
        return next(iter(rows))
    above = {n: row for n, row in rows.items() if n < data[0]}
    if sum(sum(map(is_number, row)) > 1 and not is_comment(row) for row in above.values()) > 2:
        wordy = [n for n, row in above.items() if row[1:] and not any(map(is_number, row))]
        if wordy[1:]:  # A narrower table stands above this one.
            raise _which(rows, wordy[0], wordy[-1])
    candidates = [
        n
        for n, row in above.items()
        if len(words := pattern.words(row)) >= max(1, len(pattern.values(row)))
        and (words[1:] or len(row) >= pattern.length or 2 * len(_filled(row)) > pattern.filled)
    ]
    plain = [n for n in candidates if not pattern.values(rows[n])]
    if not any(len(_filled(rows[n])) >= pattern.filled for n in plain):
        first = next((n for n in candidates if n not in plain), data[0])
        names = _numbers_are_names(rows[first], [rows[n] for n in data if n > first], pattern)
        if names is None and not plain:
            raise _which(rows, first)
        if names or not plain:
            return first if names else None
    return _fullest(rows, candidates, pattern)


def _is_subhead(row: Row, pattern: Pattern) -> bool:
    """Tell whether a row under the names is their units or meanings, and so not an observation."""
    words = set(pattern.words(row))
    units = _are_units(row) and (words or re.search(r"[%$€£°]", "".join(row)))
    return not pattern.values(row) and bool(units or len(words) > 1 or {*_filled(row)} == {"-"})


def find_layout(head: list[Row], header: Header, notes: list[str]) -> Layout:
    """Return the layout of a file from its top rows, and note those that are left out."""
    rows = {number: row for number, row in enumerate(map(trim, head), 1) if row}
    if not rows:
        raise ValueError("The file is empty. Check that the table was saved in it.")
    if header == "auto":
        pattern = _pattern([*rows.values()])
        header = _find_header(rows, pattern)
    elif header is None or header in rows:
        pattern = _pattern([row for n, row in rows.items() if n > (header or 0)][:20])
    else:
        raise ValueError(f"Row {header} is empty or too far down. Give another, as in header=1.")
    starts = (n for n, row in rows.items() if pattern.values(row) and not is_comment(row))
    skip = header or next(starts, 1) - 1
    names = [cell.strip() for cell in head[header - 1]] if header else []
    if titles := [(n, row) for n, row in rows.items() if n <= skip and n != header]:
        notes.append(f"Left out above the table: {some_rows(titles)}.")
    below = [(n, row) for n, row in rows.items() if n > skip]
    if subheads := list(takewhile(lambda each: _is_subhead(each[1], pattern), below)):
        notes.append(f"Left out as headings or units: {some_rows(subheads)}.")
        skip = subheads[-1][0]
    if names and len(names) == pattern.length - 1 and _are_labels([row[0] for _, row in below]):
        names = ["", *names]
        notes.append("The header is one name short, so the first column was read as row labels.")
    return Layout(header, names, skip, pattern)


def _are_labels(cells: Row) -> bool:
    """Tell whether a first column is the row labels that R writes with no name above them."""
    counted = cells in ([str(i + start) for i in range(len(cells))] for start in (0, 1))
    return counted or (len(set(cells)) == len(cells) and not any(map(is_number, cells)))
