"""Step 4 for a column of numbers: settle its decimal mark and its unit, then read it."""

import re
from collections import Counter

import numpy as np
from numpy.typing import NDArray

from course_utils.maths.inputs import Array
from course_utils.tables.reading.cells import CURRENCY, Column, Number, number_in
from course_utils.tables.reading.report import quote

Places = NDArray[np.intp]
_TIME_OR_DAY = re.compile(r"(?:[0-2]?\d|3[01])\.[0-5]\d")  # Such as 9.30 or 31.01


class Numbers:
    """The numbers of a column, with those that prove a decimal mark and those that need one."""

    def __init__(self, column: Column) -> None:
        self.column = column
        self.forms = [
            (form, places) for shape, places in column.shapes.items() if (form := number_in(shape))
        ]
        self.proofs: Counter[str] = Counter()
        self.open: dict[str, list[tuple[Number, Places]]] = {}
        for form, places in self.forms:
            if len(form.groups) == 1:
                self.proofs[next(iter(form.groups))] += len(places)
            elif sign := "".join({*form.groups.values()} & {".", ","}):
                first = column.numbers(places, slice(form.digits.start, form.digits.start + 1))
                self.proofs += Counter({sign: int((first == 0).sum())})  # As in 0,125
                self.open.setdefault(sign, []).append((form, places))

    def witness(self) -> set[str]:
        """Return the mark that this column proves for the file. A time or a date proves none."""
        cells = (self.column.cell(at) for _, places in self.forms for at in places)
        if all(map(_TIME_OR_DAY.fullmatch, cells)):
            return set()
        return {mark for mark, _ in self.proofs.most_common(1)}

    def _read(self, form: Number, places: Places, mark: str) -> Array:
        values = self.column.numbers(places, form.digits, mark, form.groups[mark])
        if form.unit == "%":
            values = (values / 100).round(15)  # Or 12.3% would be 0.12300000000000001.
        return -values if form.negative else values

    def mark(self, decimal: str | None, others: set[str], sep: str) -> str:
        """Return the decimal mark, from this column or else from the `others`, or ask for it."""
        if self.proofs:
            return (
                decimal if decimal and decimal in self.proofs else self.proofs.most_common(1)[0][0]
            )
        if decimal or not self.open:
            return decimal or "."
        (sign, cells), *mixed = self.open.items()
        small = np.abs(np.concatenate([self._read(*each, sign) for each in cells]))
        plain = [each for each in self.forms if not any(each[0].groups.values())]
        whole = max((np.abs(self._read(*each, sign)).max() for each in plain), default=0)
        padded = np.round(small * 1000) % 10 == 0
        # Whoever writes 1.200 for 1.2 also writes 950.000, so a plain 950 suggests thousands.
        grouped = 50 <= whole < 1000 and (padded.any() or whole > 3 * small.max())
        form, places = cells[0]
        if not mixed:
            if others == {"."} and not (sign == "." and grouped):
                return "."
            if others == {","} and (sep != "," if sign == "." else not grouped):
                return ","
            money = re.fullmatch(CURRENCY, form.unit)
            doubts = grouped or money or sep in ";|\t"
            if sign == "." and not others and not doubts:
                return "."
            round_thousands = padded.all() and len(padded) >= 20
            english = sep in ",\t " and (form.unit in ("$", "US$", "£") or round_thousands)
            if sign == "," and not others and (grouped or english):
                return "."
        point, comma = (f"{self._read(form, places[:1], mark)[0]:.10g}" for mark in ".,")
        raise ValueError(
            f"{self.column.example(places[0])} can be read in two ways, and no other number "
            f'settles it. Give decimal="." if it means {point}, or decimal="," for {comma}.'
        )

    def values(self, mark: str, notes: list[str]) -> Array | None:
        """Return the numbers, with NaN for the odd one out, or None if they are of mixed kinds."""
        column, units = self.column, Counter[str]()
        for form, places in self.forms:
            units[_same(form.unit)] += len(places)
        named = [unit for unit, _ in units.most_common() if unit]
        unit = named[0] if named and 2 * units[named[0]] >= units.total() else ""
        values = np.full(len(column.rows), np.nan)
        for form, places in self.forms:
            if mark in form.groups:
                read = self._read(form, places, mark)
                # A currency sign is often left off, and 0 is the same in any unit.
                money = re.fullmatch(CURRENCY, form.unit or unit, re.I) and not form.flagged
                alike = _same(form.unit) == unit or money
                values[places] = np.where(
                    np.isfinite(read) & (bool(alike) | (read == 0)), read, np.nan
                )
        odd = np.isnan(values) & ~column.holds("", "word")
        if named[1:] or odd.sum() > max(1, units.total() / 20):
            mix = " and ".join(map(quote, named[:2])) if named[1:] else "ways of writing a value"
            notes.append(
                f"Column {quote(column.name)} mixes {mix}, so it stays text. "
                "To use it, write all of it in one unit and in one way."
            )
            return None
        if unit and not re.fullmatch(CURRENCY, unit, re.I):
            marked = np.concatenate([places for form, places in self.forms if form.unit])
            at = marked[np.argmax(values[marked] != 0)]
            why = "per cent means hundredths" if unit == "%" else "the column has one unit"
            notes.append(f"{column.example(at)} became {values[at]:.10g}: {why}.")
        for at in [places[0] for form, places in self.forms if form.flagged][:1]:
            notes.append(
                f"{column.example(at)} became {values[at]:.10g}: marks and flags are dropped."
            )
        return values


def _same(unit: str) -> str:
    """Spell a unit in one way: Kg and kg, year and years. But mW is not MW."""
    unit = re.sub(r"(?<=\w\w)s$", "", unit.rstrip("."))
    return unit if unit[:1] in "mM" or "$" in unit else unit.lower()
