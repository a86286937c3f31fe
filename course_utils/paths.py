"""Where the chapters, data and docs are: inside the package in a wheel, beside it in a clone."""

import os
import re
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
INSTALLED = (PACKAGE / "bundled").is_dir()
ROOT = PACKAGE / "bundled" if INSTALLED else PACKAGE.parent
NOTEBOOKS, DATA, DOCS = ROOT / "notebooks", ROOT / "data", ROOT / "docs"
ADDED_EXERCISES, SLIDES = NOTEBOOKS / "exercises", NOTEBOOKS / "slides"
CHAPTER_NAME = "[0-9][0-9]_*"


def cache() -> Path:
    """Return the folder for what is slow to make, and can always be made again."""
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "where-to-open-next"


def chapters() -> list[Path]:
    """Return the worked chapters, in order."""
    return sorted(NOTEBOOKS.glob(f"{CHAPTER_NAME}.ipynb"))


def number_of(notebook: Path) -> int:
    """Return the number in the name of a chapter or a project."""
    return int(re.findall("[0-9]+", notebook.name)[0])


def first_chapter(among: list[Path]) -> Path:
    """Return where a newcomer starts. That is not chapter 0, which is optional."""
    return min(among, key=lambda path: (is_optional(path), path))


def is_optional(notebook: Path) -> bool:
    """Say whether a notebook is chapter 0, which prepares for the course."""
    return notebook.name.startswith("00_")


def has_chapters(folder: Path) -> bool:
    """Say whether a folder holds any of the chapters, as a learner's copy does."""
    return any((folder / chapter.name).exists() for chapter in chapters())


def projects() -> list[Path]:
    """Return the worked projects, in order."""
    return sorted(NOTEBOOKS.glob("project_[0-9]*.ipynb"))


def notebooks() -> list[Path]:
    """Return the chapters, and then the projects."""
    return chapters() + projects()


def is_private(name: Path) -> bool:
    """Say whether a file is never handed out: its name, or its folder's, starts with . or _."""
    return any(part.startswith((".", "_")) for part in name.parts)


def own_notebooks() -> list[Path]:
    """Return a teacher's own notebooks: those that are neither chapters nor projects."""
    others = set(NOTEBOOKS.glob("*.ipynb")) - set(notebooks())
    return sorted(path for path in others if not is_private(Path(path.name)))


def reference_pages() -> list[Path]:
    """Return the pages that the chapters link to, such as the glossary."""
    return sorted(path for path in NOTEBOOKS.glob("*.md") if not is_private(Path(path.name)))


def tables() -> list[Path]:
    """Return the files of data/ that a learner gets."""
    return [*sorted(DATA.glob("*.csv")), DATA / "README.md"]


def data_file(name: str) -> Path:
    """Return the path of a table that comes with the course, whatever the current folder.

    Examples
    --------
    >>> data_file("houston.csv").is_file()
    True
    """
    if not (DATA / name).is_file():
        tables = ", ".join(sorted(path.name for path in DATA.glob("*.csv")))
        raise FileNotFoundError(
            f"The course has no table called {name!r}, only {tables}. "
            f"For a file of your own, give its name alone, without data_file: {name!r}."
        )
    return DATA / name
