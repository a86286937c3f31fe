"""Build the course's website and slides from the saved notebooks."""

from pathlib import Path
from tempfile import TemporaryDirectory

from course_utils.notebook.companions import companions
from course_utils.notebook.contents import Contents, whole_course
from course_utils.notebook.delivery import check_folder, deliver
from course_utils.notebook.editions import read_chapters
from course_utils.notebook.links import relinked_html
from course_utils.site.assets import assets
from course_utils.site.lite import lite_files
from course_utils.site.pages import pages
from course_utils.site.practice import practice_files
from course_utils.site.python import Python, Unavailable, browser_python
from course_utils.site.set_work import read_handouts, set_work_pages
from course_utils.slides.decks import decks

__all__ = ["build_set_work_site", "build_site"]


def _python(packages: str | None) -> Python:
    """Return as much of the browser's Python as can be had, and say what cannot."""
    try:
        python = browser_python(packages)
    except Unavailable as reason:
        note = f"Code cannot be checked in these pages, because {reason}. All the rest is built."
        python = Python({}, [note])
    for note in python.notes:
        print(note)
    return python


def build_site(folder: Path, packages: str | None = None, contents: Contents | None = None) -> Path:
    """Build the site in a folder, harming no file of the user's, and return its home page.

    `packages` is a folder or a web address that has the wheels of Pyodide's distribution.
    `contents` has the notebooks to publish: by default, all of them.
    """
    check_folder(folder)
    contents = contents or whole_course()
    chapters, python = read_chapters(contents), _python(packages)
    slides = {name: relinked_html(page, contents) for name, page in decks(chapters).items()}
    with TemporaryDirectory() as scratch:
        files = pages(chapters, Path(scratch), python.libraries, contents, slides)
    files |= assets() | python.files | practice_files(chapters)
    if python.runs_notebooks:
        files |= lite_files(companions(contents))
    files |= {f"slides/{name}.html": page.encode() for name, page in slides.items()}
    deliver(files, folder)
    return folder / "index.html"


def build_set_work_site(folder: Path, handouts: Path, packages: str | None = None) -> Path:
    """Build a site that has only the handouts in a folder, and return its home page."""
    check_folder(folder)
    files, python = set_work_pages(read_handouts(handouts)), _python(packages)
    if not python.runs_notebooks:
        raise ValueError("Nothing was written, because set work needs the notebooks.")
    deliver(files | assets() | python.files | lite_files({}), folder)
    return folder / "index.html"
