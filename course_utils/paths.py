"""Where the chapters, data and docs are: inside the package in a wheel, beside it in a clone."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
INSTALLED = (_PACKAGE / "bundled").is_dir()
ROOT = _PACKAGE / "bundled" if INSTALLED else _PACKAGE.parent
NOTEBOOKS, DATA, DOCS = ROOT / "notebooks", ROOT / "data", ROOT / "docs"
ADDED_EXERCISES = NOTEBOOKS / "exercises"


def chapters() -> list[Path]:
    """Return the worked chapters, in order."""
    return sorted(NOTEBOOKS.glob("[0-9]*.ipynb"))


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
