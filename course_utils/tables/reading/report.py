"""Tell the reader what is going on, briefly."""

import re
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice

PATIENCE = 3.0


def quote(*cells: object) -> str:
    """Quote the start of a cell or a row."""
    shown = (f"{cell:.15g}" if isinstance(cell, float) else str(cell) for cell in cells)
    text = " ".join(", ".join(cell for cell in shown if cell not in ("", "nan")).split())
    return repr(text if len(text) <= 40 else text[:39] + "…")


def some_rows(rows: Iterable[tuple[object, Iterable[object]]], total: int) -> str:
    """Name the first three of `total` (row number, cells) pairs, and count the rest."""
    named = ", ".join(f"row {number} ({quote(*cells)})" for number, cells in islice(rows, 3))
    return named + (f" and {total - 3:,} more" if total > 3 else "")


def shorten(notes: list[str]) -> list[str]:
    """Keep two notes of each kind if there are many, as when every column has the same quirk."""
    kinds: dict[str, list[str]] = {}
    for note in notes:
        kinds.setdefault(re.sub(r"'.*'|[^a-z]", "", note), []).append(note)
    kept = [note for alike in kinds.values() for note in alike[:2]]
    if len(notes) <= max(8, len(kept) + 1):
        return notes
    return [*kept, f"{len(notes) - len(kept)} more notes like these are not shown."]


def say(text: str, end: str = "\n") -> None:
    """Print, even on a console that lacks some of the characters."""
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    print(text.encode(encoding, "replace").decode(encoding), end=end, flush=True)


@contextmanager
def progress(name: str) -> Iterator[None]:
    """Print a growing line of dots once the work inside has taken a few seconds."""
    done = threading.Event()

    def show() -> None:
        if not done.wait(PATIENCE):
            say(f"Still reading {name} ", end="")
            while not done.wait(1):
                say(".", end="")
            say("")

    thread = threading.Thread(target=show, daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
