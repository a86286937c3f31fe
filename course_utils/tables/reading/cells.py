"""What one cell says: a number, nothing, or a word."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

Row = list[str]

MISSING = frozenset(
    ["", "NA", "N/A", "n/a", "na", "NaN", "nan", "NULL", "null", "<NA>", "?", "-", "***"]
    + ["#DIV/0!", "#N/A", "#VALUE!", "#REF!", "#NUM!", "#NAME?", "#NULL!"]
)
_NO_NUMBER = re.compile(r"[\W_]*|n[./]?a[.n]?|null|none|missing|\\n|#\S+[!?]|#n/?[a-z]", re.I)
_RULE = re.compile(r"[-=+| ]{4,}|-{3}|={3}|```\w*")

# A cell's shape has 9 for every digit but 0. A million cells have few shapes to work out.
SHAPE = str.maketrans("12345678", "9" * 8)
_CURRENCY = r"[A-Z]{0,2}\$|[£¥¢€₹₽₩₪₫₺₴₦₱฿]|USD|EUR|GBP|CHF|JPY|CAD|AUD|INR|Rs\.?|kr\.?|zł|Kč"
_MINUS = "-−–‐‑"
_AFFIX = rf"(?:{_CURRENCY}|[{_MINUS}+()%\s])*"
_NUMBER = re.compile(rf"({_AFFIX})([.,]?\d(?:[\d.,'’\s]*\d)?\.?(?:[eE][-+]?\d+)?)({_AFFIX})")
_DIGITS = {
    mark: re.compile(
        rf"(?:\d*|(?!0)\d{{1,3}}(?P<group>[{other}'’\s])(?:\d{{2,3}}(?P=group))*\d{{3}})"
        rf"(?:[{mark}]\d*)?(?:[eE][-+]?\d+)?"
    )
    for mark, other in (".,", ",.")
}


class Form(NamedTuple):
    """How to get the number out of any cell of one shape."""

    digits: slice
    group: str
    mark: str
    sign: str
    unit: str

    def value(self, cell: str) -> float:
        """Return the number in a cell of this shape."""
        digits = cell[self.digits].replace(self.group, "").replace(self.mark, ".")
        return float(self.sign + digits + ("e-2" if self.unit == "%" else ""))


@lru_cache(maxsize=4096)
def forms(shape: str) -> dict[str, Form]:
    """Return the form of a shape under each decimal mark that makes it a number."""
    parts = _NUMBER.fullmatch(shape) if len(shape) < 100 else None
    if not parts:
        return {}
    around = parts[1] + parts[3]
    unit = re.sub(rf"[{_MINUS}+()\s]", "", around)
    signs = "".join(char for char in around if char in _MINUS + "+()")
    if signs not in ("", "+", "()", *_MINUS):
        return {}
    if parts[3].endswith("+") or ("%" in unit and (unit != "%" or "e" in parts[2].lower())):
        return {}
    sign = "" if signs in ("", "+") else "-"
    return {
        mark: Form(slice(*parts.span(2)), digits["group"] or "", mark, sign, unit)
        for mark, pattern in _DIGITS.items()
        if (digits := pattern.fullmatch(parts[2]))
    }


def marks(cell: str) -> set[str]:
    """Return the decimal marks under which a cell is a number: both for 12 and for 1,200."""
    return set(forms(cell.translate(SHAPE)))


def is_number(cell: Any) -> bool:
    """Tell whether a cell, as text or already parsed, holds a number."""
    return bool(marks(cell)) if isinstance(cell, str) else cell is not None and cell == cell


def is_word(cell: Any) -> bool:
    """Tell whether a cell holds something that is neither a number nor a sign for a missing one."""
    if not isinstance(cell, str):
        return False
    return not (cell in MISSING or _NO_NUMBER.fullmatch(cell) or is_number(cell))


def tidy(row: Row) -> Row:
    """Strip the cells and drop empty ones from the end. A ruled line becomes an empty row."""
    cells = [cell.strip() for cell in row]
    while cells and not cells[-1]:
        cells.pop()
    return [] if all(_RULE.fullmatch(cell) for cell in cells if cell) else cells
