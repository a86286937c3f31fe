"""The arguments of `read_table`, which settle what a file leaves in doubt."""

import codecs
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from course_utils.tables.report import question, setting

Header = int | Literal["auto"] | None


@dataclass(frozen=True)
class Options:
    """`read_table` describes each of these."""

    sheet: str | None = None
    header: Header = "auto"
    decimal: str | None = None
    day_first: bool | None = None
    sep: str | None = None
    encoding: str | None = None
    keep_totals: bool | None = None
    categories: Sequence[str] = ()

    def check(self) -> None:
        """Refuse a value that its argument cannot take."""
        is_row = isinstance(self.header, int) and self.header > 0
        is_character = isinstance(self.sep, str) and len(self.sep) == 1
        self._require("header", is_row or self.header == "auto", 1, None)
        self._require("decimal", self.decimal in (".", ","), ".", ",")
        self._require("sep", is_character, ";", " ")
        self._require("day_first", self.day_first in (True, False), True, False)
        self._require("keep_totals", self.keep_totals in (True, False), True, False)
        try:
            codecs.lookup(self.encoding or "utf-8")
        except (LookupError, TypeError):
            self._require("encoding", False, "cp1252", "utf-8")

    def _require(self, name: str, is_valid: bool, *examples: object) -> None:
        value = getattr(self, name)
        if value is not None and not is_valid:
            settings = [setting(name, each) for each in examples]
            raise question(f"{value!r} is not a possible value for {name}.", *settings)
