"""What a cell says: a number, a date, a word or nothing.

Cells are judged by their shape, in which every digit is a 9. A million cells have few shapes.
"""

import re
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from course_utils.maths.inputs import Array
from course_utils.tables import columns
from course_utils.tables.report import quote

Row = list[str]
Mask = NDArray[np.bool_]
Kind = Literal["", "word", "number", "measure", "date"]  # A measure is a number with a unit.

MISSING = frozenset(
    ["", "NA", "N/A", "n/a", "na", "NaN", "nan", "NULL", "null", "<NA>", "?", "-", "***"]
    + ["#DIV/0!", "#N/A", "#VALUE!", "#REF!", "#NUM!", "#NAME?", "#NULL!"]
)
_NOTHING = re.compile(r"[\W_]*|n[./]?[ad][.n]?|null|none|missing|\\n|#\S+[!?]|#n/?[a-z]|: \w+|<na>")
_NINES = str.maketrans("012345678０１２３４５６７８９．，－", "9" * 19 + ".,-")

CURRENCY = r"[A-Z]{0,2}\$|[£¥¢€₹₽₩₪₫₺₴₦₱฿]|USD|EUR|GBP|CHF|JPY|CAD|AUD|INR|Rs\.?|kr\.?|zł|Kč"
YEAR = re.compile(r"(?:18|19|20|21)\d\d")
_GAPS = "'’ \u00a0\u2009\u202f"
_SIGN = r"[-−–‐‑() \u00a0\u202f]*"
_NUMBER = re.compile(
    rf"\+?{_SIGN}(?P<before>{CURRENCY}|%)?\+?{_SIGN}"
    rf"(?P<digits>[.,]?9(?:[9.,{_GAPS}]*9)?\.?(?:[eE][-+]?9+)?){_SIGN}?"
    rf"(?P<after>{CURRENCY}|%|(?:sq\.? )?(?:[^\W\d_]|[°/]){{1,12}}?(?:(?<=[mt])9|\.)?)??{_SIGN}?"
    r"(?P<flag>(?:\s*(?:\[[\w ]{1,12}\]|[*†‡]|\([a-z]\))| [bepru]{1,2})*)"
)
_ZERO = re.compile(rf"({CURRENCY})\s*[-–]|[-–]\s*({CURRENCY})")  # As accounts write it.
_DIGITS = {
    mark: re.compile(
        rf"(?:9*|9{{1,3}}(?P<group>[{other}{_GAPS}])(?:999?(?P=group))*999)(?:[{mark}]9*)?([eE].*)?"
    )
    for mark, other in (".,", ",.")
}

MONTHS = [name[:3] for name in columns.MONTHS]
_PARTS = {
    "Y": "(?P<year>9999)",
    "y": "(?P<year>9999|99)",
    "m": "(?P<month>99?)",
    "d": "(?P<day>99?)(?:st|nd|rd|th)?",
    "b": rf"(?P<name>{'|'.join(MONTHS)})(?:r?uary|ch|il|e|y|ust|t|(?:t?em|o)?ber)?\.?",
    "q": "Q(?P<quarter>9)",
}
_TIME = (
    r"(?:[T, ]+(?P<hour>99?):(?P<minute>99)(?::(?P<second>99(?:\.9+)?))? ?(?P<half>[ap]m)?"
    r" ?(?:Z|UTC|GMT|(?P<zone_hour>[-+]99):?(?P<zone_minute>99))?)?"
)
_DATES = [
    re.compile(rf"(?:(?:mon|tue|wed|thu|fri|sat|sun)\w*,? )?{date.format(**_PARTS)}{_TIME}", re.I)
    for date in [
        "{Y}[-/.年] ?{m}[-/.月] ?{d}[.日]?",
        "(?P<day>99?)(?P<either>[-/]){m}(?P=either){y}",  # Or the month first.
        r"{d}\. ?{m}\. ?{Y}",
        r"(?P<day>99)\.(?P<month>99)\.{y}",
        "{d}[-./ ]*{b}[-,/ ]*{y}",
        "{b}[- ]{d}[-, ]+{y}",
        "{b}[-/ ]{y}",
        "{Y}[-/ ]{b}",
        "{Y}[-/M年]{m}月?",
        "{m}[-/.]{Y}",
        "{Y}[- ]?{q}",
        "{q}[- ]{Y}",
        "{Y}(?P<month>99)(?P<day>99)?",
    ]
]


class Number(NamedTuple):
    """Where the digits are in any cell of one shape, and what stands round them.

    `groups` has each decimal mark that makes sense of the digits, with its thousands mark.
    """

    digits: slice
    groups: dict[str, str]
    negative: bool = False
    unit: str = ""
    flagged: bool = False


def _possible_marks(digits: str) -> dict[str, str]:
    """Return each decimal mark that makes sense of some digits, with its thousands mark."""
    groups = {}
    for mark, pattern in _DIGITS.items():
        found = pattern.fullmatch(digits)
        if found:
            groups[mark] = found["group"] or ""
    return groups


@lru_cache(maxsize=4096)
def number_in(shape: str) -> Number | None:
    """Return how to read a number from cells of this shape, if they hold one."""
    zero = _ZERO.fullmatch(shape)
    if zero:
        return Number(slice(0), {".": "", ",": ""}, unit=zero[1] or zero[2])
    parts = _NUMBER.fullmatch(shape) if len(shape) <= 80 else None
    if parts is None:
        return None
    around = shape[: parts.start("digits")] + shape[parts.end("digits") : parts.start("flag")]
    signs = re.sub(r"[^-()]", "", re.sub("[−–‐‑]", "-", around))
    groups = _possible_marks(parts["digits"])
    is_name = re.search(r"9 ?[-–(] ?[^\W\d]{2}|9(-|\. )[^\W\d]", shape)  # 3-bed, or 1. Ash
    if not groups or signs not in ("", "-", "()") or is_name:
        return None
    unit = (parts["before"] or "") + (parts["after"] or "")
    return Number(slice(*parts.span("digits")), groups, bool(signs), unit, bool(parts["flag"]))


def date_in(shape: str) -> re.Match[str] | None:
    """Return where the year, month and so on are in cells of this shape, if they could be dates."""
    for pattern in _DATES:
        date = pattern.fullmatch(shape)
        if date:
            return date
    return None


@lru_cache(maxsize=4096)
def _kind(shape: str) -> Kind:
    number = number_in(shape)
    if number and re.fullmatch(f"|{CURRENCY}", number.unit):
        return "number"
    if "9" in shape and date_in(shape):
        return "date"
    if number:
        return "measure"
    return "" if _NOTHING.fullmatch(shape.lower()) else "word"


def kind(cell: str) -> Kind:
    """Say what one cell holds."""
    return _kind(cell.translate(_NINES))


def is_number(cell: str) -> bool:
    """Tell whether a cell holds a number or a date."""
    return kind(cell.strip()) not in ("", "word")


class Column:
    """The cells of a column, given as one text with NUL between them, and their row numbers."""

    def __init__(self, name: str, text: str, rows: NDArray[np.intp]) -> None:
        self.name, self.text, self.rows = name, text, rows
        self._letters = np.frombuffer(text.encode("utf-32-le"), dtype="<u4")
        self._starts = np.r_[0, np.flatnonzero(self._letters == 0) + 1, len(text) + 1]

    def cell(self, at: int | np.intp) -> str:
        """Return the cell at a position."""
        return self.text[self._starts[at] : self._starts[at + 1] - 1]

    def sample(self) -> Row:
        """Return up to 500 filled cells from all over the column."""
        filled = np.flatnonzero(np.diff(self._starts) > 1)
        return [self.cell(at) for at in filled[:: len(filled) // 500 + 1]]

    @cached_property
    def shapes(self) -> dict[str, NDArray[np.intp]]:
        """Each shape, with the positions of its cells."""
        codes, shapes = pd.factorize(np.array(self.text.translate(_NINES).split("\0"), object))
        order = np.argsort(codes.astype(np.min_scalar_type(len(shapes))), kind="stable")
        return dict(zip(shapes, np.split(order, np.bincount(codes).cumsum()[:-1]), strict=True))

    def holds(self, *kinds: Kind) -> Mask:
        """Tell which cells are of one of these kinds."""
        found = np.zeros(len(self._starts) - 1, dtype=bool)
        for shape, places in self.shapes.items():
            if _kind(shape) in kinds:
                found[places] = True
        return found

    def numbers(
        self, places: NDArray[np.intp], span: slice, mark: str = ".", group: str = ""
    ) -> Array:
        """Return the number in one span of cells of one shape, given their two marks."""
        shape = self.cell(places[0]).translate(_NINES)[span]
        starts = self._starts[places] + (span.start or 0)
        if shape.count("9") > 15 or re.search("[-+eE]", shape):
            texts = "\0".join([self.text[at : at + len(shape)] for at in starts.tolist()])
            return np.array(texts.replace(group, "").replace(mark, ".").split("\0"), dtype=float)
        whole = np.zeros(len(places), dtype=np.int64)
        for digit in re.finditer("9", shape):  # A float holds 15 digits exactly.
            codes = self._letters[digit.start() :][starts]
            whole = 10 * whole + (codes & 0b1111)  # The last four bits of a digit are its value.
        return whole / 10 ** shape.partition(mark)[2].count("9")

    def example(self, at: int) -> str:
        """Point to one cell, for a message."""
        return f"In column {quote(self.name)}, {quote(self.cell(at))} (row {self.rows[at]})"
