"""A marks folder: its papers, its decisions, and the files that are made from them."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from secrets import token_hex

from course_utils.classroom.decisions import Decision, Journal
from course_utils.classroom.format1 import read_format1
from course_utils.classroom.gradebook import Gradebook
from course_utils.classroom.grades import ClassResults, class_results
from course_utils.classroom.identity import roster_of_senders
from course_utils.classroom.marks_table import MarksTable
from course_utils.classroom.papers import Batch
from course_utils.classroom.results import Result
from course_utils.classroom.rows import row_of
from course_utils.notebook.files import write_whole


class MarksFolder:
    """Call `open` with a batch. After that, `current` has the results of every decision so far."""

    def __init__(self, path: Path, marker: str) -> None:
        self.path, self.marker = path, marker
        old = read_format1(path)
        self.journal = Journal(path, marker, old.decisions)
        self.table = MarksTable(path, old)
        self._sheets_read: dict[Path, bytes] = {}
        self.journal.read_new()

    def open(self, batch: Batch) -> None:
        """Make this the batch that decisions are applied to."""
        self.batch = batch
        self.gradebook = Gradebook(batch.export, batch.column) if batch.export else None
        self.roster = self.gradebook.roster if self.gradebook else roster_of_senders(batch.papers)
        self._work_out()

    def _work_out(self) -> None:
        self.current: ClassResults = class_results(self.batch, self.roster, self.journal.standing())

    def _changed_sheets(self) -> Iterator[tuple[Path, bytes]]:
        """Yield marks.csv, and each other marker's copy of it, unless it has been read as it is."""
        for path in [self.table.path, *sorted(self.journal.folder.rglob("[!.~]*.csv"))]:
            if path.is_file() and (content := path.read_bytes()) != self._sheets_read.get(path):
                yield path, content

    def check_sheets(self) -> None:
        """Refuse a slip in a sheet now, and not after the time has been spent on marking."""
        for path, content in self._changed_sheets():
            self.table.typed_decisions(content, path, self.marker, None, float("inf"))

    def read_decisions(self) -> None:
        """Take in the decisions that other runs and other markers have saved."""
        if self.journal.read_new():
            self._work_out()

    def read_sheets(self) -> None:
        """Save as decisions whatever has been typed in a sheet."""
        sheets, typed = dict(self._changed_sheets()), []
        most = self.current.most_for_a_file
        for path, content in sheets.items():
            marker = self.marker if path == self.table.path else path.name
            typed += self.table.typed_decisions(content, path, marker, self.roster, most)
        if self.journal.add(typed):
            self._work_out()
        self._sheets_read |= sheets

    def decide(
        self,
        result: Result,
        subject: str,
        text: str,
        comment: str,
        items: list[float],
        seen: list[str],
    ) -> Decision:
        """Save a decision. It replaces only those that the teacher has `seen`."""
        row = row_of(result)
        value = row.checked(subject, text.strip(), self.roster, self.current.most_for_a_file)
        replaces = [each for each in row.seen.get(subject, []) if each in seen]
        decision = replace(
            row.decision(subject, value, self.marker),
            id=token_hex(8),
            comment=comment.strip(),
            items=items,
            replaces=replaces,
        )
        self.journal.add([decision])
        self._work_out()
        return decision

    def write_table(self) -> None:
        """Write marks.csv, but never over a cell that has not been read."""
        while True:
            self.read_sheets()
            content = self.table.content(self.current.results)
            if not any(self._changed_sheets()):
                break
        if not self.table.path.exists() or content != self._sheets_read.get(self.table.path):
            write_whole(self.table.path, content)
            self._sheets_read[self.table.path] = content
