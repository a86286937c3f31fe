"""Copy the course into a learner's folder, and never overwrite a file."""

import os
from pathlib import Path

from course_utils import paths
from course_utils.notebook.cells import Edition
from course_utils.notebook.editions import handed_out, require_chapters
from course_utils.notebook.files import notebook_bytes, read_notebook, write_whole


def copy_course(folder: Path, edition: Edition = "learner") -> tuple[list[Path], list[Path]]:
    """Copy the course. Return the files written, and those left as they already were."""
    require_chapters()
    notebooks = {path.name: path for path in paths.notebooks()}
    tables = {f"data/{path.name}": path for path in paths.tables()}
    kept = [name for name in [*notebooks, *tables] if os.path.lexists(folder / name)]
    files = {
        name: notebook_bytes(handed_out(read_notebook(original), edition))
        for name, original in notebooks.items()
        if name not in kept
    }
    files |= {name: table.read_bytes() for name, table in tables.items() if name not in kept}
    for name, content in files.items():
        write_whole(folder / name, content)
    return [folder / name for name in files], [folder / name for name in kept]
