"""Bring a learner's folder up to date, and keep all their work and every old file."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from nbformat import NotebookNode, v4

from course_utils import paths
from course_utils.exercises.catalogue import added
from course_utils.maths.inputs import count
from course_utils.notebook.cells import LOADER_CALL, Edition
from course_utils.notebook.companions import companions
from course_utils.notebook.editions import handed_out, read_original
from course_utils.notebook.files import checkpoint_of, notebook_bytes, read_notebook, write_whole
from course_utils.notebook.stamps import (
    STAMP,
    Origin,
    fingerprint,
    fingerprints,
    folder_edition,
    is_released_data,
    origin,
)
from course_utils.workspace.answers import with_whole_answers
from course_utils.workspace.choice import contents_of
from course_utils.workspace.copying import copy_course
from course_utils.workspace.merging import Carried, merge
from course_utils.workspace.moving import MovedAnswer, files_by_exercise, moved_answers
from course_utils.workspace.reference_pages import is_unedited, stamped_page

BACKUPS = "before-update"
NOT_CHAPTERS = ("homework_", "practice_", "test_")  # How the course names its other notebooks.


@dataclass(frozen=True)
class Copy:
    """A learner's notebook and its newest edition.

    Attributes
    ----------
    old : what they have. If that is `damaged`, it is its checkpoint, or empty.
    handed_out : the fingerprints of the cells that it came with
    moved_to : the notebooks that now ask some of the exercises that it answers
    not_carried : the fingerprints of other cells in `old` that stay out of `new`. They are there
        because a cell that is carried may need a name that they set.
    """

    name: str
    old: NotebookNode
    handed_out: list[str]
    new: NotebookNode
    damaged: bool
    moved_to: list[str] = field(default_factory=list)
    not_carried: set[str] = field(default_factory=set)


@dataclass(frozen=True)
class Replacement:
    """A file's name inside the folder, its new content, and what to tell the learner of it."""

    name: str
    content: bytes
    message: str


def require_course(folder: Path) -> None:
    """Refuse a folder that no learner works in."""
    if folder == paths.NOTEBOOKS or not paths.has_chapters(folder):
        raise ValueError(
            f"{folder} is not a copy of the course. Name your own, or make one with: course start\n"
            "If you renamed the chapters, give them their names back."
        )


def needing_teachers_course(folder: Path) -> list[str]:
    """Return the notebooks that have a teacher's exercises, if the installed course has none."""
    if added():
        return []
    files = [folder / path.name for path in paths.notebooks() if (folder / path.name).is_file()]
    return [file.name for file in files if LOADER_CALL.encode() in file.read_bytes()]


def _read_if_whole(path: Path) -> NotebookNode | None:
    """Return a notebook, or None if it is missing or damaged."""
    try:
        return read_notebook(path)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        return None


def _learners_copy(folder: Path, original: Path, usual: Edition) -> Copy:
    """Read a notebook of the learner's. One that is lost is taken to be of the `usual` edition."""
    path = folder / original.name
    old = _read_if_whole(path)
    damaged = old is None and path.exists()
    if damaged:
        old = _read_if_whole(checkpoint_of(path))
    first_had = origin(original.stem, old) if old else Origin(usual, [])
    newest = read_original(original, contents_of(folder), outputs=first_had.edition == "worked")
    new = handed_out(newest, first_had.edition)
    return Copy(path.name, old or v4.new_notebook(), first_had.cells, new, damaged)


def _name_clashes(folder: Path) -> list[str]:
    """Return the notebooks that a learner made under the name of one of the teacher's own."""
    found = {path.name: _read_if_whole(folder / path.name) for path in paths.own_notebooks()}
    return [name for name, notebook in found.items() if notebook and STAMP not in notebook.metadata]


def stale_notebooks(folder: Path, usual: Edition) -> list[Copy]:
    """Return the learner's notebooks that are out of date."""
    present = [path for path in contents_of(folder).notebooks if (folder / path.name).exists()]
    clashes = _name_clashes(folder)
    originals = [path for path in present if path.name not in clashes]
    copies = [_learners_copy(folder, original, usual) for original in originals]
    return [c for c in copies if c.damaged or c.handed_out != fingerprints(c.new.cells)]


def _move(answer: MovedAnswer, source: Copy, target: Copy) -> None:
    """Have an answer carried into `target` and not into `source`, unless it is there already."""
    source.old.cells = with_whole_answers(source.old.cells, source.handed_out)
    source.not_carried.add(fingerprint(answer.cell.source))
    if fingerprint(answer.cell.source) not in fingerprints(target.old.cells):
        target.old.cells += [answer.definitions, answer.cell]
        target.not_carried.add(fingerprint(answer.definitions.source))


def _with_answers_moved(stale: list[Copy], folder: Path, usual: Edition) -> list[Copy]:
    """Move answers to the notebooks that now ask for them, and return all that are to be written.

    Those that receive an answer come first, so that an update that is cut short loses none.
    """
    copies, asked_by = {copy.name: copy for copy in stale}, files_by_exercise(contents_of(folder))
    # A teacher's notebook may ask a chapter's exercise again, and then it keeps its own answer.
    own = {path.name for path in paths.own_notebooks()}
    for source in (copy for copy in stale if copy.name not in own):
        moved = moved_answers(source.name, source.old, source.handed_out, asked_by)
        for name, answers in moved.items():
            target = copies.get(name) or _learners_copy(folder, paths.NOTEBOOKS / name, usual)
            for answer in answers:
                _move(answer, source, target)
            source.moved_to.append(name)
            copies = {name: target} | copies
    return list(copies.values())


def _work_kept(carried: Carried, damaged: bool) -> str:
    """Say how much of the learner's work a new notebook has, and where that came from."""
    kinds = {"answer": carried.answers, "other cell": carried.others}
    work = " and ".join(count(number, kind) for kind, number in kinds.items() if number)
    if not damaged:
        return f"updated, with your {work}" if work else "updated"
    if work:
        return f"could not be read, so this has your {work} from JupyterLab's last checkpoint"
    return "could not be read, so this is a fresh copy. Any answers are only in the old file"


def _message(carried: Carried, copy: Copy) -> str:
    """Say how a notebook's update went, and what the learner should look at."""
    sentences = [_work_kept(carried, copy.damaged)]
    if copy.moved_to:
        sentences.append(f"Some exercises are now in {', '.join(copy.moved_to)}, with your answers")
    if carried.doubtful:
        sentences.append(f'Look for "Check your next cell" above {carried.doubtful} of them')
    if carried.set_aside:
        sentences.append(
            f"Your edits to {count(carried.set_aside, 'cell')} of the course's no longer run. "
            'To make them again, look for "The course\'s cell has changed"'
        )
    return ". ".join(sentences)


def _is_cut_short(own: bytes, newest: bytes) -> bool:
    """Say whether a table stops in the middle of a row, as it does when the disk is full.

    A learner who shortens a table removes whole rows.
    """
    if not newest.startswith(own):
        return False
    rest = newest.removeprefix(own)
    return not own.endswith(b"\n") and not rest.startswith(b"\n")


def _is_stale_table(name: str, own: bytes, newest: bytes) -> bool:
    """Say whether a table differs from the course's, and not because the learner changed it."""
    if own == newest:
        return False
    return _is_cut_short(own, newest) or is_released_data(name, own.decode(errors="replace"))


def _replacements(folder: Path, edition: Edition) -> Iterator[Replacement]:
    """Yield the new version of each file that is out of date."""
    for copy in _with_answers_moved(stale_notebooks(folder, edition), folder, edition):
        carried = merge(copy.old, copy.new, set(copy.handed_out) | copy.not_carried)
        yield Replacement(copy.name, notebook_bytes(copy.new), _message(carried, copy))
    for table in paths.tables():
        own, newest = folder / "data" / table.name, table.read_bytes()
        if own.is_file() and _is_stale_table(table.name, own.read_bytes(), newest):
            yield Replacement(f"data/{table.name}", newest, "updated")
    for page in paths.reference_pages():
        own, newest = folder / page.name, stamped_page(page, contents_of(folder))
        if own.is_file() and own.read_bytes() != newest and is_unedited(own.read_bytes()):
            yield Replacement(page.name, newest, "updated")


def _left_alone(folder: Path) -> Iterator[str]:
    """Tell the learner of any files that were not updated because they are the learner's own."""
    for page in paths.reference_pages():
        own = folder / page.name
        if own.is_file() and not is_unedited(own.read_bytes()):
            yield f"{page.name} has your edits. To get the course's, rename yours and update again."
    contents = contents_of(folder)
    differing = _name_clashes(folder)
    for name, original in companions(contents).items():
        own = folder / name
        if own.is_file() and own.read_bytes() != original.read_bytes():
            differing.append(name)
    for name in differing:
        yield f"{name} differs from the course's. To get that one, rename yours and update again."
    ours = {path.name for path in contents.notebooks}
    others = sorted(path.name for path in folder.glob("*.ipynb") if path.name not in ours)
    if others:
        yield f"Left alone, since their names are your own: {', '.join(others)}"
    if any(not name.startswith(NOT_CHAPTERS) for name in others):
        yield "A chapter that you renamed is updated and counted only under its first name."


def update(folder: Path) -> Iterator[str]:
    """Update a folder, and tell the learner as it goes. A run cut short can be run again."""
    require_course(folder)
    if theirs := needing_teachers_course(folder):
        raise ValueError(
            f"Nothing was changed. Your teacher added exercises to {', '.join(theirs)}, and an "
            "update from this copy of the course would remove them. Install your teacher's copy, "
            "and update from that. To update only the other notebooks, move those out first."
        )
    edition = folder_edition(folder) or "learner"
    backup = folder / BACKUPS / f"{datetime.now():%Y-%m-%d-%H%M%S-%f}"
    for file in _replacements(folder, edition):
        if (folder / file.name).exists():
            if not backup.exists():
                yield f"The old files go in {backup}"
            write_whole(backup / file.name, (folder / file.name).read_bytes())
        write_whole(folder / file.name, file.content)
        yield f"{file.name}: {file.message}"
    written, _ = copy_course(folder, edition)
    for path in written:
        yield f"{path.relative_to(folder).as_posix()}: added"
    yield f"{folder} is up to date."
    yield from _left_alone(folder)
    if backup.exists():
        yield (
            "If a notebook is open, close it without saving and open it again. Then choose "
            "Run → Run All Cells."
        )
