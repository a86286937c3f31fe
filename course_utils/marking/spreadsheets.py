"""Read and write the CSV files that a teacher opens in a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from bs4 import UnicodeDammit


def read_rows(content: bytes) -> tuple[list[list[str]], str]:
    """Return a file's rows as text, and the character that separates their cells."""
    text = UnicodeDammit(content, user_encodings=["utf-8", "cp1252"]).unicode_markup or ""
    separator = max(",;\t", key=text.partition("\n")[0].count)
    csv.field_size_limit(max(len(text), csv.field_size_limit()))
    return list(csv.reader(io.StringIO(text, newline=""), delimiter=separator)), separator


def rows_bytes(rows: Iterable[Sequence[str]], separator: str = ",", *, marked: bool) -> bytes:
    """Write rows in UTF-8. Excel needs it `marked` as that."""
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue().encode("utf-8-sig" if marked else "utf-8", "replace")


def as_text(words: str) -> str:
    """Keep a student's words from being taken for a formula."""
    return "'" * words.lstrip().startswith(("=", "+", "-", "@")) + words


def amount(text: str) -> float | None:
    """Read a mark, with a decimal point or comma. Return None for anything else."""
    plain = text.strip().replace(",", ".")
    return float(plain) if re.fullmatch(r"[-+]?(\d+\.?\d*|\.\d+)", plain) else None


def written(points: float | None) -> str:
    """Write a mark, or nothing if there is none yet."""
    return "" if points is None else f"{round(points, 2):g}"
