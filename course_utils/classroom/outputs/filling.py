"""Fill a copy of a gradebook. No grade is ever blanked, and none passes its maximum."""

from collections import defaultdict
from collections.abc import Iterator

from course_utils.classroom.gradebook import Gradebook
from course_utils.classroom.grades import ClassResults, Grade
from course_utils.classroom.papers import selection_kind
from course_utils.classroom.spreadsheets import amount, as_text, rows_text, written

MOST_LISTED = 10
NOT_KNOWN = (
    "Nothing is filled, because these files do not show which notebooks were set. Run course mark "
    "again, and say which with --chapters and --projects."
)
MIXED = (
    "Nothing is filled, because these files are from more than one assignment. The report lists "
    "those that differ. Mark them in a batch of their own, or say that they do not count."
)
ANONYMOUS = (
    "not filled, because Canvas shows N/A: the work is not assigned to them, or grading is "
    "anonymous and you have yet to post the grades"
)
MOODLE_ORDER = "Upload it before feedback.zip, or Moodle will skip its grades."


def _why_not_filled(grade: Grade, old: str) -> str:
    if grade.waits:
        return "not filled, until you settle what waits for you"
    if not grade.results:
        return "not filled, since they handed in none of what was set"
    if old == "N/A":
        return ANONYMOUS
    if old and amount(old) is None:  # Canvas writes EX for a student who is excused.
        return "not filled, since they are excused or their grade is not a number"
    return ""


def _scaled(grade: Grade, maximum: str) -> str:
    """Return a student's share of the points, out of the gradebook's maximum and in its style."""
    most = amount(maximum) or grade.out_of
    share = grade.score / grade.out_of if grade.out_of else 0
    text = written(share * most)
    if float(text) > most:  # Rounding can pass a maximum that has three decimals.
        return maximum
    return text.replace(".", ",") if "," in maximum else text


def _remarks(
    grade: Grade, gradebook: Gradebook, row: list[str], new: str
) -> Iterator[tuple[str, str]]:
    """Yield each thing to say about a grade that is filled, with the student's name."""
    name, old = grade.student.name, row[gradebook.column].strip()
    if old and amount(old) != amount(new):
        yield "changed", f"{name} from {old} to {new}"
    if grade.lacking and all(result.paper.worksheet for result in grade.results):
        yield "lacking one of the notebooks", name
    if not amount(gradebook.maximum(row)):
        yield "not scaled, since the export gives no maximum", name
    if any(result.open_flags for result in grade.results):
        yield "filled, but with a flag to look at", name
    if not gradebook.is_canvas and amount(new) == 0:
        yield "given 0, which some releases of Moodle skip, so check them there", name


def _listed(why: str, who: list[str]) -> str:
    is_cut = len(who) > MOST_LISTED and why != "changed"
    names = [*who[:MOST_LISTED], "and others"] if is_cut else who
    return f"{len(who)} {why}: {'; '.join(names)}"


def _fill(rows: list[list[str]], gradebook: Gradebook, current: ClassResults) -> list[str]:
    notes: dict[str, list[str]] = defaultdict(list)
    filled = 0
    for grade in current.grades:
        assert grade.student.row is not None  # With a gradebook, every student is from it.
        row = rows[grade.student.row]
        if why := _why_not_filled(grade, row[gradebook.column].strip()):
            notes[why].append(grade.student.name)
            continue
        new = _scaled(grade, gradebook.maximum(row))
        for remark, who in _remarks(grade, gradebook, row, new):
            notes[remark].append(who)
        row[gradebook.column] = new
        filled += 1
    for result in current.results:
        if not (result.owner.student or result.left_out):
            notes["in no row, until you say whose they are"].append(result.paper.file)

    points = sum(worksheet.points for worksheet in current.set_work)
    titles = " and ".join(f"“{worksheet.title}”" for worksheet in current.set_work)
    heading = gradebook.header[gradebook.column]
    said = [f"{filled} filled in {heading}, from the {written(points)} points of {titles}"]
    return said + [_listed(why, who) for why, who in notes.items()]


def _why_nothing_is_filled(current: ClassResults) -> str:
    """Say what to do. The options of `course mark` can name chapters, but not a selection."""
    counted = [result.paper for result in current.results if not result.left_out]
    return MIXED if any(selection_kind(paper.notebook) for paper in counted) else NOT_KNOWN


def filled_gradebook(gradebook: Gradebook, current: ClassResults) -> tuple[bytes, list[str]]:
    """Return the copy, and what the teacher should know about it."""
    rows = [list(row) for row in gradebook.rows]
    if current.set_work:
        notes = _fill(rows, gradebook, current)
    else:
        notes = [_why_nothing_is_filled(current)]
    if not gradebook.is_canvas:
        notes.append(MOODLE_ORDER)
    text_columns = gradebook.text_columns
    for row in rows:
        for column in text_columns:
            row[column] = as_text(row[column])
    text = gradebook.start + rows_text([gradebook.header, *rows], gradebook.separator)
    return text.encode(), notes
