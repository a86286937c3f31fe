"""Step 4: name each column, and convert it to dates, numbers or text."""

import re
from collections import Counter
from collections.abc import Hashable
from typing import Any

import numpy as np
import pandas as pd

from course_utils.maths.inputs import Array
from course_utils.tables.columns import find_column
from course_utils.tables.reading.body import Body
from course_utils.tables.reading.cells import MISSING, Column, Row, is_number, kind
from course_utils.tables.reading.dates import read_dates
from course_utils.tables.reading.numbers import Numbers
from course_utils.tables.reading.options import Options
from course_utils.tables.report import Doubt, Note, keep_as_groups, question, quote, setting
from course_utils.tables.units import Unit


def name_columns(body: Body, header: Row) -> dict[str, int]:
    """Give each column that is in use a name that is tidy, not empty and not taken."""
    header = [re.sub(r"^#\s*(?!\s|of\b|$)", "", cell) for cell in header[:1]] + header[1:]
    columns: dict[str, int] = {}
    copies: Counter[str] = Counter()
    for i, title in enumerate(header or [""] * len(body.columns)):
        if title or body.column(i).sample():
            name = base = " ".join(title.split()) or f"column {len(columns) + 1}"
            while name in columns:
                copies[base] += 1
                name = f"{base} ({copies[base] + 1})"
            columns[name] = i
    return columns


def _is_text(sample: Row) -> bool:
    """Tell names and codes, of which some may be all digits, from numbers with a few strays."""
    numbers = sum(map(is_number, sample))
    words = [cell for cell in sample if kind(cell) == "word"]
    return numbers < len(words) or len(set(words)) > max(6, numbers / 10)


def _lost_cells(column: Column, values: Any) -> pd.Series:
    """Return, by position, the cells that say something but were read as missing."""
    lost = np.flatnonzero(pd.isna(values) & ~column.holds("")).tolist()
    for word in ("None", "none"):  # The writer may have meant 0.
        lost.extend(column.shapes.get(word, []))
    lost.sort()
    return pd.Series([column.cell(at) for at in lost], lost, dtype=object)


class Converter:
    """Converts a table's columns, and keeps what it finds on the way.

    Attributes
    ----------
    groups : the columns whose cells are kept as they are written
    strays : for each column, by position, the cells that were lost among its numbers or dates
    doubts : the question that must be answered before a column can be used
    currencies : the unit of each column of money
    """

    def __init__(
        self, body: Body, header: Row, options: Options, sep: str, notes: list[Note]
    ) -> None:
        self.body, self.options, self.sep, self.notes = body, options, sep, notes
        self.columns = name_columns(body, header)
        asked = np.array(options.categories, dtype=object).ravel()  # One name needs no list.
        self.groups = [str(find_column(pd.DataFrame(columns=[*self.columns]), n)) for n in asked]
        self.strays: dict[str, pd.Series] = {}
        self.doubts: dict[str, str] = {}
        self.currencies: dict[Hashable, Unit] = {}
        self._values: dict[str, Any] = {}
        self._proven: set[str] = set()  # The decimal marks that some column proves.

    def table(self) -> pd.DataFrame:
        """Convert every column. One that proves no decimal mark waits for the others to."""
        waiting = [name for name in self.columns if not self._convert(name, may_wait=True)]
        for name in waiting:
            self._convert(name, may_wait=False)
        if not self._values:
            raise question(
                f"This is not a table with a column of numbers: row {self.body.numbers[0]} "
                f"reads {quote(*self.body.row(0))}.",
                setting("sep", ";", "or the like, if the file is right"),
            )
        for name in self.columns:
            if self._values.get(name) is None:
                self._values[name] = self._as_text(self.body.column(self.columns[name], name))
        return pd.DataFrame({name: self._values[name] for name in self.columns}, copy=False)

    def _convert(self, name: str, may_wait: bool) -> bool:
        """Read a column that is not plainly text. Return False if it has to wait."""
        column = self.body.column(self.columns[name], name)
        if name in self.groups or _is_text(column.sample()):
            return True
        try:
            values: Any = read_dates(column, self.options.day_first, self.notes)
            if values is None:
                numbers = Numbers(column)
                if self.sep:  # A workbook has no separator, and stores no decimal marks.
                    self._proven |= numbers.marks_proven()
                if may_wait and numbers.ambiguous and not numbers.proofs:
                    return False
                values = self._read_numbers(numbers)
        except Doubt as doubt:
            self.doubts[name] = str(doubt)
            self.notes.append(Note(str(doubt), kind="doubt"))
            values = None
        self._values[name] = values
        if values is not None and not (lost := _lost_cells(column, values)).empty:
            self.strays[name] = lost
        return True

    def _read_numbers(self, numbers: Numbers) -> Array | None:
        if not numbers.forms:
            return None
        mark = numbers.decimal_mark(self.options.decimal, self._proven, self.sep or ";")
        values, name = numbers.values(mark, self.notes), numbers.column.name
        if values is not None and numbers.currency:
            self.currencies[name] = Unit(name, prefix=numbers.currency)
        return values

    def _as_text(self, column: Column) -> Any:
        """Return a column as text with its gaps marked, or as NaN if it has only gaps."""
        text = pd.Series(column.text.split("\0"))
        missing = text.isin([""] if column.name in self.groups else MISSING)
        if missing.all():
            return np.full(len(text), np.nan)
        if not (marks := text[missing & (text != "")]).empty:
            said = f"In column {quote(column.name)}, {quote(marks.iloc[0])} was read as missing."
            advice = keep_as_groups(column.name, self.groups)
            self.notes.append(Note(said, advice, kind="missing"))
        return text.mask(missing)
