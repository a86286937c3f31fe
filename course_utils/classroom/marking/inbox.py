"""List the files that a class handed in, from a folder or a zip."""

import os
import re
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path

MOST_FILES = 100_000
MOST_MEGABYTES = 50  # In one file.
MOST_GIGABYTES = 50  # In all.
LITTER = re.compile(
    r"(^|/)(__MACOSX/|\.ipynb_checkpoints/|\.git/|\._|\.DS_Store$|Thumbs\.db$|desktop\.ini$)"
)


class Unreadable(Exception):
    """Why a file cannot be marked, in words for the teacher and the student."""


@dataclass(frozen=True)
class Submission:
    """One file, with its path inside the batch."""

    file: str
    size: int
    read: Callable[[], bytes]

    def content(self) -> bytes:
        """Return its bytes, unless it is too large or damaged."""
        if self.size > MOST_MEGABYTES * 1e6:
            raise Unreadable(f"It is over the limit of {MOST_MEGABYTES} MB, so it was not read.")
        try:
            return self.read()
        except Exception as error:  # Each kind of compression has errors of its own.
            raise Unreadable(f"It could not be opened: {type(error).__name__}.") from None


def _in_folder(folder: Path) -> Iterator[Submission]:
    for parent, _, names in os.walk(folder):
        for path in (Path(parent, name) for name in names):
            if path.is_file():
                file = path.relative_to(folder).as_posix().encode(errors="replace").decode()
                yield Submission(file, path.stat().st_size, path.read_bytes)


def _in_zip(archive: zipfile.ZipFile) -> Iterator[Submission]:
    """Nothing is unpacked, so no name in a zip is ever a path on this computer."""
    seen: set[str] = set()
    for number, member in enumerate(archive.infolist()):
        file = member.filename.replace("\\", "/")
        if file in seen:
            file += f" ({number})"
        seen.add(file)
        if not member.is_dir():
            yield Submission(file, member.file_size, partial(archive.read, member))


def _listed(found: Iterator[Submission], source: Path) -> list[Submission]:
    files = list(islice(found, MOST_FILES + 1))
    readable = sum(each.size for each in files if each.size <= MOST_MEGABYTES * 1e6)
    if len(files) > MOST_FILES or readable > MOST_GIGABYTES * 1e9:
        raise ValueError(
            f"{source} is past the limit of {MOST_FILES:,} files or {MOST_GIGABYTES} GB. Check "
            "that it holds only the submissions, or mark one section at a time."
        )
    if not (files := [each for each in files if not LITTER.search(each.file)]):
        raise ValueError(f"There are no files in {source}.")
    return sorted(files, key=lambda each: each.file)


@contextmanager
def submissions(source: Path) -> Iterator[list[Submission]]:
    """Open a folder or a zip, only ever for reading."""
    if source.is_dir():
        yield _listed(_in_folder(source), source)
        return
    try:
        archive = zipfile.ZipFile(source, metadata_encoding="utf-8")
    except UnicodeDecodeError:
        raise ValueError(
            f"The names in {source} are not in UTF-8, so students' names could be misread. Unzip "
            "it, check the names, and give the folder."
        ) from None
    except zipfile.BadZipFile:
        raise ValueError(
            f"{source} is not a folder or a whole zip. If it is a download, fetch it again. If it "
            "is one notebook, put it in a folder."
        ) from None
    with archive:
        yield _listed(_in_zip(archive), source)
