"""Bring a learner's folder up to date, and keep all their work and every old file."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from nbformat import NotebookNode

from course_utils import paths
from course_utils.maths.inputs import count
from course_utils.publish.cells import Edition
from course_utils.publish.editions import copy_course, handed_out, handouts
from course_utils.publish.files import notebook_bytes, read_notebook, write_whole
from course_utils.publish.merging import merge
from course_utils.publish.stamps import fingerprints, folder_edition, is_released_data, origin

KEPT = "before-update"


@dataclass(frozen=True)
class Stale:
    """A notebook and its newer edition. It has no `old` if its file is damaged."""

    name: str
    old: NotebookNode | None
    handed_out: list[str]
    new: NotebookNode


def require_course(folder: Path) -> None:
    """Refuse a folder that no learner works in."""
    if folder == paths.NOTEBOOKS or not paths.has_chapters(folder):
        raise ValueError(
            f"{folder} is not a copy of the course. Name your own, or make one with: course start"
        )


def stale_notebooks(folder: Path, usual: Edition) -> list[Stale]:
    """Return what is out of date. A damaged notebook is taken to be of the `usual` edition."""
    stale = []
    for name, (original, own) in handouts(usual).items():
        if not (folder / name).exists():
            continue
        try:
            old = read_notebook(folder / name)
        except ValueError:
            stale.append(Stale(name, None, [], handed_out(read_notebook(original), own)))
            continue
        was = origin(original.stem, old)
        new = handed_out(read_notebook(original), own if "/" in name else was.edition)
        if was.cells != fingerprints(new.cells):
            stale.append(Stale(name, old, was.cells, new))
    return stale


def update(folder: Path) -> list[str]:
    """Update a folder, and return what to tell the learner. A run cut short can be run again."""
    require_course(folder)
    edition, said = folder_edition(folder) or "learner", []
    kept = folder / KEPT / f"{datetime.now():%Y-%m-%d-%H%M%S-%f}"

    def replace(name: str, content: bytes) -> None:
        write_whole(kept / name, (folder / name).read_bytes())
        write_whole(folder / name, content)

    for each in stale_notebooks(folder, edition):
        what = "could not be read, so this is a fresh copy. Any answers are only in the old file."
        if each.old is not None:
            carried = merge(each.old, each.new, set(each.handed_out))
            kinds = {"answer": carried.answers, "other cell": carried.others}
            work = " and ".join(count(many, kind) for kind, many in kinds.items() if many)
            what = f"updated, with your {work}" if work else "updated"
            if carried.doubtful:
                what += f'. Look for "Check your next cell" above {carried.doubtful} of them.'
        replace(each.name, notebook_bytes(each.new))
        said.append(f"{each.name}: {what}")
    for table in (path for path in paths.tables() if (folder / "data" / path.name).is_file()):
        name, own = f"data/{table.name}", (folder / "data" / table.name).read_bytes()
        newest = table.read_bytes()
        # A learner who trims a table takes whole rows. A full disk stops in the middle of one.
        cut_short = newest.startswith(own) and b"\n" not in own[-1:] + newest[len(own) :][:1]
        if own != newest and (
            cut_short or is_released_data(table.name, own.decode(errors="replace"))
        ):
            replace(name, newest)
            said.append(f"{name}: updated")
    said += [f"{p.relative_to(folder).as_posix()}: added" for p in copy_course(folder, edition)[0]]
    said = said or [f"{folder} is up to date."]
    ours = {path.name for path in paths.notebooks()}
    if others := sorted(path.name for path in folder.glob("*.ipynb") if path.name not in ours):
        said.append(f"Left alone, since their names are your own: {', '.join(others)}")
    if kept.exists():
        said.append(
            f"The old files are in {kept}\nIf a notebook is open, close it without saving and open "
            "it again. Then choose Run → Run All Cells."
        )
    return said
