"""Find the file, and refuse one that is too big."""

import os
from pathlib import Path

LIMIT = 500_000_000


def check_size(size: int, what: str) -> None:
    """Refuse more than the limit."""
    if size > LIMIT:
        raise ValueError(
            f"{what} takes {size / 1e6:,.0f} MB, and the limit is {LIMIT / 1e6:,.0f} MB. "
            "Save a copy with only the rows and columns that you need."
        )


def locate(path: str | os.PathLike[str]) -> Path:
    """Return the file that a person means, allowing for ~, pasted quotes and Windows slashes."""
    if not isinstance(path, str | os.PathLike):
        raise ValueError(
            f'read_table needs a file name, such as "sales.csv", not a {type(path).__name__}.'
        )
    typed = os.fspath(path)
    pasted = typed.strip().strip("\"'").replace("\\", "/")
    for name in (typed, pasted):
        file = Path(os.path.expanduser(name))  # noqa: PTH111 (Path.expanduser fails on ~$book.xlsx)
        if os.path.isfile(file):  # noqa: PTH113 (Path.is_file fails on a very long name)
            check_size(file.stat().st_size, file.name)
            return file
    if "://" in typed:
        advice = "Download it, then give the name of the saved file."
    elif not typed.isprintable():
        advice = r'Python reads \t or \n in a path as one character. Write r"C:\data\table.csv".'
    elif os.path.isdir(file):  # noqa: PTH112
        advice = "That is a folder. Add the name of the file inside it."
    else:
        advice = f"Check the spelling and the ending, or put the file in {Path.cwd()}."
    raise FileNotFoundError(f"There is no file {typed!r}. {advice}")
