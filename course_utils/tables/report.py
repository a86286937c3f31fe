"""Word the notes and questions briefly."""

import json
from collections.abc import Iterable, Mapping, Sequence


def typed(value: object) -> str:
    """Write a value as a learner would type it."""
    if isinstance(value, Mapping):
        return f"{{{', '.join(f'{typed(k)}: {typed(v)}' for k, v in value.items())}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(typed, value))}]"
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else repr(value)


def setting(name: str, value: object, when: str = "") -> str:
    """Write an argument as it is typed, and when that value is the right one."""
    return f"{name}={typed(value)} {when}".strip()


def _advise(found: str, settings: Sequence[str]) -> str:
    return f"{found} Give {', or '.join(settings)}." if settings else found


def question(found: str, *settings: str) -> ValueError:
    """Return the error that says what was found, and which settings there are to choose from."""
    return ValueError(_advise(found, settings))


class Doubt(ValueError):
    """A question about one column. The rest of the table is of use without its answer."""

    def __init__(self, found: str, *settings: str) -> None:
        super().__init__(_advise(found, settings))


class Note:
    """Something that was left out or changed. Notes that repeat for many columns share a `kind`."""

    def __init__(self, found: str, *settings: str, kind: str | None = None) -> None:
        self.text, self.kind = _advise(found, settings), kind


def quote(*cells: str) -> str:
    """Quote the start of a cell or a row."""
    text = " ".join(", ".join(cell for cell in cells if cell).split())
    return repr(text if len(text) <= 40 else text[:39] + "…")


def some_rows(rows: Sequence[tuple[int, Iterable[str]]]) -> str:
    """Name the first three (row number, cells) pairs, and count the rest."""
    named = ", ".join(f"row {number} ({quote(*cells)})" for number, cells in rows[:3])
    return named + (f" and {len(rows) - 3:,} more" if len(rows) > 3 else "")


def keep_as_groups(name: str, groups: Sequence[str]) -> str:
    """Return the setting that keeps a column's cells as they are written."""
    return setting("categories", [*groups, name], "if that is one of the column's groups")


def shorten(notes: list[Note]) -> list[str]:
    """Keep two notes of each kind if there are many, as when every column has the same quirk."""
    kinds: dict[str | Note, list[str]] = {}
    for note in notes:
        kinds.setdefault(note.kind or note, []).append(note.text)
    kept = [text for alike in kinds.values() for text in alike[:2]]
    if len(notes) <= max(8, len(kept) + 1):
        return [note.text for note in notes]
    return [*kept, f"{len(notes) - len(kept)} more notes like these are not shown."]
