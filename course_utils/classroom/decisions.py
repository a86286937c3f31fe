"""What teachers have decided. Decisions are only ever added, and each says which it replaces.

So two markers' files combine by being put in one folder. If both decided the same thing without
seeing the other's decision, neither replaces the other, and that is a clash.
"""

import getpass
import json
import os
import re
import secrets
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from datetime import datetime
from pathlib import Path

from course_utils.notebook.files import drafting

FOLDER = "decisions"
FORMAT = 2  # Format 1 is .course-marks.json, which format1.py reads.

# What can be decided about a whole paper. Any other subject is an exercise, a flag, or a column
# that the teacher added to marks.csv.
SCORE, COMMENT, COUNTS, BELONGS_TO = "score", "comment", "counts", "belongs_to"


@dataclass(frozen=True)
class Decision:
    """One thing that a teacher decided about one student's one answer, or about their paper.

    Attributes
    ----------
    student : the key of the paper's student at the time, or nothing if it had not been placed
    paper : the key of the paper that the teacher was looking at
    inner_paper : that paper's `inner_key`
    answer, data : the digests of the answer and of the student's data. For a decision about a
        whole paper, `answer` is the hash of its file.
    value : points or words. If it is empty, the decisions that it replaces are withdrawn.
    items : the points earned for each item of the marking scheme
    """

    id: str
    student: str
    paper: str
    subject: str
    answer: str
    data: str
    value: str
    comment: str = ""
    items: list[float] = field(default_factory=list)
    marker: str = ""
    time: str = ""
    replaces: list[str] = field(default_factory=list)
    inner_paper: str = ""

    @property
    def file(self) -> str:
        """The name of the file that it was made on."""
        return self.paper.partition(" ")[2]


def default_marker() -> str:
    """Return the name of this computer's user."""
    with suppress(OSError, KeyError):
        return getpass.getuser()
    return "teacher"


def now() -> str:
    """Return the time, with its zone."""
    return datetime.now().astimezone().isoformat(timespec="seconds")


def append_lines(path: Path, lines: Iterable[str]) -> None:
    """Add lines to a file, and wait until they are on the disk."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a", encoding="utf-8", newline="\n") as file:
        file.writelines(f"{line}\n" for line in lines)
        file.flush()
        os.fsync(file.fileno())


def _read_decision(line: bytes, path: Path) -> Decision:
    try:
        saved = json.loads(line)
        if saved.pop("format") == FORMAT:
            return Decision(**saved)
    except (ValueError, TypeError, KeyError, AttributeError):
        raise ValueError(
            f"{path} has a damaged line, so a decision might be missed. Restore that file, or "
            f"remove the line that starts {line[:60]!r}."
        ) from None
    raise ValueError(f"{path} was written by a later release of the course. Install that one.")


class Journal:
    """Every decision in a marks folder.

    Each save is a new file that never changes. So copying files between folders, in any order and
    any number of times, can only add decisions.
    """

    def __init__(self, folder: Path, marker: str, earlier: Iterable[Decision] = ()) -> None:
        self.folder = folder / FOLDER
        self.decisions = {decision.id: decision for decision in earlier}
        self._name = re.sub(r"\W+", "-", marker)[:30]
        self._files_read: set[Path] = set()

    def read_new(self) -> bool:
        """Read the files that are new since the last call. Say whether they add anything."""
        before = len(self.decisions)
        for path in set(self.folder.rglob("[!.]*.jsonl")) - self._files_read:
            for line in filter(bytes.strip, path.read_bytes().splitlines()):
                decision = _read_decision(line, path)
                self.decisions.setdefault(decision.id, decision)
            self._files_read.add(path)
        return len(self.decisions) > before

    def add(self, decisions: Iterable[Decision]) -> bool:
        """Save the decisions that it does not have yet. Say whether there were any."""
        new = {each.id: each for each in decisions if each.id not in self.decisions}
        if not new:
            return False
        name = f"{datetime.now():%Y-%m-%d-%H%M%S}-{self._name}-{secrets.token_hex(4)}.jsonl"
        lines = [json.dumps({"format": FORMAT, **asdict(each)}) for each in new.values()]
        with drafting(self.folder / name) as draft:
            append_lines(draft, lines)
        self._files_read.add(self.folder / name)
        self.decisions |= new
        return True

    def standing(self) -> list[Decision]:
        """Return the decisions that no other has replaced, oldest first."""
        replaced = {old for each in self.decisions.values() for old in each.replaces}
        standing = [each for each in self.decisions.values() if each.id not in replaced]
        return sorted(standing, key=lambda each: (each.time, each.id))
