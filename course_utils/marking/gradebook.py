"""Fill a copy of a Canvas gradebook or a Moodle grading worksheet. No grade is ever blanked."""

import codecs
import re
import unicodedata
from collections import defaultdict
from pathlib import Path, PurePosixPath

from course_utils.exercises.franchises import tidied
from course_utils.marking.flags import grouped
from course_utils.marking.grades import counting, handed_in, obstacle
from course_utils.marking.papers import Paper
from course_utils.marking.sheets import Sheet
from course_utils.marking.spreadsheets import amount, as_text, read_rows, rows_bytes, written

NAMES = {"Student", "LastName", "FirstName", "Full name", "Online text"}
IDS = {"ID", "SIS User ID", "SIS Login ID", "ID number", "Username", "Email address"}


def _is_theirs(row: list[str], name: str) -> bool:
    """Say whether a Moodle row bears a name. A group's number can be some student's too."""
    texts = (unicodedata.normalize("NFKD", text).casefold() for text in [name, *row[:2]])
    own, *cells = ("".join(filter(str.isalpha, text)) for text in texts)
    return any(cell and own.endswith(cell) for cell in cells)


class Gradebook:
    """An export, and its column for this homework. It is read before any marking is done."""

    def __init__(self, file: Path, column: str | None, set_work: list[Sheet]) -> None:
        self.content, self.set_work = file.read_bytes(), set_work
        (self.header, *rows), self.separator = read_rows(self.content or b" ")
        self.rows = [row + [""] * (len(self.header) - len(row)) for row in rows if any(row)]
        self.canvas = {"ID", "Section"} <= set(self.header)
        if not (self.canvas or (rows and all(re.search(r"\D\d+$", r[0]) for r in self.rows))):
            raise ValueError(
                f"{file} is not a Canvas gradebook or a Moodle grading worksheet. Give the CSV "
                "file as the system exported it."
            )
        usual = r".* \(\d+\)" if self.canvas else "Grade"
        named = rf"(?i){re.escape(column)}( \(\d+\))?" if column else usual
        found = [at for at, name in enumerate(self.header) if re.fullmatch(named, name)]
        if len(found) != 1:
            choices = [name for name in self.header if re.fullmatch(usual, name)] or self.header
            raise ValueError(f"Say which column of {file} to fill, with --column: {choices}")
        self.column = found[0]
        if not self.canvas and "Scale" in self.header:
            raise ValueError(f"{file} is graded on a scale. Set the assignment to use points.")

    def _most(self, row: list[str]) -> str:
        """Return what the system has this homework out of, as it writes it."""
        if self.canvas:
            unowned = (each for each in self.rows[:3] if not each[self.header.index("ID")].strip())
            return next((each[self.column] for each in unowned if amount(each[self.column])), "")
        return "".join(row[self.column + 1 : self.column + 2])

    def _students(self, papers: list[Paper]) -> dict[int | None, list[Paper]]:
        """Sort the papers by their row. A plain file has to be named, or signed, with an id."""
        system, rows = "canvas" if self.canvas else "moodle", defaultdict(set)
        for at, row in enumerate(self.rows):
            number = row[self.header.index("ID")] if self.canvas else re.findall(r"\d+", row[0])[-1]
            rows[f"{system} {number}"].add(at)
            for name, cell in zip(self.header, row, strict=False):
                if cell and name in NAMES | IDS:
                    rows[tidied(cell)].add(at)

        def row_of(paper: Paper) -> int | None:
            path = PurePosixPath(paper.file)
            own = [tidied(path.stem), tidied(path.parent.name), paper.typed_id]
            clues = [paper.submission.person] if paper.submission.system else own
            at = next((min(rows[clue]) for clue in clues if len(rows[clue]) == 1), None)
            if at is not None and paper.submission.system == "moodle":
                return at if _is_theirs(self.rows[at], paper.submission.name) else None
            return at

        return grouped(papers, row_of)

    def filled(self, papers: list[Paper]) -> tuple[bytes, list[str]]:
        """Return the copy, and what the teacher should know about it."""
        students = self._students([paper for paper in papers if paper.counts])
        notes = defaultdict(list, {"matched no row": [p.file for p in students.pop(None, [])]})
        set_work, doubtful = handed_in(students.values(), self.set_work)
        if doubtful:
            asking = f"Nothing is filled, since only some handed in “{doubtful[0].title}”."
            return self.content, [asking, "Say what you set, with --chapters and --projects."]
        out_of, rows, done = sum(s.points for s in set_work), [list(r) for r in self.rows], 0
        for at, own in students.items():
            row, student = rows[at or 0], own[0].submission.name or own[0].file
            marked = counting(own, set_work)
            if 0 < len(marked) < len(set_work):
                notes["lacking one of the notebooks"].append(student)
            if any(paper.sheet not in [*set_work, None] for paper in own):
                notes["with a notebook that was not set, and is left out"].append(student)
            old, most = row[self.column], self._most(row)
            if not amount(most):
                notes["not scaled, since the export gives no maximum"].append(student)
            if why := obstacle(marked, set_work):
                notes[f"not filled, {why}"].append(student)
            elif old.strip() and amount(old) is None:
                notes["not filled, being excused or not a number"].append(student)
            else:
                score = sum(paper.score or 0 for paper in marked)
                grade = written(score * (amount(most) or out_of) / out_of if out_of else score)
                if old.strip() and amount(old) != amount(grade):
                    notes["changed"].append(f"{student} from {old} to {grade}")
                if any(paper.flags for paper in marked):
                    notes["filled, but flagged for a look"].append(student)
                row[self.column], done = grade.replace(".", "," if "," in most else "."), done + 1
        for row in rows:
            for at in (at for at, name in enumerate(self.header) if name in NAMES):
                row[at] = as_text(row[at])
        what = " and ".join(f"“{sheet.title}”" for sheet in set_work)
        said = [f"{done} filled in {self.header[self.column]}, from the {out_of} points of {what}"]
        said += [f"{len(who)} {why}: {'; '.join(who)}" for why, who in notes.items() if who]
        marked_utf8 = self.content.startswith(codecs.BOM_UTF8)
        return rows_bytes([self.header, *rows], self.separator, marked=marked_utf8), said
