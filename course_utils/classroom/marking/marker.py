"""Mark one handed-in file, by itself."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from hashlib import sha256

from course_utils.classroom.handouts import as_set
from course_utils.classroom.marking import code, rerun
from course_utils.classroom.marking.cells import Cell, Notebook, read_submitted
from course_utils.classroom.marking.explaining import explained
from course_utils.classroom.marking.inbox import Submission, Unreadable
from course_utils.classroom.marking.judging import Work, mark
from course_utils.classroom.marking.worksheets import Course, NotAsSet
from course_utils.classroom.papers import TEST, Flag, Paper, Worksheet, selection_kind
from course_utils.content.franchises import (
    EXAMPLE,
    Franchise,
    for_marking,
    my_franchise,
    tidied,
)
from course_utils.exercises.catalogue import catalogue
from course_utils.exercises.feedback import UNREADABLE

LONGEST_ID = 200


@dataclass
class Marked:
    """A paper, with what is needed only while its batch is being marked.

    `set_class_code` and `seed` are those that its handout records. `cells` is emptied once it is
    marked.
    """

    paper: Paper
    cells: list[Cell] = field(default_factory=list)
    mine: Franchise | None = None
    set_class_code: str = ""
    seed: int | None = None
    not_as_set: bool = False


@contextmanager
def _noting_failure(marked: Marked) -> Iterator[None]:
    """Note why a file cannot be marked. No one file may stop the batch."""
    paper = marked.paper
    try:
        yield
    except Unreadable as reason:
        paper.worksheet, paper.problem = None, str(reason)
        marked.not_as_set = isinstance(reason, NotAsSet)
    except Exception as error:
        paper.worksheet, paper.problem = None, f"It could not be marked: {type(error).__name__}."


def _shows_a_verdict(cell: Cell) -> bool:
    return any(
        result.get("outcome") in ("correct", "not right yet")
        and result.get("mistake") not in UNREADABLE
        for result in cell.results.values()
    )


def _own_flags(notebook: Notebook, worksheet: Worksheet) -> Iterator[Flag]:
    if notebook.stamp.get("edition") == "worked":
        yield Flag("worked", "It is the worked edition, which comes with every answer filled in.")
    answered = {name for cell in notebook.cells for name in cell.exercises} & catalogue().keys()
    if extra := sorted(answered - {question.name for question in worksheet.questions}):
        yield Flag("extra", f"It also answers {', '.join(extra)}, which are not counted.")
    if selection_kind(worksheet.name) == TEST and any(map(_shows_a_verdict, notebook.cells)):
        yield Flag("verdict", "It shows a verdict, which a test gives only if a check is edited.")


def read_paper(submission: Submission, course: Course, seconds: float | None) -> Marked:
    """Read and recognise a file. Given a limit in `seconds`, run its code too."""
    paper = Paper(submission.file, content=f"size {submission.size}")
    marked = Marked(paper)
    with _noting_failure(marked):
        content = submission.content()
        paper.content = sha256(content).hexdigest()
        notebook = read_submitted(content)
        paper.typed_id = tidied(code.typed_student(c.source for c in notebook.cells))[:LONGEST_ID]
        paper.worksheet, handout = course.recognise(notebook)
        if handout:
            paper.set_together, marked.set_class_code = handout.set_together, handout.class_code
            paper.test_version, marked.seed = handout.version, handout.seed
        paper.flags += _own_flags(notebook, paper.worksheet)
        marked.cells = notebook.cells
        if seconds:
            marked.cells, finished = rerun.run(notebook.cells, seconds)
            if not finished:
                said = f"It did not run to its end within {seconds:g} s."
                paper.flags.append(Flag("unfinished", said))
    return marked


def _draw_franchise(marked: Marked, project: int) -> None:
    """Draw the franchise for the id that is typed in a project, or else the last one checked."""
    paper = marked.paper
    checked_as = [each for cell in marked.cells for each in cell.checked_as]
    typed = code.typed_identity(cell.source for cell in marked.cells)
    student, class_code = typed or [("", ""), *checked_as][-1]
    marked.mine = mine = for_marking(my_franchise(project, student, class_code))
    paper.typed_id = "" if mine.student == EXAMPLE else mine.student[:LONGEST_ID]
    if not paper.typed_id:
        said = "No id was typed, so it is marked on the example franchise."
        paper.flags.append(Flag("example", said))
    if others := [each for each in checked_as if each != (mine.student, mine.class_code)]:
        student, class_code = (each[:80] for each in others[0])
        said = f"It has answers that were saved under the id {student!r}"
        paper.flags.append(Flag("other-id", f"{said}, with class code {class_code!r}."))


def mark_paper(marked: Marked, course: Course) -> None:
    """Give a paper its marks. The judge takes over printing, so only one thread may do this."""
    paper, worksheet = marked.paper, marked.paper.worksheet
    if not worksheet:
        return
    with _noting_failure(marked):
        if worksheet.project:
            _draw_franchise(marked, worksheet.project)
        work = Work(marked.cells, marked.mine, partial(course.came_with, worksheet), marked.seed)
        exercises = filter(None, (as_set(each.name, marked.seed) for each in worksheet.questions))
        paper.answers = explained({each: mark(each, work) for each in exercises}, work)
        if any(question.is_writing for question in worksheet.questions):
            shown = [c for c in marked.cells if (c.printed or c.figures) and not c.exercises]
            paper.other_outputs = [(cell.printed, list(cell.figures)) for cell in shown]
