"""Step 3, at the top of the file: find the names, and the row where the data starts."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from statistics import median, mode

from course_utils.tables.reading.cells import YEAR, Row, is_number, kind
from course_utils.tables.reading.options import Header
from course_utils.tables.report import Note, question, setting, some_rows

NumberedRows = dict[int, Row]  # Rows that are not empty, by their number in the file.
HEAD = 300  # How many rows are studied to find the layout.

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


def _count_numbers(row: Row) -> int:
    return sum(map(is_number, row))


def _usual_kind(rows: list[Row], column: int) -> str:
    """Return what a column mostly holds. A word counts half, as titles and notes are words too."""
    seen = Counter(kind(row[column]) for row in rows if column < len(row))
    weights = {each: n / 2 if each == "word" else n for each, n in seen.items() if each}
    return max(weights, key=weights.__getitem__, default="word")


def _pattern(rows: list[Row]) -> Pattern:
    """Describe the data from a sample of the rows that have numbers."""
    data = [row for row in rows if any(map(is_number, row)) and not is_comment(row)]
    if not data:
        return Pattern(length=0, filled=0, kinds={})
    sample = data[len(data) // 3 :: len(data) // 50 + 1]  # Titles are in the first third.
    lengths = [len(row) for row in reversed(sample)]  # In a tie, the lower rows decide.
    kinds = {i: _usual_kind(sample, i) for i in range(max(lengths))}
    return Pattern(
        length=mode(lengths),
        filled=median(len(_filled(row)) for row in sample),
        kinds={i: usual for i, usual in kinds.items() if usual != "word"},
    )


def _header_question(rows: NumberedRows, *numbers: int) -> ValueError:
    """Return the error that asks which of some rows has the names."""
    choices = " or ".join(some_rows([(n, rows[n])]) for n in numbers)
    settings = [setting("header", number) for number in numbers]
    no_names = setting("header", None, "if there are no names")
    return question(f"Are the column names in {choices}?", *settings, no_names)


def _sizes(cells: Row) -> list[float]:
    """Return the values of those cells that are plain numbers."""
    plain = [cell for cell in cells if re.fullmatch(r"-?\d+([.,]\d+)?", cell)]
    return [float(cell.replace(",", ".")) for cell in plain]


def _stands_out(cell: str, column: Row) -> bool:
    """Tell whether a number is far from the rest of its column, or is its only integer."""
    sizes = _sizes(column)
    if not _sizes([cell]) or len(sizes) < 3:
        return False
    (size,), low, high = _sizes([cell]), min(sizes), max(sizes)
    is_far = max(low - size, size - high) > high - low
    return is_far or (cell.isdecimal() and not any(map(str.isdecimal, column)))


def _rises_evenly(cells: Row) -> bool:
    sizes = _sizes(cells)
    steps = {round(b - a, 9) for a, b in pairwise(sizes)}
    return len(sizes) == len(cells) > 2 and len(steps) == 1 and min(steps) > 0


def _numbers_are_names(row: Row, below: list[Row], pattern: Pattern) -> bool | None:
    """Tell whether a first row with numbers in it is a header. None means that it might be.

    It might be if it does not fit its columns. It is if its numbers are years, and theirs are not.
    """
    values, words = pattern.values(row), pattern.words(row)
    values_below = [cell for other in below for cell in pattern.values(other)]
    if not values_below:
        return None if words else False
    columns = [(cell, [r[i] for r in below if i < len(r)]) for i, cell in enumerate(row)]
    stands_out = all(_stands_out(cell, column) for cell, column in columns if cell in values)
    if all(map(YEAR.fullmatch, values)):
        years_below = [cell for cell in values_below if YEAR.fullmatch(cell)]
        if 2 * len(years_below) < len(values_below):
            among_decimals = 2 * sum(map(str.isdecimal, values_below)) < len(values_below)
            return True if words or len(values) > 1 or among_decimals or stands_out else None
        if words:
            return True
    is_a_scale = _rises_evenly(values) and not _rises_evenly(pattern.values(below[0]))
    return None if words or stands_out or is_a_scale else False


def _header_score(row: Row, pattern: Pattern) -> tuple[bool, int, int, bool]:
    """Rank a row as a header: no comment, then most names, most different names, and no values."""
    cells = _filled(row[: pattern.length])
    names = [cell for cell in cells if YEAR.match(cell) or kind(cell) != "number"]
    return not is_comment(row), len(names), len(set(names)), not pattern.values(row)


def _belongs_under_names(row: Row, pattern: Pattern) -> bool:
    """Tell whether a row holds units, or has just one word and that word has a digit."""
    words = pattern.words(row)
    return _are_units(row) or (len(words) == 1 and bool(re.search(r"\d", words[0])))


def _best_candidate(rows: NumberedRows, candidates: list[int], pattern: Pattern) -> int:
    """Choose the names from among rows of words, some of which are titles, groups or units."""
    scores = {n: _header_score(rows[n], pattern) for n in candidates}
    best = max(scores.values())
    *higher, header = [n for n in candidates if scores[n] == best]
    for upper in reversed(higher):
        if _belongs_under_names(rows[header], pattern):
            header = upper
        elif upper < header - 1 or rows[upper][0].endswith(":"):
            break
        elif pattern.length > 2:  # A title seldom has a cell for each of 3 columns.
            header = upper
        elif len(higher) > 1 or len(pattern.words(rows[header])) <= 1:
            raise _header_question(rows, upper, header)
    return header


def _refuse_a_table_above(above: NumberedRows) -> None:
    """Ask which header is meant if the rows above the data hold a narrower table."""
    numeric = [row for row in above.values() if _count_numbers(row) > 1 and not is_comment(row)]
    wordy = [n for n, row in above.items() if len(row) > 1 and _count_numbers(row) == 0]
    if len(numeric) > 2 and len(wordy) > 1:
        raise _header_question(above, wordy[0], wordy[-1])


def _could_be_header(row: Row, pattern: Pattern) -> bool:
    """Tell whether a row has mostly words where the data has numbers, and is wide enough."""
    words = pattern.words(row)
    if not words or len(words) < len(pattern.values(row)):
        return False
    return len(words) > 1 or len(row) >= pattern.length or 2 * len(_filled(row)) > pattern.filled


def _choose_header(
    rows: NumberedRows, candidates: list[int], data: list[int], pattern: Pattern
) -> int | None:
    """Prefer a full row of words, then a row whose numbers are names, then any row of words."""
    only_words = [n for n in candidates if not pattern.values(rows[n])]
    if any(len(_filled(rows[n])) >= pattern.filled for n in only_words):
        return _best_candidate(rows, candidates, pattern)
    first = next((n for n in candidates if n not in only_words), data[0])
    are_names = _numbers_are_names(rows[first], [rows[n] for n in data if n > first], pattern)
    if are_names:
        return first
    if only_words:
        return _best_candidate(rows, candidates, pattern)
    if are_names is None:
        raise _header_question(rows, first)
    return None


def _find_header(rows: NumberedRows, pattern: Pattern) -> int | None:
    """Return the number of the row that has the names, if any has."""
    data = [n for n, row in rows.items() if pattern.is_data(row) and len(row) >= pattern.length]
    if not data:
        return min(rows)
    above = {n: row for n, row in rows.items() if n < data[0]}
    _refuse_a_table_above(above)
    candidates = [n for n, row in above.items() if _could_be_header(row, pattern)]
    return _choose_header(rows, candidates, data, pattern)


def _header_and_pattern(rows: NumberedRows, header: Header) -> tuple[int | None, Pattern]:
    """Find the header or check the one that was given, and describe the data under it."""
    if header == "auto":
        pattern = _pattern(list(rows.values()))
        return _find_header(rows, pattern), pattern
    if header is not None and header not in rows:
        raise question(f"Row {header} is empty or too far down.", setting("header", 1))
    below = [row for n, row in rows.items() if header is None or n > header]
    return header, _pattern(below[:20])


def _rows_before_data(rows: NumberedRows, pattern: Pattern) -> int:
    """Count the rows above the first value, in a file with no header."""
    for number, row in rows.items():
        if pattern.values(row) and not is_comment(row):
            return number - 1
    return 0


def _is_subheading(row: Row, pattern: Pattern) -> bool:
    """Tell whether a row under the names is their units or meanings, and so not an observation."""
    if pattern.values(row):
        return False
    words = set(pattern.words(row))
    if _are_units(row) and (words or re.search(r"[%$€£°]", "".join(row))):
        return True
    return len(words) > 1 or set(_filled(row)) == {"-"}


def _skip_headings(
    rows: NumberedRows, header: int | None, skip: int, pattern: Pattern, notes: list[Note]
) -> int:
    """Note the titles in the first `skip` rows and any subheadings. Return the new `skip`."""
    titles, subheadings = [], []
    for number, row in rows.items():
        if number == header:
            continue
        if number <= skip:
            titles.append((number, row))
        elif _is_subheading(row, pattern):
            subheadings.append((number, row))
        else:
            break
    if titles:
        notes.append(Note(f"Left out above the table: {some_rows(titles)}."))
    if subheadings:
        notes.append(Note(f"Left out as headings or units: {some_rows(subheadings)}."))
        return subheadings[-1][0]
    return skip


def find_layout(head: list[Row], header: Header, notes: list[Note]) -> Layout:
    """Return the layout of a file from its top rows, and note those that are left out."""
    rows = {number: row for number, row in enumerate(map(trim, head), 1) if row}
    if not rows:
        raise ValueError("The file is empty. Check that the table was saved in it.")
    was_sought = header == "auto"
    header, pattern = _header_and_pattern(rows, header)
    if header is None:
        skip = _skip_headings(rows, None, _rows_before_data(rows, pattern), pattern, notes)
        if was_sought:
            said = f"No row of names was found, so row {skip + 1} was read as data."
            notes.append(Note(said, setting("header", skip + 1, "if it holds the names")))
        return Layout(None, [], skip, pattern)
    skip = _skip_headings(rows, header, header, pattern, notes)
    names = [cell.strip() for cell in head[header - 1]]
    first_column = [row[0] for number, row in rows.items() if number > header]
    if len(names) == pattern.length - 1 and _are_labels(first_column):
        names = ["", *names]
        notes.append(
            Note("The header is one name short, so the first column was read as row labels.")
        )
    return Layout(header, names, skip, pattern)


def _are_labels(cells: Row) -> bool:
    """Tell whether a first column is the row labels that R writes with no name above them."""
    for start in (0, 1):
        if cells == [str(start + i) for i in range(len(cells))]:
            return True
    return len(set(cells)) == len(cells) and not any(map(is_number, cells))
