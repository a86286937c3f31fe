"""Run a chapter again to draw its figures for a room, and keep them until their code changes."""

import json
from collections.abc import Collection
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

from nbformat import NotebookNode, from_dict, v4

from course_utils import paths
from course_utils.notebook.files import write_whole
from course_utils.notebook.refresh import execute
from course_utils.slides import room
from course_utils.slides.script import Part

Drawings = dict[Part, list[NotebookNode]]


@cache
def _package_fingerprint() -> bytes:
    """Return a hash of everything besides a chapter's code that can change a figure."""
    folders = [paths.PACKAGE / name for name in ("maths", "tables", "plots", "explore")]
    files = [file for folder in folders for file in sorted(folder.rglob("*.py"))]
    files += [Path(room.__file__), *sorted(paths.DATA.glob("*.csv"))]
    return sha256(b"".join(map(Path.read_bytes, files)) + version("matplotlib").encode()).digest()


def _printed_and_shown(cells: list[NotebookNode]) -> list[NotebookNode]:
    """Return the outputs of cells, without their warnings."""
    return [output for cell in cells for output in cell.outputs if output.get("name") != "stderr"]


def _draw(code: list[NotebookNode], wanted: Collection[Part]) -> Drawings:
    """Draw a cell's figure where the cell stands, and a script's own code after the last cell."""
    cells = [v4.new_code_cell(f"import {room.__name__} as _room; _room.begin('wide')")]
    cells_of_part = {}

    def add_drawing(part: Part, source: str) -> None:
        cells_of_part[part] = [v4.new_code_cell(source), v4.new_code_cell("_room.show()")]
        cells.append(v4.new_code_cell(f"_room.begin({part.size!r})"))
        cells.extend(cells_of_part[part])

    for cell in code:
        figures = [part for part in wanted if part.content == cell.id]  # One for each size.
        if figures:
            for part in figures:
                add_drawing(part, cell.source)
        else:
            cells.append(v4.new_code_cell(cell.source))
    for part in wanted:
        if part.kind == "show":
            add_drawing(part, part.content)
    execute(v4.new_notebook(cells=cells))
    return {part: _printed_and_shown(its_cells) for part, its_cells in cells_of_part.items()}


def _cache_keys(code: list[NotebookNode], wanted: Collection[Part]) -> dict[Part, str]:
    """Return a key for each part, which changes whenever its drawing might."""
    shared = _package_fingerprint() + "\n".join(cell.source for cell in code).encode()
    return {part: sha256(shared + repr(part).encode()).hexdigest() for part in wanted}


def drawings(name: str, worked: NotebookNode, wanted: Collection[Part]) -> Drawings:
    """Return the outputs of each part: a "figure" that holds a cell's id, or code to "show"."""
    code = [cell for cell in worked.cells if cell.cell_type == "code"]
    keys = _cache_keys(code, wanted)
    file = paths.cache() / "slides" / f"{name}.json"
    cached = json.loads(file.read_bytes()) if file.exists() else {}
    missing = [part for part in keys if keys[part] not in cached]
    if missing:
        for part, outputs in _draw(code, missing).items():
            cached[keys[part]] = outputs
        still_used = {key: cached[key] for key in keys.values()}
        with suppress(OSError):  # The slides do not depend on there being a place to keep them.
            write_whole(file, json.dumps(still_used).encode())
    return {part: from_dict(cached[key]) for part, key in keys.items()}
