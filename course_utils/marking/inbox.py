"""List what a class handed in, from a folder or a zip, and say whose each file is."""

import os
import re
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path

MOST_FILES = 100_000
MOST_MEGABYTES = 50  # In one file.
MOST_GIGABYTES = 50  # In all.
LITTER = re.compile(
    r"(^|/)(__MACOSX/|\.ipynb_checkpoints/|\.git/|\._|\.DS_Store$|Thumbs\.db$|desktop\.ini$)"
)
MOODLE = re.compile(r"(?:^|/)(?P<name>[^/_]+)_(?P<number>\d+)_assignsubmission_")
CANVAS = re.compile(
    r"(?:^|/)(?:(?:LATE_)?(?P<anonymous>anon)_(?P<code>[^\W_]+)"
    r"|(?P<name>[^/\s]+?)(?:_LATE)?_(?P<number>\d+))_(?:(?P<upload>\d+)_[^/]+|(?:text|link)\.html)$"
)


@dataclass(frozen=True)
class Submission:
    """One file. `system`, `name` and `number` say whose it is, if Canvas or Moodle named it.

    Of one person's files, the latest has the highest `order`.
    """

    file: str
    size: int
    read: Callable[[], bytes]
    order: tuple[float, ...]
    system: str = ""
    name: str = ""
    number: str = ""

    @property
    def person(self) -> str:
        """What tells this file's owner from all others. In a plain folder, only its name does."""
        return f"{self.system} {self.number}" if self.system else self.file


def _in_folder(folder: Path) -> Iterator[Submission]:
    for parent, _, names in os.walk(folder):
        for path in (Path(parent, name) for name in names):
            if path.is_file():
                status, file = path.stat(), path.relative_to(folder).as_posix()
                file = file.encode(errors="replace").decode()
                yield Submission(file, status.st_size, path.read_bytes, (status.st_mtime,))


def _in_zip(archive: zipfile.ZipFile) -> Iterator[Submission]:
    """Nothing is unpacked, so no name in a zip is ever a path on this computer."""
    seen: set[str] = set()
    for number, member in enumerate(archive.infolist()):
        file = member.filename.replace("\\", "/")
        file += f" ({number})" * (file in seen)
        seen.add(file)
        if not member.is_dir():
            yield Submission(
                file, member.file_size, partial(archive.read, member), member.date_time
            )


def _owned(files: list[Submission], source: Path) -> list[Submission]:
    """Read the owners from the names. Plain names can look like Canvas's, but not a whole batch."""
    canvas = {each.file: found for each in files if (found := CANVAS.search(each.file))}
    uploads = [found["upload"] for found in canvas.values() if found["upload"]]
    numbers = {(found["number"], found["name"]) for found in canvas.values()}
    consistent = len(set(uploads)) == len(uploads) and len(dict(numbers)) == len(numbers)
    several = len({found["name"] or found["code"] for found in canvas.values()}) > 1
    plain_to_see = several or len(canvas) == 1 or source.match("submissions*.zip")  # Canvas's name.
    if not (consistent and plain_to_see and 2 * len(canvas) > len(files)):
        canvas = {}

    def owned(each: Submission) -> Submission:
        if found := MOODLE.search(each.file):
            return replace(each, system="moodle", name=found["name"], number=found["number"])
        if found := canvas.get(each.file):
            number = found["number"] or found["code"]
            name, order = found["name"] or f"anon {number}", (int(found["upload"] or 0),)
            return replace(each, system="canvas", name=name, number=number, order=order)
        return each

    return [owned(each) for each in sorted(files, key=lambda each: each.file)]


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
    return _owned(files, source)


@contextmanager
def submissions(source: Path) -> Iterator[list[Submission]]:
    """Open a folder or a zip, only ever for reading."""
    if source.is_dir():
        yield _listed(_in_folder(source), source)
        return
    try:
        archive = zipfile.ZipFile(source)
    except zipfile.BadZipFile:
        raise ValueError(
            f"{source} is not a folder or a whole zip. If it is a download, fetch it again. If it "
            "is one notebook, put it in a folder."
        ) from None
    with archive:
        yield _listed(_in_zip(archive), source)
