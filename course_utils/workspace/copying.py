"""Copy the course into a learner's folder, and never overwrite a file."""

import os
from pathlib import Path

from course_utils import paths
from course_utils.notebook.cells import Edition
from course_utils.notebook.companions import companions
from course_utils.notebook.contents import Contents
from course_utils.notebook.editions import handed_out, read_original, require_chapters
from course_utils.notebook.files import notebook_bytes, write_whole
from course_utils.workspace.choice import contents_of
from course_utils.workspace.reference_pages import stamped_page


def _content(original: Path, edition: Edition, contents: Contents) -> bytes:
    """Return a file of the course as a learner gets it."""
    if original in contents.notebooks:
        notebook = read_original(original, contents, outputs=edition == "worked")
        return notebook_bytes(handed_out(notebook, edition))
    if original in paths.reference_pages():
        return stamped_page(original, contents)
    return original.read_bytes()


def copy_course(folder: Path, edition: Edition = "learner") -> tuple[list[Path], list[Path]]:
    """Copy what belongs in a folder. Return the files written, and those left as they were."""
    require_chapters()
    contents = contents_of(folder)
    originals = {folder / path.name: path for path in contents.notebooks + paths.reference_pages()}
    originals |= {folder / "data" / path.name: path for path in paths.tables()}
    originals |= {folder / name: path for name, path in companions(contents).items()}
    # A link whose target has gone is the learner's too, and Path.exists would not see it.
    kept = [path for path in originals if os.path.lexists(path)]
    # Every file is made before any is written, so that a fault in one leaves the folder alone.
    missing = {
        path: _content(original, edition, contents)
        for path, original in originals.items()
        if path not in kept
    }
    for path, content in missing.items():
        write_whole(path, content)
    return list(missing), kept
