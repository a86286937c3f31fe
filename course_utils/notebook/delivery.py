"""Put a command's files in a folder, and touch only those that an earlier run of it left there."""

import re
from collections.abc import Iterable, Mapping
from hashlib import sha256
from pathlib import Path

from course_utils.notebook.files import write_whole

RECORD = ".course-{}.sha256"
HEADER = "# The files that `course {}` made, and may replace while they are unedited.\n"
MOST_LISTED = 5  # Names in one message.

Entry = tuple[str, str]  # A file's name and the hash of its content.


def _entry(name: str, content: bytes) -> Entry:
    return name, sha256(content).hexdigest()


def _refusal(folder: Path, names: Iterable[str]) -> ValueError:
    names = sorted(names)
    listed = ", ".join(names[:MOST_LISTED])
    if len(names) > MOST_LISTED:
        listed += f" and {len(names) - MOST_LISTED} more"
    return ValueError(
        f"Nothing was written. It would replace {listed} in {folder}, which this command "
        "did not make or which changed after it did. Move what is in the way, or name a new folder."
    )


def _read_record(folder: Path, command: str) -> set[Entry]:
    record = folder / RECORD.format(command)
    if not (record.exists() or record.is_symlink()):
        return set()
    text = record.read_text("utf-8", "replace") if record.is_file() else ""
    if record.is_symlink() or not text.startswith(HEADER.format(command)):
        raise _refusal(folder, [record.name])
    return {(name, digest) for digest, name in re.findall(r"(?m)^(\w{64})  (.+)$", text)}


def _write_record(folder: Path, command: str, entries: set[Entry]) -> None:
    lines = "".join(f"{digest}  {name}\n" for name, digest in sorted(entries))
    write_whole(folder / RECORD.format(command), (HEADER.format(command) + lines).encode())


def _obstacle(folder: Path, name: str, recorded: set[Entry]) -> str | None:
    """Name whatever of the user's stands at this path or on the way to it, links included."""
    path = folder / name
    for parent in Path(name).parents[:-1]:
        if (folder / parent).is_symlink() or (folder / parent).is_file():
            return parent.as_posix()
    if path.is_symlink() or path.is_dir():
        return name
    if path.exists() and _entry(name, path.read_bytes()) not in recorded:
        return name
    return None


def _remove_earlier(folder: Path, names: set[str], recorded: set[Entry]) -> None:
    """Remove files that an earlier run made, if they are inside the folder and unedited."""
    for name in names:
        inside = (folder / name).resolve().is_relative_to(folder.resolve())
        if inside and not _obstacle(folder, name, recorded):
            (folder / name).unlink(missing_ok=True)


def check_folder(folder: Path) -> None:
    """Refuse a place that cannot be a folder, before any time is spent on building."""
    for path in [folder, *folder.parents]:
        if path.is_file():
            raise ValueError(f"{path} is a file. Name a folder to write in.")


def deliver(files: Mapping[str, bytes], folder: Path, command: str = "site") -> None:
    """Write the files and clear away the last build's, or else refuse and change nothing."""
    recorded = _read_record(folder, command)
    obstacles = set()
    for name in files:
        if obstacle := _obstacle(folder, name, recorded):
            obstacles.add(obstacle)
    if obstacles:
        raise _refusal(folder, obstacles)
    built = {_entry(name, content) for name, content in files.items()}
    _write_record(folder, command, recorded | built)  # So that a run cut short can be finished.
    _remove_earlier(folder, {name for name, _ in recorded if name not in files}, recorded)
    for name, content in files.items():
        if not (folder / name).exists() or (folder / name).read_bytes() != content:
            write_whole(folder / name, content)
    _write_record(folder, command, built)
