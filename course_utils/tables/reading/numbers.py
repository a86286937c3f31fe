"""Step 4 for a column of numbers: settle its decimal mark and its unit, then read it."""

import re
from collections import Counter

import numpy as np
from numpy.typing import NDArray

from course_utils.maths.inputs import Array
from course_utils.tables.reading.cells import CURRENCY, Column, Mask, Number, number_in
from course_utils.tables.report import Doubt, Note, quote, setting

Places = NDArray[np.intp]
_TIME_OR_DAY = re.compile(r"(?:[0-2]?\d|3[01])\.[0-5]\d")  # Such as 9.30 or 31.01


class Numbers:
    """The numbers of a column, with those that prove a decimal mark and those that need one.

    `forms` has each way of writing a number, with the positions of its cells. `proofs` counts the
    cells that make sense with only one decimal mark. `ambiguous` has the forms such as 1,200,
    under the point or comma that they contain.
    """

    def __init__(self, column: Column) -> None:
        self.column, self.currency = column, ""
        self.forms: list[tuple[Number, Places]] = []
        self.proofs: Counter[str] = Counter()
        self.ambiguous: dict[str, list[tuple[Number, Places]]] = {}
        for shape, places in column.shapes.items():
            form = number_in(shape)
            if form:
                self.forms.append((form, places))
                self._record_evidence(form, places)

    def _record_evidence(self, form: Number, places: Places) -> None:
        """Record what the cells of one form say about the decimal mark."""
        if len(form.groups) == 1:
            (mark,) = form.groups
            self.proofs[mark] += len(places)
            return
        for mark in ".,":
            if mark in form.groups.values():
                self.ambiguous.setdefault(mark, []).append((form, places))
                start = form.digits.start
                first_digits = self.column.numbers(places, slice(start, start + 1))
                zeros = int(np.count_nonzero(first_digits == 0))
                if zeros:  # In 0,125 the comma cannot be for thousands.
                    self.proofs[mark] += zeros

    def marks_proven(self) -> set[str]:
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

    def decimal_mark(self, decimal: str | None, others: set[str], sep: str) -> str:
        """Return the decimal mark, from this column or else from the `others`, or ask for it."""
        if decimal and (decimal in self.proofs or not self.proofs):
            return decimal
        if self.proofs:
            return self.proofs.most_common(1)[0][0]
        if not self.ambiguous:
            return "."
        written = next(iter(self.ambiguous))
        if len(self.ambiguous) == 1 and (mark := self._likely_mark(written, others, sep)):
            return mark
        form, places = self.ambiguous[written][0]
        point, comma = (f"{self._read(form, places[:1], mark)[0]:.10g}" for mark in ".,")
        raise Doubt(
            f"{self.column.example(places[0])} can be read in two ways, so the column stays text.",
            setting("decimal", ".", f"if it means {point}"),
            setting("decimal", ",", f"for {comma}"),
        )

    def _as_decimals(self, mark: str) -> Array:
        """Return the sizes of the ambiguous numbers, if their mark is a decimal mark."""
        parts = [self._read(form, places, mark) for form, places in self.ambiguous[mark]]
        return np.abs(np.concatenate(parts))

    def _suggests_thousands(self, mark: str) -> bool:
        """Tell whether the column's whole numbers suggest that a mark separates thousands."""
        decimals = self._as_decimals(mark)
        whole = [(form, places) for form, places in self.forms if not any(form.groups.values())]
        sizes = [np.abs(self._read(form, places, mark)).max() for form, places in whole]
        largest = max(sizes, default=0)
        # Whoever writes 1.200 for 1.2 also writes 950.000, so a plain 950 suggests thousands.
        if not 50 <= largest < 1000:
            return False
        return bool(_end_in_zero(decimals).any() or largest > 3 * decimals.max())

    def _likely_mark(self, written: str, others: set[str], sep: str) -> str | None:
        """Return the decimal mark of a column such as 1,200 or 1.200, or None if it is in doubt."""
        like_thousands = self._suggests_thousands(written)
        if others:
            disagree = len(others) > 1 or (like_thousands and written in others)
            return None if disagree else next(iter(others))
        unit, decimals = self.ambiguous[written][0][0].unit, self._as_decimals(written)
        if written == ".":
            return None if like_thousands or _is_money(unit) or sep in ";|\t" else "."
        is_round = len(decimals) >= 20 and _end_in_zero(decimals).all()
        is_english = sep in ",\t " and (unit in ("$", "US$", "£") or is_round)
        return "." if like_thousands or is_english else None

    def values(self, mark: str, notes: list[Note]) -> Array | None:
        """Return the numbers, with NaN for the odd one out, or None if they are of mixed kinds."""
        counts: Counter[str] = Counter()
        for form, places in self.forms:
            counts[_standard_unit(form.unit)] += len(places)
        units = [unit for unit, _ in counts.most_common() if unit]
        unit = units[0] if units and 2 * counts[units[0]] >= counts.total() else ""
        values = self._values_in(unit, mark)
        unread = np.isnan(values) & ~self.column.holds("", "word")
        has_rival = len(units) > 1 and (unit or _is_money(units[0]))
        if has_rival or unread.sum() > max(1, counts.total() / 20):
            mixture = " and ".join(map(quote, units[:2])) if has_rival else "ways to write a value"
            said = f"Column {quote(self.column.name)} mixes {mixture}, so it stays text."
            notes.append(Note(f"{said} To use it, write all of it in one way.", kind="mixed"))
            return None
        if units and _is_money(units[0]):
            self.currency = next(form.unit for form, _ in self.forms if _is_money(form.unit))
        self._note_changes(values, unit, notes)
        return values

    def _values_in(self, unit: str, mark: str) -> Array:
        """Read the cells that suit a unit and a decimal mark. The others become NaN."""
        values = np.full(len(self.column.rows), np.nan)
        for form, places in self.forms:
            if mark not in form.groups:
                continue
            read = self._read(form, places, mark)
            # A currency sign is often left off, and 0 is the same in any unit.
            is_money = _is_money(form.unit or unit) and not form.flagged
            same_unit = _standard_unit(form.unit) == unit or is_money
            usable = np.isfinite(read) if same_unit else read == 0
            values[places] = np.where(usable, read, np.nan)
        return values

    def _note_changes(self, values: Array, unit: str, notes: list[Note]) -> None:
        """Show one cell that lost its unit, and one that lost a flag."""

        def note(at: int, why: str) -> None:
            said = f"{self.column.example(at)} became {values[at]:.10g}: {why}."
            notes.append(Note(said, kind=why))

        if unit and not _is_money(unit):
            with_unit = np.concatenate([places for form, places in self.forms if form.unit])
            why = "per cent means hundredths" if unit == "%" else "the column has one unit"
            note(with_unit[np.argmax(values[with_unit] != 0)], why)
        flagged = [places[0] for form, places in self.forms if form.flagged]
        if flagged:
            note(flagged[0], "marks and flags are dropped")


def _is_money(unit: str) -> bool:
    return bool(re.fullmatch(CURRENCY, unit, re.I))


def _end_in_zero(decimals: Array) -> Mask:
    """Tell which numbers have 0 as their third decimal."""
    return np.asarray(np.round(decimals * 1000) % 10 == 0)


def _standard_unit(unit: str) -> str:
    """Spell a unit in one way: Kg and kg, year and years. But mW is not MW."""
    unit = re.sub(r"(?<=\w\w)s$", "", unit.rstrip("."))
    return unit if unit[:1] in "mM" or "$" in unit else unit.lower()
