"""Write marks.csv, and read what a teacher has typed into it or into a copy of it.

Each row names a stored `Row`, which says what was written there. A cell that differs from that is
a decision. An untouched cell is never one, so an old copy of the sheet withdraws nothing.
"""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import fields
from itertools import zip_longest
from pathlib import Path
from unicodedata import normalize

from course_utils.classroom.decisions import Decision, append_lines
from course_utils.classroom.format1 import Format1
from course_utils.classroom.grouping import grouped
from course_utils.classroom.results import Result
from course_utils.classroom.roster import Roster
from course_utils.classroom.rows import (
    AFTER_QUESTIONS,
    BEFORE_QUESTIONS,
    READ_ONLY,
    ROW_ID,
    Row,
    row_of,
)
from course_utils.classroom.spreadsheets import (
    UNDECODED,
    amount,
    as_text,
    decoded,
    from_text,
    read_rows,
    rows_text,
)

MARKS, WRITTEN_ROWS = "marks.csv", ".course-rows.jsonl"
FORMAT = 1  # Of WRITTEN_ROWS.


def _without_accents(text: str) -> str:
    """Return what is left of some text after a spreadsheet has saved it in any encoding."""
    return re.sub(r"[^\x00-\x7f]|\?", "", text).strip()


def _is_untouched(typed: str, written: str) -> bool:
    """Allow for what a spreadsheet does by itself: to numbers, line ends and accented letters."""
    if normalize("NFC", typed).split() == normalize("NFC", written).split():
        return True
    if amount(typed) is not None:
        return amount(typed) == amount(written)
    lost_letters = not written.isascii() and typed.replace(UNDECODED, "").isascii()
    return lost_letters and _without_accents(typed) == _without_accents(written) and bool(typed)


def _cells_by_column(header: list[str], cells: list[str], path: Path) -> dict[str, str]:
    found: dict[str, str] = {}
    for column, text in zip_longest(header, cells, fillvalue=""):
        text = from_text(text.strip())
        if text and found.get(column):
            raise ValueError(
                f"Two columns of {path} are headed {column!r}, and one would be lost. Give each a "
                "heading of its own."
            )
        found[column] = text or found.get(column, "")
    return found


def _require_readable(row: Row, column: str, text: str, questions: set[str]) -> None:
    if UNDECODED in text + column:
        raise ValueError("Its letters cannot be read. Save the file as CSV UTF-8.")
    if column in questions and column not in row.answers:
        raise ValueError("That file has no such question. Give it a score instead.")


def _in_a_cell(text: str) -> str:
    return text if amount(text) is not None else as_text(text)


class MarksTable:
    """A folder's marks.csv, with every row that has ever been written to it."""

    def __init__(self, folder: Path, old: Format1) -> None:
        self.path, self._store = folder / MARKS, folder / WRITTEN_ROWS
        self._rows: dict[str, Row] = {}
        self._store_size = 0
        self._old_runs = {
            run: grouped(rows, lambda row: _without_accents(row.cells["file"]))
            for run, rows in old.runs.items()
        }

    def _read_store(self) -> None:
        if self._store.exists() and self._store.stat().st_size != self._store_size:
            content = self._store.read_bytes()
            for line in content.splitlines():
                with suppress(ValueError):  # A line that was cut short never reached marks.csv.
                    saved = json.loads(line)
                    if saved["format"] == FORMAT:
                        self._rows[saved["id"]] = Row(**saved["row"])
            self._store_size = len(content)

    def _written_row(self, cells: dict[str, str]) -> Row | None:
        """Find what was written in a row. Format 1 has the number of a `run`, and no row ids."""
        file = cells.get("file", "")
        if ROW_ID in cells:
            found = [self._rows[cells[ROW_ID]]] if cells[ROW_ID] in self._rows else []
        else:
            run = cells.get("run", next(reversed(self._old_runs), ""))
            found = self._old_runs.get(run, {}).get(_without_accents(file), [])
        exact = [row for row in found if row.cells["file"].strip() == file]
        found = exact or [row for row in found if _is_untouched(file, row.cells["file"])]
        return found[0] if len(found) == 1 else None

    def _standard_headings(self, header: list[str]) -> list[str]:
        """Undo any change to the capitals or spacing of the headings that were written."""
        written = {ROW_ID}.union(*(row.cells for row in self._rows.values()))
        typed = [from_text(heading.strip()) for heading in header]
        return [each.lower() if each.lower() in written else each for each in typed]

    def _edited_rows(self, content: bytes, path: Path) -> Iterator[tuple[Row, dict[str, str]]]:
        """Yield each row as it was written, with the cells that now differ from that."""
        self._read_store()
        header, *lines = read_rows(decoded(content))[0] or [[]]
        header = self._standard_headings(header)
        if content and ROW_ID not in header and not self._old_runs:
            raise ValueError(
                f"{path} has no column {ROW_ID}, so it is not one that this command made. Put that "
                "column back, move the file, or name a new folder."
            )
        for number, line in enumerate(lines, 2):
            cells = _cells_by_column(header, line, path)
            if row := self._written_row(cells):
                yield (
                    row,
                    {
                        column: text
                        for column, text in cells.items()
                        if column not in READ_ONLY
                        and not _is_untouched(text, row.cells.get(column, ""))
                    },
                )
            elif any(cells.values()):
                raise ValueError(
                    f"Row {number} of {path} would be lost, since it is not a row that was written "
                    f"in this folder. Put its `file` and `{ROW_ID}` back, or move the row."
                )

    def typed_decisions(
        self, content: bytes, path: Path, marker: str, roster: Roster | None, most_for_a_file: float
    ) -> list[Decision]:
        """Return a decision for each cell that was typed in a sheet, or refuse the whole sheet."""
        rows = list(self._edited_rows(content, path))
        questions = {name for row, _ in rows for name in row.answers}
        decisions = []
        for row, typed in rows:
            values = {}
            for column, text in typed.items():
                try:
                    _require_readable(row, column, text, questions)
                    values[column] = row.checked(column, text, roster, most_for_a_file)
                except ValueError as advice:
                    raise ValueError(
                        f"In {path}, {column} for {row.cells['file']} is {text!r}. {advice} "
                        "Nothing was changed."
                    ) from None
            decisions += row.decisions(values, marker)
        return decisions

    def _remember(self, rows: list[Row]) -> None:
        self._read_store()
        new = {row.id: row for row in rows if row.id not in self._rows}
        lines = []
        for row in new.values():
            saved = {each.name: getattr(row, each.name) for each in fields(row)}
            lines.append(json.dumps({"format": FORMAT, "id": row.id, "row": saved}))
        if lines:
            append_lines(self._store, ["", *lines])  # The empty line ends any that was cut short.
            self._rows |= new
            self._store_size = self._store.stat().st_size

    def content(self, results: list[Result]) -> bytes:
        """Return the sheet for these results, and remember its rows."""
        rows = [row_of(result) for result in results]
        self._remember(rows)
        worksheets = [result.paper.worksheet for result in results if result.paper.worksheet]
        in_order = sorted(worksheets, key=lambda worksheet: worksheet.name)
        questions = [question.name for worksheet in in_order for question in worksheet.questions]
        added = [column for row in rows for column in row.cells]
        header = list(dict.fromkeys([*BEFORE_QUESTIONS, *questions, *AFTER_QUESTIONS, *added]))
        table = [
            [*(_in_a_cell(row.cells.get(each, "")) for each in header), row.id] for row in rows
        ]
        text = rows_text([[*map(as_text, header), ROW_ID], *table])
        return text.encode("utf-8-sig", "replace")  # Excel needs the mark to know that it is UTF-8.
