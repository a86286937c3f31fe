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
def _ingredients() -> bytes:
    """Sum up everything besides a chapter's code that can change a figure."""
    folders = [paths.PACKAGE / name for name in ("maths", "tables", "plots", "explore")]
    files = [file for folder in folders for file in sorted(folder.rglob("*.py"))]
    files += [Path(room.__file__), *sorted(paths.DATA.glob("*.csv"))]
    return sha256(b"".join(map(Path.read_bytes, files)) + version("matplotlib").encode()).digest()


def _run(code: list[NotebookNode], wanted: Collection[Part]) -> Drawings:
    """Draw a cell's figure where the cell stands, and a script's own code after the last cell."""
    cells = [v4.new_code_cell(f"import {room.__name__} as _room; _room.begin('wide')")]
    watched = {}

    def draw(part: Part, source: str) -> None:
        watched[part] = [v4.new_code_cell(source), v4.new_code_cell("_room.show()")]
        cells.extend([v4.new_code_cell(f"_room.begin({part.size!r})"), *watched[part]])

    for cell in code:
        sizes = [part for part in wanted if part.content == cell.id]
        for part in sizes:
            draw(part, cell.source)
        if not sizes:
            cells.append(v4.new_code_cell(cell.source))
    for part in wanted:
        if part.kind == "show":
            draw(part, part.content)
    execute(v4.new_notebook(cells=cells))
    return {
        part: [out for cell in pair for out in cell.outputs if out.get("name") != "stderr"]
        for part, pair in watched.items()
    }


def drawings(name: str, worked: NotebookNode, wanted: Collection[Part]) -> Drawings:
    """Return the outputs of each part: a "figure" that holds a cell's id, or code to "show"."""
    code = [cell for cell in worked.cells if cell.cell_type == "code"]
    recipe = _ingredients() + "\n".join(cell.source for cell in code).encode()
    keys = {part: sha256(recipe + repr(part).encode()).hexdigest() for part in wanted}
    file = paths.cache() / "slides" / f"{name}.json"
    kept = json.loads(file.read_bytes()) if file.exists() else {}
    if missing := [part for part, key in keys.items() if key not in kept]:
        kept |= {keys[part]: outputs for part, outputs in _run(code, missing).items()}
        with suppress(OSError):  # The slides do not depend on there being a place to keep them.
            write_whole(file, json.dumps({key: kept[key] for key in keys.values()}).encode())
    return {part: from_dict(kept[key]) for part, key in keys.items()}
