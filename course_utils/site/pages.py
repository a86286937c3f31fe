"""Run Sphinx, in a process of its own, and collect the pages that it makes."""

import subprocess
import sys
from collections.abc import Collection, Mapping, Set
from pathlib import Path

from nbformat import NotebookNode

from course_utils import paths
from course_utils.notebook.companions import companions
from course_utils.notebook.contents import Contents, whole_course
from course_utils.notebook.editions import handed_out, read_worked
from course_utils.notebook.files import write_whole
from course_utils.notebook.links import reference_page
from course_utils.notebook.own_files import own_files
from course_utils.site.notebooks import offered
from course_utils.site.sources import sources


def pages(
    chapters: Mapping[str, NotebookNode],
    scratch: Path,
    libraries: Set[str] = frozenset(),
    contents: Contents | None = None,
    decks: Collection[str] = (),
) -> dict[str, bytes]:
    """Return the pages and their downloads, by path. Sphinx's warnings go to stderr.

    `libraries` has those that the site's Python can import, and `decks` names its decks.
    """
    contents = contents or whole_course()
    worked = {**chapters, **read_worked(contents.projects + contents.own, contents)}
    learners = {name: handed_out(notebook, "learner") for name, notebook in worked.items()}
    source, built = scratch / "source", scratch / "html"
    for name, content in sources(chapters, learners, libraries, contents, decks).items():
        write_whole(source / name, content)
    options = ["--quiet", "--conf-dir", str(Path(__file__).parent), "--doctree-dir", str(scratch)]
    sphinx = [sys.executable, "-X", "utf8", "-m", "sphinx", *options, str(source), str(built)]
    if subprocess.call(sphinx, cwd=scratch) != 0:
        raise ValueError("Sphinx could not build the pages, for the reason above.")
    references = {path.name: reference_page(path, contents) for path in paths.reference_pages()}
    downloads = offered(learners, with_pages=chapters, references=references)
    for name, original in companions(contents).items():
        downloads[f"downloads/{name}"] = original.read_bytes()
    return (
        own_files(chapters)
        | downloads
        | {
            path.relative_to(built).as_posix(): path.read_bytes()
            for path in built.rglob("*")
            if path.is_file() and path.suffix not in {".map", ".mo", ".po"}
        }
    )
