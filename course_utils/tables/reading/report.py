"""Word the notes and questions briefly, and keep the settings that they advise as fields."""

import json
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass


def typed(value: object) -> str:
    """Write a value as a learner would type it."""
    if isinstance(value, Mapping):
        return f"{{{', '.join(f'{typed(k)}: {typed(v)}' for k, v in value.items())}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(typed, value))}]"
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else repr(value)


@dataclass(frozen=True)
class Setting:
    """An argument of read_table, with the value that a message advises."""

    name: str
    value: object

    def as_argument(self) -> str:
        """Write the setting as it is typed in a call."""
        return f"{self.name}={typed(self.value)}"


class Message:
    """Words with settings among them. Notes that can repeat, column after column, have a `kind`."""

    def __init__(self, *parts: str | Setting, kind: str | None = None) -> None:
        self.parts = parts
        self.kind = kind

    def text(self, write: Callable[[Setting], str] = Setting.as_argument) -> str:
        """Join the parts, using `write` for each setting."""
        return "".join(part if isinstance(part, str) else write(part) for part in self.parts)


class SettingNeeded(ValueError):
    """An error whose message advises a setting."""

    def __init__(self, *parts: str | Setting) -> None:
        self.message = Message(*parts)
        super().__init__(self.message.text())


def quote(*cells: str) -> str:
    """Quote the start of a cell or a row."""
    text = " ".join(", ".join(cell for cell in cells if cell).split())
    return repr(text if len(text) <= 40 else text[:39] + "…")


def some_rows(rows: Sequence[tuple[int, Iterable[str]]]) -> str:
    """Name the first three (row number, cells) pairs, and count the rest."""
    named = ", ".join(f"row {number} ({quote(*cells)})" for number, cells in rows[:3])
    return named + (f" and {len(rows) - 3:,} more" if len(rows) > 3 else "")


def with_advice_to_keep(note: Message, name: str, groups: Sequence[str]) -> Message:
    """Add how to keep a column's cells as they are written.

    The advice differs for each column, so only names such as q1 and q2 share a kind.
    """
    letters = re.sub(r"[^a-z]", "", name)
    return Message(
        *note.parts,
        " If the column holds groups, and that is one of them, give ",
        Setting("categories", [*groups, name]),
        ".",
        kind=f"{note.kind} in {letters}",
    )


def shorten(notes: list[Message]) -> list[Message]:
    """Keep two notes of each kind if there are many, as when every column has the same quirk."""
    kinds: dict[str | Message, list[Message]] = {}
    for note in notes:
        kinds.setdefault(note.kind or note, []).append(note)  # A note with no kind stands alone.
    kept = [note for alike in kinds.values() for note in alike[:2]]
    if len(notes) <= max(8, len(kept) + 1):
        return notes
    return [*kept, Message(f"{len(notes) - len(kept)} more notes like these are not shown.")]
