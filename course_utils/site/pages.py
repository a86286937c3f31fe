"""Run Sphinx, in a process of its own, and collect the pages that it makes."""

import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

from nbformat import NotebookNode

from course_utils.notebook.files import write_whole
from course_utils.notebook.own_files import own_files
from course_utils.site.sources import sources


def pages(chapters: Mapping[str, NotebookNode], scratch: Path) -> dict[str, bytes]:
    """Return every file that Sphinx makes, by its path in the site. Its warnings go to stderr."""
    source, built = scratch / "source", scratch / "html"
    for name, content in sources(chapters).items():
        folder = built if name.startswith("downloads/") else source
        write_whole(folder / name, content)
    options = ["--quiet", "--conf-dir", str(Path(__file__).parent), "--doctree-dir", str(scratch)]
    sphinx = [sys.executable, "-X", "utf8", "-m", "sphinx", *options, str(source), str(built)]
    if subprocess.call(sphinx, cwd=scratch) != 0:
        raise ValueError("Sphinx could not build the pages, for the reason above.")
    return own_files(chapters) | {
        path.relative_to(built).as_posix(): path.read_bytes()
        for path in built.rglob("*")
        if path.is_file() and path.suffix not in {".map", ".mo", ".po"}
    }
