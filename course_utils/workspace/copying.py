"""Copy the course into a learner's folder, and never overwrite a file."""

import os
from pathlib import Path

from course_utils import paths
from course_utils.notebook.cells import Edition
from course_utils.notebook.editions import handed_out, require_chapters
from course_utils.notebook.files import notebook_bytes, read_notebook, write_whole
from course_utils.workspace.reference_pages import stamped_page


def _content(original: Path, edition: Edition) -> bytes:
    """Return a file of the course as a learner gets it."""
    if original.suffix == ".ipynb":
        return notebook_bytes(handed_out(read_notebook(original), edition))
    if original in paths.reference_pages():
        return stamped_page(original)
    return original.read_bytes()


def copy_course(folder: Path, edition: Edition = "learner") -> tuple[list[Path], list[Path]]:
    """Copy the course. Return the files written, and those left as they already were."""
    require_chapters()
    originals = {folder / path.name: path for path in paths.notebooks() + paths.reference_pages()}
    originals |= {folder / "data" / path.name: path for path in paths.tables()}
    # A link whose target has gone is the learner's too, and Path.exists would not see it.
    kept = [path for path in originals if os.path.lexists(path)]
    # Every file is made before any is written, so that a fault in one leaves the folder alone.
    missing = {path: _content(originals[path], edition) for path in originals if path not in kept}
    for path, content in missing.items():
        write_whole(path, content)
    return list(missing), kept
