"""Bring a learner's folder up to date, and keep all their work and every old file."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from nbformat import NotebookNode, v4

from course_utils import paths
from course_utils.maths.inputs import count
from course_utils.notebook.cells import Edition
from course_utils.notebook.editions import handed_out
from course_utils.notebook.files import notebook_bytes, read_notebook, write_whole
from course_utils.notebook.stamps import (
    Origin,
    fingerprints,
    folder_edition,
    is_released_data,
    origin,
)
from course_utils.workspace.copying import copy_course
from course_utils.workspace.merging import merge

KEPT = "before-update"


@dataclass(frozen=True)
class Stale:
    """A notebook and its newer edition. If it is `damaged`, `old` is its checkpoint, or empty."""

    name: str
    old: NotebookNode
    handed_out: list[str]
    new: NotebookNode
    damaged: bool


def require_course(folder: Path) -> None:
    """Refuse a folder that no learner works in."""
    if folder == paths.NOTEBOOKS or not paths.has_chapters(folder):
        raise ValueError(
            f"{folder} is not a copy of the course. Name your own, or make one with: course start\n"
            "If you renamed the chapters, give them their names back."
        )


def _readable(path: Path) -> NotebookNode | None:
    with suppress(ValueError):
        return read_notebook(path) if path.exists() else None
    return None


def stale_notebooks(folder: Path, usual: Edition) -> list[Stale]:
    """Return what is out of date. A notebook that is lost is taken to be of the `usual` edition."""
    stale = []
    for original in paths.notebooks():
        if not (path := folder / original.name).exists():
            continue
        whole = _readable(path)
        checkpoint = path.parent / ".ipynb_checkpoints" / f"{path.stem}-checkpoint.ipynb"
        old = whole or _readable(checkpoint)
        was = origin(original.stem, old) if old else Origin(usual, [])
        new = handed_out(read_notebook(original), was.edition)
        if not whole or was.cells != fingerprints(new.cells):
            stale.append(Stale(path.name, old or v4.new_notebook(), was.cells, new, not whole))
    return stale


def _merged(notebook: Stale) -> str:
    """Carry the learner's work into the new edition, and say how that went."""
    carried = merge(notebook.old, notebook.new, set(notebook.handed_out))
    kinds = {"answer": carried.answers, "other cell": carried.others}
    work = " and ".join(count(many, kind) for kind, many in kinds.items() if many)
    said = [f"updated, with your {work}" if work else "updated"]
    if notebook.damaged and work:
        said = [f"could not be read, so this has your {work} from JupyterLab's last checkpoint"]
    elif notebook.damaged:
        said = ["could not be read, so this is a fresh copy. Any answers are only in the old file"]
    if carried.doubtful:
        said.append(f'Look for "Check your next cell" above {carried.doubtful} of them')
    if carried.set_aside:
        said.append(
            f"Your edits to {count(carried.set_aside, 'cell')} of the course's no longer run. "
            'To make them again, look for "The course\'s cell has changed"'
        )
    return ". ".join(said)


def _replacements(folder: Path, edition: Edition) -> Iterator[tuple[str, bytes, str]]:
    """Yield each file that is out of date, with its new content and what to say of it."""
    for each in stale_notebooks(folder, edition):
        said = _merged(each)
        yield each.name, notebook_bytes(each.new), said
    for table in (path for path in paths.tables() if (folder / "data" / path.name).is_file()):
        own, newest = (folder / "data" / table.name).read_bytes(), table.read_bytes()
        # A learner who trims a table takes whole rows. A full disk stops in the middle of one.
        cut_short = newest.startswith(own) and b"\n" not in own[-1:] + newest[len(own) :][:1]
        released = is_released_data(table.name, own.decode(errors="replace"))
        if own != newest and (cut_short or released):
            yield f"data/{table.name}", newest, "updated"


def update(folder: Path) -> Iterator[str]:
    """Update a folder, and tell the learner as it goes. A run cut short can be run again."""
    require_course(folder)
    edition = folder_edition(folder) or "learner"
    kept = folder / KEPT / f"{datetime.now():%Y-%m-%d-%H%M%S-%f}"
    for name, content, said in _replacements(folder, edition):
        if not kept.exists():
            yield f"The old files go in {kept}"
        write_whole(kept / name, (folder / name).read_bytes())
        write_whole(folder / name, content)
        yield f"{name}: {said}"
    added, _ = copy_course(folder, edition)
    yield from (f"{path.relative_to(folder).as_posix()}: added" for path in added)
    yield f"{folder} is up to date."
    ours = {path.name for path in paths.notebooks()}
    if others := sorted(path.name for path in folder.glob("*.ipynb") if path.name not in ours):
        yield f"Left alone, since their names are your own: {', '.join(others)}"
        if any(not name.startswith("homework_") for name in others):
            yield "A chapter that you renamed is updated and counted only under its first name."
    if kept.exists():
        yield (
            "If a notebook is open, close it without saving and open it again. Then choose "
            "Run → Run All Cells."
        )
