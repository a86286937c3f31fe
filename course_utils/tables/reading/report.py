"""Tell the reader what is going on, briefly."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice

PATIENCE = 3.0


def quote(*cells: object) -> str:
    """Quote the start of a cell or a row."""
    text = " ".join(", ".join(str(cell) for cell in cells if cell and cell == cell).split())
    return repr(text if len(text) <= 40 else text[:39] + "…")


def some_rows(rows: Iterable[tuple[object, Iterable[object]]], total: int) -> str:
    """Name the first three of `total` (row number, cells) pairs, and count the rest."""
    named = ", ".join(f"row {number} ({quote(*cells)})" for number, cells in islice(rows, 3))
    return named + (f" and {total - 3:,} more" if total > 3 else "")


@contextmanager
def progress(name: str) -> Iterator[None]:
    """Print a growing line of dots once the work inside has taken a few seconds."""
    done = threading.Event()

    def show() -> None:
        if not done.wait(PATIENCE):
            print(f"Still reading {name} ", end="", flush=True)
            while not done.wait(1):
                print(".", end="", flush=True)
            print()

    thread = threading.Thread(target=show, daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
