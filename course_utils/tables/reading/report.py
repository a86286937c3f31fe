"""Word the notes and questions briefly. A setting is always spelt as it is typed: name=value."""

import json
import re
from collections.abc import Iterable, Sequence


def quote(*cells: str) -> str:
    """Quote the start of a cell or a row."""
    text = " ".join(", ".join(cell for cell in cells if cell).split())
    return repr(text if len(text) <= 40 else text[:39] + "…")


def some_rows(rows: Sequence[tuple[int, Iterable[str]]]) -> str:
    """Name the first three (row number, cells) pairs, and count the rest."""
    named = ", ".join(f"row {number} ({quote(*cells)})" for number, cells in rows[:3])
    return named + (f" and {len(rows) - 3:,} more" if len(rows) > 3 else "")


def to_keep(name: str, groups: Sequence[str]) -> str:
    """Say how to keep a column's cells as they are written."""
    names = json.dumps([*groups, name], ensure_ascii=False)
    return f" If the column holds groups, and that is one of them, give categories={names}."


def shorten(notes: list[str]) -> list[str]:
    """Keep two notes of each kind if there are many, as when every column has the same quirk."""
    kinds: dict[str, list[str]] = {}
    for note in notes:
        kinds.setdefault(re.sub(r"'.*'|[^a-z]", "", note), []).append(note)
    kept = [note for alike in kinds.values() for note in alike[:2]]
    if len(notes) <= max(8, len(kept) + 1):
        return notes
    return [*kept, f"{len(notes) - len(kept)} more notes like these are not shown."]
