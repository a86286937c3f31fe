"""Read a Canvas gradebook or a Moodle grading worksheet: who is in it, and which column to fill."""

import codecs
import re
from pathlib import Path

from course_utils.classroom.roster import Roster, Student
from course_utils.classroom.spreadsheets import UNDECODED, amount, decoded, read_rows
from course_utils.content.franchises import tidied

BYTE_ORDER_MARK = "\ufeff"
CANVAS_NAMES = ("Student", "LastName", "FirstName")
CANVAS_IDS = ("ID", "SIS User ID", "SIS Login ID", "Integration ID")
MOODLE_IDENTIFIER = re.compile(r".*\D(\d+)")  # "Participant 512", in any language.


def read_export(file: Path) -> str:
    """Return an export's text. It keeps its byte order mark, so that the copy can have one too."""
    content = file.read_bytes()
    text = decoded(content)
    if UNDECODED in text:
        raise ValueError(
            f"{file} is not in UTF-8, so its names would be misread. Give the CSV file as the "
            "system exported it, without saving it from a spreadsheet."
        )
    return BYTE_ORDER_MARK + text if content.startswith(codecs.BOM_UTF8) else text


class Gradebook:
    """An export, and its column for this homework."""

    def __init__(self, export: str, column: str | None) -> None:
        self.start = BYTE_ORDER_MARK if export.startswith(BYTE_ORDER_MARK) else ""
        (self.header, *rows), self.separator = read_rows(export.removeprefix(self.start) or " ")
        self.rows = [row + [""] * (len(self.header) - len(row)) for row in rows if any(row)]
        self.is_canvas = {"ID", "Section"} <= set(self.header)
        is_moodle = self.rows and all(MOODLE_IDENTIFIER.fullmatch(row[0]) for row in self.rows)
        if not (self.is_canvas or is_moodle):
            raise ValueError(
                "That is not a Canvas gradebook or a Moodle grading worksheet. Give --gradebook "
                "the CSV file as the system exported it."
            )
        self.column = self._find_column(column)
        self._require_points()
        student = self._canvas_student if self.is_canvas else self._moodle_student
        students = [student(number, row) for number, row in enumerate(self.rows)]
        self.roster = Roster(filter(None, students), complete=True)

    def _find_column(self, column: str | None) -> int:
        usual = r".* \(\d+\)" if self.is_canvas else "Grade"
        wanted = rf"(?i){re.escape(column)}( \(\d+\))?" if column else usual
        found = [at for at, name in enumerate(self.header) if re.fullmatch(wanted, name)]
        if len(found) != 1:
            choices = [name for name in self.header if re.fullmatch(usual, name)] or self.header
            raise ValueError(f"Say which column of the gradebook to fill, with --column: {choices}")
        return found[0]

    def _require_points(self) -> None:
        """After the grade, Moodle gives a maximum or the labels of a scale, in any language."""
        maxima = [self.maximum(row) for row in self.rows]
        unreadable = any(text.strip() and amount(text) is None for text in maxima)
        if self.is_canvas and unreadable:
            raise ValueError(
                f"The points possible, {maxima[0]!r}, are not a number. Export the gradebook again."
            )
        if not self.is_canvas and (unreadable or "Scale" in self.header):
            raise ValueError(
                f"The column after {self.header[self.column]!r} is not a maximum grade, so this "
                "assignment is graded on a scale. Set it to use points, and download it again."
            )

    def _canvas_student(self, number: int, row: list[str]) -> Student | None:
        cells = dict(zip(self.header, row, strict=False))
        if not cells["ID"].strip():
            return None  # The posting policy, or the points possible.
        name = ", ".join(cells[column] for column in CANVAS_NAMES if cells.get(column))
        ids = [cells.get(column, "") for column in CANVAS_IDS]
        return Student(f"canvas {cells['ID'].strip()}", name, _tidied_ids(ids), number)

    def _moodle_student(self, number: int, row: list[str]) -> Student:
        """Each site chooses its own id columns, and translates them. They follow the name."""
        participant = MOODLE_IDENTIFIER.sub(r"\1", row[0])
        is_anonymous = self.header[1] == "Status" or not row[1]
        name = row[0] if is_anonymous else row[1]
        return Student(f"moodle {participant}", name, _tidied_ids(row[2 : self.column]), number)

    @property
    def text_columns(self) -> list[int]:
        """The columns that hold a student's own words."""
        names = {*CANVAS_NAMES, "Full name", "Online text"}
        found = {at for at, name in enumerate(self.header) if name in names}
        return sorted(found if self.is_canvas else found | set(range(1, self.column)))

    def maximum(self, row: list[str]) -> str:
        """Return what the system has this homework out of, as it writes it."""
        if not self.is_canvas:
            return "".join(row[self.column + 1 : self.column + 2])
        headings = [each for each in self.rows[:3] if not each[self.header.index("ID")].strip()]
        labelled = [
            each for each in headings if each[0].strip()
        ]  # The posting policy has no label.
        return labelled[0][self.column] if labelled else ""


def _tidied_ids(cells: list[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(tidied, cells))))
