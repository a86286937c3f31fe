"""Build the course's website and slides from the saved notebooks."""

from pathlib import Path
from tempfile import TemporaryDirectory

from course_utils.notebook.delivery import check_folder, deliver
from course_utils.notebook.editions import read_chapters
from course_utils.site.assets import assets
from course_utils.site.pages import pages
from course_utils.site.python import Unavailable, python_files
from course_utils.slides.decks import decks

__all__ = ["build_site"]


def build_site(folder: Path) -> Path:
    """Build the site in a folder, harming no file of the user's, and return its home page."""
    check_folder(folder)
    chapters = read_chapters()
    with TemporaryDirectory() as scratch:
        files = pages(chapters, Path(scratch)) | assets()
    try:
        files |= python_files()
    except Unavailable as reason:
        print(f"Code cannot be checked in these pages, because {reason}. All the rest is built.")
    files |= {f"slides/{name}.html": page.encode() for name, page in decks(chapters).items()}
    deliver(files, folder)
    return folder / "index.html"
