"""Turn columns of text into numbers, choosing the decimal mark a column at a time."""

from collections import Counter
from typing import Any

import numpy as np
import pandas as pd

from course_utils.tables.reading.cells import MISSING, SHAPE, forms, is_number, is_word
from course_utils.tables.reading.report import quote, some_rows

_OTHER = {".": ",", ",": "."}


def sample(column: pd.Series) -> list[Any]:
    """Return up to a few hundred filled cells from all over a column."""
    cells = column.iloc[:: len(column) // 200 + 1].dropna()
    return (cells if len(cells) else column.dropna().head(200)).tolist()


def may_be_numbers(cells: list[Any]) -> bool:
    """Tell whether a sample leaves it open that its column is one of numbers."""
    return 4 * sum(map(is_number, cells)) >= sum(map(is_word, cells))


class _Column:
    """A column of text, with its cells sorted by shape."""

    def __init__(self, column: pd.Series) -> None:
        self.name, self.rows, self.cells = column.name, column.index, column.fillna("").to_numpy()
        shapes = "\0".join(self.cells).translate(SHAPE).split("\0")
        self.codes, self.shapes = pd.factorize(np.array(shapes, dtype=object))
        self.counts = np.bincount(self.codes)
        self.forms = [forms(shape) for shape in self.shapes]
        self.words = np.array([is_word(shape) for shape in self.shapes])[self.codes]
        self.votes: Counter[str] = Counter()
        self.unclear: dict[str, int] = {}
        for code, (shape, found) in enumerate(zip(self.shapes, self.forms, strict=True)):
            if len(found) == 1:
                self.votes[next(iter(found))] += self.counts[code]
            elif found and found["."].value(shape) != found[","].value(shape):
                self.unclear.setdefault("." if found[","].group == "." else ",", code)

    def holds_numbers(self) -> bool:
        """Tell numbers with a few strays from names and codes, of which some are all digits."""
        numbers = sum(count for count, found in zip(self.counts, self.forms, strict=True) if found)
        strays = self.cells[self.words]
        return len(strays) <= numbers and len(set(strays)) <= max(3, numbers / 5)

    def _shows_thousands(self, sign: str) -> bool:
        """1,200 beside 950 is not a decimal: that would be 1,2 beside 950, or else 950,000."""
        digits = [
            shape[found["."].digits]
            for shape, found in zip(self.shapes, self.forms, strict=True)
            if found
        ]
        padded = any(sign in cell and cell.endswith("0") for cell in digits)
        return padded and any(cell.isdecimal() and cell != "0" for cell in digits)

    def mark(self, decimal: str | None, others: set[str], sep: str, notes: list[str]) -> str:
        """Choose the decimal mark by the column's cells, or else by the rest of the file."""
        if self.votes:
            return decimal if decimal and decimal in self.votes else self.votes.most_common(1)[0][0]
        if decimal or not self.unclear:
            return decimal or "."
        sign, code = next(iter(self.unclear.items()))
        at = int(np.argmax(self.codes == code))
        cell, found = self.cells[at], self.forms[code]
        where = f"In column {quote(self.name)}, {quote(cell)} (row {self.rows[at]})"
        money = found["."].unit.endswith(("$", "£")) or cell.startswith("(")
        if len(self.unclear) > 1:
            mark = None
        elif sign == ".":
            if others == {"."} or (not others and sep != ";"):
                return "."
            thousands = self._shows_thousands(".") or (others == {","} and sep != ",")
            mark = "," if thousands else "."
        elif others != {","} and (self._shows_thousands(",") or others == {"."} or money):
            return "."
        elif others == {","}:
            if not self._shows_thousands(","):
                return ","
            mark = None
        else:
            mark = "." if sep == "," else None
        readings = {key: f"{form.value(cell):.10g}" for key, form in found.items()}
        if mark is None:
            raise ValueError(
                f"{where} is ambiguous, and no other cell settles it. "
                f'Give decimal="." if it means {readings["."]}, or decimal="," for {readings[","]}.'
            )
        other = _OTHER[mark]
        notes.append(
            f'{where} was read as {readings[mark]}. For {readings[other]}, give decimal="{other}".'
        )
        return mark

    def values(self, mark: str, notes: list[str]) -> pd.Series:
        """Return the numbers, and NaN for any cell that is not written like the rest."""
        chosen = [found.get(mark) for found in self.forms]
        units: Counter[str] = Counter()
        for form, count in zip(chosen, self.counts, strict=True):
            if form:
                units[form.unit] += count
        percent = 2 * units["%"] >= units.total() > 0
        chosen = [
            form if form and ((form.unit == "%") == percent or not form.value(shape)) else None
            for form, shape in zip(chosen, self.shapes, strict=True)
        ]
        values = np.array(
            [
                form.value(cell) if (form := chosen[code]) else np.nan
                for cell, code in zip(self.cells, self.codes.tolist(), strict=True)
            ]
        )
        values[np.isinf(values)] = np.nan
        self.words |= np.isnan(values) & np.array(list(map(bool, self.forms)))[self.codes]
        if percent:
            at = np.argmax(np.isfinite(values))
            became = f"{quote(self.cells[at])} became {values[at]:.10g}"
            notes.append(f"Column {quote(self.name)} is in per cent: {became}.")
        if len(currencies := sorted(set(units) - {"", "%"})) > 1:
            notes.append(
                f"Column {quote(self.name)} mixes {' and '.join(currencies)}, unconverted."
            )
        return pd.Series(values, index=self.rows)


def to_numbers(
    body: pd.DataFrame, decimal: str | None, sep: str, notes: list[str]
) -> tuple[pd.DataFrame, dict[str, pd.Series]]:
    """Return the table with its number columns as numbers, and the stray words of each."""
    table, columns, others = body.copy(deep=False), {}, set()
    for name, cells in body.items():
        if cells.dtype.kind == "f" and (cells.head(1000) % 1).any():
            others.add(".")
        elif cells.dtype == object:
            column = _Column(cells) if may_be_numbers(sample(cells)) else None
            if column and column.holds_numbers():
                columns[str(name)] = column
                others.update(mark for mark, _ in column.votes.most_common(1))
            else:
                table[name] = cells.mask(cells.isin(MISSING)).infer_objects()
    strays = {}
    for name, column in columns.items():
        table[name] = column.values(column.mark(decimal, others, sep, notes), notes)
        strays[name] = body[name][column.words]
    return table, strays


def report_strays(strays: dict[str, pd.Series], kept: pd.Index, notes: list[str]) -> None:
    """Note the words that became missing values, in the rows that are kept."""
    found = {name: cells[cells.index.isin(kept)] for name, cells in strays.items() if len(cells)}
    names = [name for name, cells in found.items() if len(cells)]
    for name in names[:5]:
        rows = some_rows(((n, [cell]) for n, cell in found[name].items()), len(found[name]))
        notes.append(f"In column {quote(name)}, not read as a number, so missing: {rows}.")
    if names[5:]:
        notes.append(f"So are stray words in {len(names) - 5} more of the columns.")
