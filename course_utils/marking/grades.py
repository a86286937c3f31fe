"""Settle which notebooks were set, and which of a student's files make up their grade."""

from collections import Counter
from collections.abc import Iterable

from course_utils.exercises import Text
from course_utils.marking.papers import Paper
from course_utils.marking.sheets import Sheet

SPARE = (
    "until you type no under `counts` in marks.csv for each spare file. If one holds a memo, "
    "put its mark in the notebook's row"
)


def handed_in(
    students: Iterable[list[Paper]], said: list[Sheet]
) -> tuple[list[Sheet], list[Sheet]]:
    """Return the notebooks that were set, and any others that are too common to be strays.

    Those that the teacher `said` are taken in the version that most students have.
    """
    counts = Counter(sheet for own in students for sheet in {p.sheet for p in own} if sheet)
    if said:
        versions = {sheet.name: sheet for sheet, _ in reversed(counts.most_common())}
        return [versions.get(sheet.name, sheet) for sheet in said], []
    shares = {sheet: many / max(counts.values()) for sheet, many in counts.most_common()}
    return (
        [sheet for sheet, share in shares.items() if share > 1 / 2],
        [sheet for sheet, share in shares.items() if 1 / 2 >= share >= 1 / 3],
    )


def _blank(paper: Paper, kind: type = object) -> list[bool]:
    marks = [mark for mark in paper.marks.values() if isinstance(mark.exercise, kind)]
    return [not (mark.tried or mark.points) for mark in marks]


def counting(own: list[Paper], set_work: list[Sheet]) -> list[Paper]:
    """Return the files of one student that have a bearing on their grade."""
    marked = [paper for paper in own if paper.sheet in set_work]
    begun = {paper.sheet for paper in marked if not all(_blank(paper))}
    marked = [paper for paper in marked if paper.sheet not in begun or not all(_blank(paper))]
    unread = [paper for paper in own if not paper.sheet and not (marked and paper.by_hand == 0)]
    no_memo = any(any(_blank(paper, Text)) for paper in marked)
    if no_memo or not marked or {paper.sheet for paper in marked} < {*set_work}:
        return marked + unread  # What is missing may be in a file that was not read.
    last = max(paper.submission.order for paper in marked)
    later = [p for p in unread if p.file.endswith(".ipynb") and p.submission.order >= last]
    if later and len(set_work) == 1:
        return later  # A resubmission that could not be read.
    return marked + [paper for paper in unread if paper in later or paper.by_hand]


def obstacle(files: list[Paper], set_work: list[Sheet]) -> str:
    """Say why these files cannot make a grade yet, if they cannot."""
    read = [paper.sheet for paper in files if paper.sheet]
    if not files:
        return "since they handed in none of what was set"
    if len({*read}) < len(read) or len(files) > max(1, len(set_work)):
        return SPARE
    return "until you settle them in marks.csv" * any(paper.waiting for paper in files)
