"""Find the header and the first row of data among the top rows of a file."""

import re
from dataclasses import dataclass
from itertools import islice, pairwise
from statistics import median, mode
from typing import Literal

from course_utils.tables.reading.cells import Row, is_number, is_word
from course_utils.tables.reading.report import quote, some_rows

Header = int | Literal["auto"] | None
HEAD = 300

_UNIT = re.compile(
    r"[(\[].*[)\]]|\W+\w?|in .*|\w{1,4}/\w{1,4}|[kcmµn]?[mgsl][23²³]?|units?|[a-z]*[$€£].*|ft2?"
    r"|sq\.? ?\w+|lbs?|mph|k?wh?|k?pa|hp|min|h|yrs?|usd|eur|gbp|deg.*|per ?cent|people|persons"
    r"|(?:dollar|euro|pound|year|month|day|hour|minute|second|metre|meter|thousand|million)s",
    re.I,
)
_ADVICE = "If that is wrong, give header= the row of the names, or None."


@dataclass(frozen=True)
class Layout:
    """The header's cells, how many rows precede the data, and how many cells a row may have."""

    names: Row
    skip: int
    width: int


def _filled(row: Row) -> Row:
    return [cell for cell in row if cell]


def _steps(cells: Row) -> set[int]:
    """Return the steps between the numbers of a row, if they are all whole."""
    numbers = [cell for cell in cells if is_number(cell)]
    if not all(map(str.isdecimal, numbers)):
        return set()
    return {int(b) - int(a) for a, b in pairwise(numbers)}


def _are_years(row: Row, below: list[Row]) -> bool:
    """Tell whether a row's numbers are a run of years, above cells that are not."""
    year = re.compile(r"(?:18|19|20|21)\d\d").fullmatch
    years = [i for i, cell in enumerate(row) if year(cell)]
    under = [bool(year(other[i])) for other in below for i in years if i < len(other)]
    steps = _steps(row)
    run = steps and all(0 < abs(step) <= 20 for step in steps)
    return bool(run and years and under) and 2 * sum(under) < len(under)


def _are_units(row: Row) -> bool:
    return 2 * sum(bool(_UNIT.fullmatch(cell)) for cell in row) >= len(_filled(row))


def _is_prose(row: Row) -> bool:
    return (
        row[0].startswith("#") or row[0].endswith(":") or len(set(row)) < len(row) - row.count("")
    )


class _Top:
    """The rows at the top of a file that are not empty, by row number."""

    def __init__(self, head: list[Row]) -> None:
        self.rows = {number: row for number, row in enumerate(head, 1) if row}
        data = [row for row in self.rows.values() if any(map(is_number, row))]
        data = data[len(data) // 3 :: len(data) // 50 + 1]
        self.width = mode(map(len, reversed(data))) if data else 0
        self.usual = median(len(_filled(row)) for row in data) if data else 0
        self.numeric = [
            i
            for i in range(self.width)
            if sum(is_number(row[i]) - is_word(row[i]) / 2 for row in data if i < len(row)) > 0
        ]

    def tally(self, number: int) -> tuple[int, int]:
        """Count the numbers and the words that a row has in the columns of numbers."""
        row = self.rows[number]
        cells = [row[i] for i in self.numeric if i < len(row)]
        return sum(map(is_number, cells)), sum(map(is_word, cells))

    def is_full(self, number: int) -> bool:
        """Tell whether a row has about as many cells as the data."""
        row = self.rows[number]
        return 2 * len(_filled(row)) > self.usual or len(row) == self.width

    def is_data(self, number: int) -> bool:
        """Tell whether a row is plainly an observation."""
        numbers, words = self.tally(number)
        comment = re.match(r"# |.*:$", self.rows[number][0])
        return numbers > words and self.is_full(number) and not comment

    def is_names(self, number: int) -> bool:
        """Tell whether a row could be a header."""
        numbers, words = self.tally(number)
        return words >= max(numbers, 1) and (
            self.is_full(number) or 2 * words >= max(self.usual, 4)
        )

    def header(self, notes: list[str]) -> int | None:
        """Return the number of the header's row."""
        data = list(islice(filter(self.is_data, self.rows), 20))
        names = [n for n in self.rows if n < max(data, default=HEAD) and self.is_names(n)]
        if not data:
            return next(iter(names or self.rows))
        # A few lines such as "Rows, 97" may come before an empty row and the real header.
        fresh = [n for n in names if n - 1 not in self.rows and n < data[:3][-1]]
        first = next(number for number in data if number > max(fresh, default=0))
        above = [number for number in names if number < first]
        row = self.rows[first]
        years = _are_years(row, [self.rows[number] for number in data if number > first])
        if years and not (above and len(_filled(self.rows[above[-1]])) >= len(_filled(row))):
            return first
        if not above:
            steps = _steps(row)
            if len(steps) == 1 and min(steps) > 0 and self.tally(first)[0] > 2:
                notes.append(f"Row {first} ({quote(*row)}) was read as data. {_ADVICE}")
            return None
        header = above.pop()
        while header - 1 in above and self._heads(header - 1, header):
            header -= 1
        if self.tally(header)[0] and not _are_years(self.rows[header], [self.rows[first]]):
            notes.append(f"Row {header} ({quote(*self.rows[header])}) was read as names. {_ADVICE}")
        return header

    def _heads(self, upper: int, lower: int) -> bool:
        """Tell whether, of two rows of words, the upper one has the names."""
        names, under = self.rows[upper], self.rows[lower]
        if len(_filled(names)) < len(_filled(under)) or len(names) > max(len(under), self.width):
            return False
        if self.tally(upper)[0] > self.tally(lower)[0]:
            return all(map(_UNIT.fullmatch, _filled(under)))
        stray = self.tally(lower)[0] or len(self.numeric) == 1
        return _are_units(under) or (not _is_prose(names) and bool(stray or self.width > 2))


def find_layout(head: list[Row], header: Header, notes: list[str]) -> Layout:
    """Return the layout of a file from its top rows, and note those that are left out."""
    top = _Top(head)
    if not top.rows:
        raise ValueError("The file is empty. Check that the table was saved in it.")
    at = top.header(notes) if header == "auto" else header
    if at is not None and at not in top.rows:
        raise ValueError(f"Row {at} is empty or too far down. Give header= the row of the names.")
    if at is None:
        starts = (n for n in top.rows if top.tally(n)[0] and not top.rows[n][0].startswith("# "))
        starts = (n for n in starts if top.is_data(n) or not top.tally(n)[1] or header is None)
        names, skip = [], next(starts, 1) - 1
    else:
        names, skip = top.rows[at], at
    if titles := [(n, row) for n, row in top.rows.items() if n <= skip and n != at]:
        notes.append(f"Left out above the table: {some_rows(titles, len(titles))}.")
    if at and at + 1 in top.rows:
        numbers, words = top.tally(at + 1)
        if not numbers and (words > 1 or _are_units(top.rows[at + 1])):
            row = top.rows[at + 1]
            if words or re.search(r"[%$€£°]", "".join(row)) or set(row) - {""} == {"-"}:
                notes.append(f"Left out as units: {some_rows([(at + 1, row)], 1)}.")
                skip += 1
    below = [row for number, row in top.rows.items() if number > skip]
    if len(names) == top.width - 1 and _has_row_labels(below):
        names = ["", *names]
        notes.append("The header is one name short, so the first column was read as row labels.")
    skip = min((number for number in top.rows if number > skip), default=skip + 1) - 1
    return Layout(names, skip, len(names) or max(top.width, 1))


def _has_row_labels(rows: list[Row]) -> bool:
    """Tell whether the first column is the row labels that R writes with no name above them."""
    labels = [row[0] for row in rows]
    counted = labels in ([str(i + start) for i in range(len(rows))] for start in (0, 1))
    return counted or (len(set(labels)) == len(labels) and all(map(is_word, labels)))


def column_names(cells: Row) -> Row:
    """Return names that are tidy, never empty and never the same."""
    names: dict[str, None] = {}
    for position, cell in enumerate(cells, 1):
        cell = re.sub(r"^#\s*(?!\s|of\b|$)", "", cell) if position == 1 else cell
        name = base = " ".join(cell.split()) or f"column {position}"
        copy = 1
        while name in names:
            copy += 1
            name = f"{base} ({copy})"
        names[name] = None
    return list(names)
