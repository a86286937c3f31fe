"""Know a course's own cells from a learner's: by a stamp in the notebook, or by its release."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path
from statistics import mode
from typing import Any

from nbformat import NotebookNode

from course_utils import paths
from course_utils.notebook.cells import Edition
from course_utils.notebook.files import read_notebook

STAMP = "where_to_open_next"
# Format 1 is a notebook of release 0.1.0, which has no stamp. Format 2 has its writing in code.
FORMAT = 3
RELEASES = Path(__file__).with_name("releases")
RELEASED_DATA = Path(__file__).with_name("released-data.json")  # Fingerprints, by file name.


def fingerprint(text: str) -> str:
    """Return a short hash of some text, whatever an editor has done to the ends of its lines."""
    lines = "\n".join(line.rstrip() for line in text.strip().splitlines())
    return sha256(lines.encode(errors="replace")).hexdigest()[:10]


def fingerprints(cells: Iterable[NotebookNode]) -> list[str]:
    """Return the fingerprint of each cell."""
    return [fingerprint(cell.source) for cell in cells]


def stamped(notebook: NotebookNode, edition: Edition) -> NotebookNode:
    """Note in a notebook what it holds as it is handed out."""
    cells = " ".join(fingerprints(notebook.cells))
    notebook.metadata[STAMP] = {"format": FORMAT, "edition": edition, "cells": cells}
    return notebook


@cache
def _release() -> dict[str, Any]:
    """Return what is recorded of release 0.1.0, in place of the stamps that it lacked."""
    return json.loads(Path(__file__).with_name("format-1.json").read_bytes())


def released_exercises() -> list[tuple[str, tuple[str, ...]]]:
    """Return the name of each chapter in format 1, with the exercises that it asked."""
    chapters = _release()["chapters"]
    return [(name, tuple(each["exercises"].values())) for name, each in chapters.items()]


def released_cells(name: str) -> dict[Edition, list[str]]:
    """Return the fingerprints of a chapter's cells in format 1, by edition."""
    chapters = _release()["chapters"]
    if name not in chapters:
        return {"learner": []}
    return {edition: cells.split() for edition, cells in chapters[name]["editions"].items()}


@dataclass(frozen=True)
class Version:
    """One notebook as a release had it.

    Attributes
    ----------
    exercises : the names of those that it asked, in order
    cells : the fingerprints of its cells, in every edition that has blanks to fill in
    """

    notebook: str
    exercises: tuple[str, ...]
    cells: frozenset[str]


def format_1_versions() -> list[Version]:
    """Return each chapter of release 0.1.0."""
    versions = []
    for name, exercises in released_exercises():
        editions = released_cells(name)
        cells = frozenset([*editions.get("learner", []), *editions.get("homework", [])])
        versions.append(Version(name, exercises, cells))
    return versions


@cache
def later_versions() -> list[Version]:
    """Return each notebook of every later release that has a file in releases/."""
    return [
        Version(name, tuple(each["exercises"].split()), frozenset(each["cells"].split()))
        for file in sorted(RELEASES.glob("*.json"))
        for name, each in json.loads(file.read_bytes()).items()
    ]


def released_answer(cell_id: str, kind: str = "exercises") -> str | None:
    """Return what format 1 had answered in the cell with this id: in code, or else as "writing"."""
    for chapter in _release()["chapters"].values():
        if cell_id in chapter.get(kind, {}):
            return chapter[kind][cell_id]
    return None


def is_released_data(name: str, text: str) -> bool:
    """Say whether a file in data/ is still as some release had it."""
    return fingerprint(text) in json.loads(RELEASED_DATA.read_bytes()).get(name, [])


@dataclass(frozen=True)
class Origin:
    """The edition that a notebook was copied from, and the fingerprints of its cells then."""

    edition: Edition
    cells: list[str]


def _nearest_released(name: str, notebook: NotebookNode) -> Origin:
    """Return the edition in format 1 to which a notebook adds, and then lacks, the fewest cells."""
    present = set(fingerprints(notebook.cells))

    def differences(released: Origin) -> tuple[int, int]:
        cells = set(released.cells)
        return len(present - cells), len(cells - present)

    origins = [Origin(edition, cells) for edition, cells in released_cells(name).items()]
    return min(origins, key=differences)


def origin(name: str, notebook: NotebookNode) -> Origin:
    """Return what a notebook was when the learner got it. If that is unknown, no cell is ours."""
    if stamp := notebook.metadata.get(STAMP):
        if stamp["format"] > FORMAT:
            raise ValueError(f"{name}.ipynb is from a later release of the course. Install that.")
        return Origin(stamp["edition"], stamp["cells"].split())
    return _nearest_released(name, notebook)


def folder_edition(folder: Path) -> Edition | None:
    """Return the edition of most of a folder's chapters, or None if it has none to read."""
    editions: list[Edition] = []
    for chapter in paths.chapters():
        with suppress(OSError, ValueError):
            notebook = read_notebook(folder / chapter.name, outputs=False)
            editions.append(origin(chapter.stem, notebook).edition)
    return mode(editions) if editions else None
