"""Give one answer its mark, by asking its exercise's record about what the notebook holds."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from hashlib import sha256
from itertools import takewhile
from typing import Any

import course_utils
from course_utils.classroom.marking import code
from course_utils.classroom.marking.cells import Cell
from course_utils.classroom.papers import WRITING, Answer, digest_of
from course_utils.content.franchises import Franchise
from course_utils.content.franchises.withheld import fault
from course_utils.exercises import Choice, Function, Matching, Number, Text, Values, judged
from course_utils.exercises.catalogue import catalogue
from course_utils.exercises.feedback import LEFTOVER
from course_utils.exercises.leftovers import checks_leftover
from course_utils.exercises.record import Exercise
from course_utils.notebook.cells import CHECK
from course_utils.notebook.names import assigns
from course_utils.notebook.writing import format_2_blanks, prose_in

CHANGED = "its cell was changed after it was checked"
UNCHECKED = "its code was never checked"
ELSEWHERE = "it is blank, but its answer may have been written elsewhere"
NOT_CODE = "its cell was changed from code to text"
LEFT_OVER = "its cell checks the answer to an earlier exercise"
TWICE = "two cells answer it, and they differ"
LABEL = "its drawing may be right, but the checker did not accept a label"
BORROWED = "it uses the course's own {} to do the work"
UNSUPPORTED = "what was saved does not support its verdict"
WHOLE_FITS = {"gradient_descent", "minibatch_descent", "fit"}
FITS = WHOLE_FITS | {"least_squares"}
LONGEST_WRITING = 10_000  # Characters.
NO_ANSWER = Answer(message="No answer.", tried=False)
# A saved result holds the whole of such an answer, so it can be judged again in full.
SAVED_IN_FULL = Choice | Matching | Number | Text

Result = dict[str, Any]


@dataclass(frozen=True)
class Work:
    """A student's notebook: its cells, its franchise, and a test for the course's own text.

    The `seed` is the one that a test's record has. No cell of the student's can change it.
    """

    cells: list[Cell]
    mine: Franchise | None
    came_with: Callable[[str], bool]
    seed: int | None = None

    @property
    def data(self) -> Franchise | int | None:
        """What this student's questions were made from, if they differ between students."""
        return self.mine or self.seed

    @property
    def sources(self) -> list[str]:
        """The text of every cell."""
        return [cell.source for cell in self.cells]

    def on_own_data(self, exercise: Exercise) -> Exercise:
        """Return an exercise as it is on this student's franchise."""
        return exercise.remake(self.mine) if exercise.remake and self.mine else exercise


def _waiting(why: str, given: str = "", *, needs_run: bool = False) -> Answer:
    message = f"Your teacher will look at this, because {why}."
    return Answer(None, why, message, given=given, needs_run=needs_run)


def _judged_again(exercise: Exercise, answer: Any, work: Work) -> Answer:
    """Judge an answer that is known in full, whatever verdict the notebook shows."""
    result = judged(exercise.name, answer, work.data if exercise.remake else None)
    if result.outcome == "not tried yet":
        return NO_ANSWER
    given = str(answer)[:LONGEST_WRITING]
    if isinstance(exercise, Text):
        return _waiting(WRITING, given)
    points = exercise.points if result.passed else 0
    return Answer(points, message=result.message, mistake=result.mistake or "", given=given)


@cache
def _does_the_work(helper: str, name: str) -> bool:
    """Say whether one of the course's functions is itself an answer to an exercise."""
    if f"{helper}(" in catalogue()[name].worked_code.replace(f"_{helper}(", ""):
        return False
    return helper in WHOLE_FITS or judged(name, getattr(course_utils, helper)).passed


def _doubt_about_function(exercise: Function, result: Result, work: Work) -> Answer | None:
    for helper in sorted(set(result.get("borrowed", [])) & set(course_utils.__all__)):
        if _does_the_work(helper, exercise.name):
            return _waiting(BORROWED.format(helper))
    if result.get("given") and not code.appears(result["given"], work.sources):
        return _waiting("its function was changed after it was checked", needs_run=True)
    return None


def _failed(result: Result, work: Work) -> Answer:
    """Mark code that did not pass when it was checked."""
    message, mistake = str(result["message"])[:2000], str(result.get("mistake") or "")[:50]
    unset = result.get("unknown_name")
    if unset and any(assigns(source, unset) for source in work.sources):
        return _waiting(f"it was checked before the cell with {unset} was run", needs_run=True)
    if mistake == "unfinished":
        return _waiting("the computer was too busy to finish its check", needs_run=True)
    why = LABEL if mistake == "wrong-label" else ""  # Only a person can judge a student's words.
    return Answer(0, why, message, mistake=mistake)


def _on_evidence(exercise: Exercise, result: Result, work: Work) -> Answer:
    """Mark code by what it returned or drew when it was checked."""
    if isinstance(exercise, Function) and (doubt := _doubt_about_function(exercise, result, work)):
        return doubt
    if result["outcome"] not in ("correct", "recorded"):
        return _failed(result, work)
    key, evidence = work.on_own_data(exercise), result.get("evidence")
    if evidence and key.confirms(evidence):
        return Answer(exercise.points, message=key.praise)
    if evidence and result["outcome"] == "recorded":
        verdict = fault(key, evidence)
        return Answer(0, message=verdict.message, mistake=verdict.mistake or "")
    return _waiting(UNSUPPORTED, needs_run=True)


def _without_verdict(exercise: Exercise, cell: Cell, result: Result | None, work: Work) -> Answer:
    """Mark code whose check has not been run, or said that it was not tried."""
    if code.is_blank(cell.source, exercise.blank_code) or work.came_with(cell.source):
        return NO_ANSWER
    if result and code.same(result.get("cell", ""), cell.source):
        return Answer(message=str(result["message"])[:2000])
    if cell.error:
        return _waiting(f"its cell stopped with {cell.error}")
    return _waiting(CHANGED if result else UNCHECKED, needs_run=True)


def _outdated(
    exercise: Exercise, cell: Cell, result: Result, literal: Any, work: Work
) -> Answer | None:
    """Say why a saved result is not about the answer that the cell now has, if it is not."""
    # The website writes down a choice or a number without running a cell.
    if "cell" in result and not code.same(result["cell"], cell.source):
        return _waiting(CHANGED, needs_run=True)
    comparable = isinstance(exercise, SAVED_IN_FULL) and literal is not code.NOT_PLAIN
    if comparable and exercise.recorded(literal) != result.get("given"):
        return _waiting(CHANGED, needs_run=True)
    mine = work.mine
    if mine and exercise.remake and result.get("franchise") != [mine.student, mine.class_code]:
        return _waiting("it was checked under another id")
    return None


def _computed(exercise: Exercise, cell: Cell, result: Result, work: Work) -> Answer:
    """Mark an answer that code worked out, from the result that was saved."""
    if work.mine and not isinstance(exercise, Function):
        # A project is to be done without the course's own fitting.
        borrowed = sorted(code.course_calls(cell.source, work.sources) & FITS)
        if borrowed:
            return _waiting(BORROWED.format(borrowed[0]))
    if isinstance(exercise, SAVED_IN_FULL):
        if "cell" not in result:
            return _waiting(UNSUPPORTED, needs_run=True)
        if result.get("given") is not None:
            return _judged_again(exercise, result["given"], work)
    return _on_evidence(exercise, result, work)


def _in_code(exercise: Exercise, cell: Cell, work: Work) -> Answer:
    literal = code.NOT_PLAIN
    if isinstance(exercise, SAVED_IN_FULL | Values):
        literal = code.literal_answer(cell.source, exercise.variable)
    is_literal = literal is not code.NOT_PLAIN
    result = cell.results.get(exercise.name)

    if result is None or result["outcome"] in ("not tried yet", "no such exercise"):
        if is_literal:
            return _judged_again(exercise, literal, work)
        return _without_verdict(exercise, cell, result, work)
    if is_literal and isinstance(exercise, Text):
        return _judged_again(exercise, literal, work)
    if outdated := _outdated(exercise, cell, result, literal, work):
        return outdated
    if is_literal:
        return _judged_again(exercise, literal, work)
    return _computed(exercise, cell, result, work)


def _checks_leftover(exercise: Exercise, cell: Cell, work: Work) -> bool:
    """Say whether a check was given an earlier exercise's answer, whatever verdict it shows."""
    if cell.results.get(exercise.name, {}).get("mistake") == LEFTOVER:
        return True
    above = takewhile(lambda other: other is not cell, work.cells)
    return checks_leftover(exercise.name, [*(other.source for other in above), cell.source])


def _is_prose(cell: Cell) -> bool:
    """Say whether a cell is one to write in, and has not been made into code with a check."""
    return cell.is_writing and not (cell.is_code and CHECK.search(cell.source))


def _in_prose(cell: Cell, work: Work) -> Answer:
    """Read a writing cell, and any cells below it in which the student went on writing."""
    continued = takewhile(lambda text: not work.came_with(text), cell.below)
    prose = "\n\n".join([prose_in(cell.source), *continued]).strip()
    return _waiting(WRITING, prose[:LONGEST_WRITING]) if prose else NO_ANSWER


def _in_cell(exercise: Exercise, cell: Cell, work: Work) -> Answer:
    if not cell.exercises:
        return Answer(0, "its cell is missing", "Its cell is missing.", tried=False)
    if _is_prose(cell):
        return _in_prose(cell, work)
    if not cell.is_code:
        unanswered = not cell.source.strip() or work.came_with(cell.source)
        return NO_ANSWER if unanswered else _waiting(NOT_CODE, cell.source)
    try:
        if _checks_leftover(exercise, cell, work):
            return _waiting(LEFT_OVER)
        return _in_code(exercise, cell, work)
    except Exception:  # A saved record can have been edited into any shape at all.
        return _waiting("its saved result is damaged", needs_run=True)


def _text_near_blank_answer(exercise: Exercise, cell: Cell, work: Work) -> str:
    """Return what a student wrote around an answer that is blank, in case it is the answer."""
    texts = [text for text in cell.beside if not CHECK.search(text)]
    if isinstance(exercise, Text):  # It may be in any Markdown cell, or be written as comments.
        is_blank = _is_prose(cell) or cell.source in format_2_blanks(exercise)
        own_text = "" if is_blank else cell.source
        texts = list(dict.fromkeys([*cell.prose, *texts, own_text]))
    return "\n\n".join(text for text in texts if text and not work.came_with(text))


def _mark_cell(exercise: Exercise, cell: Cell, work: Work) -> Answer:
    answer = _in_cell(exercise, cell, work)
    nearby = "" if answer.tried else _text_near_blank_answer(exercise, cell, work)
    if nearby:
        answer = _waiting(ELSEWHERE, nearby)
    is_writing = isinstance(exercise, Text)
    if is_writing and answer.tried and not answer.given:
        answer = replace(answer, given=cell.source)  # So that the teacher can read it.

    # Stored decisions name their answers by this digest, so its method must not change.
    text = cell.source + nearby + ("" if is_writing else cell.saved)
    if _is_prose(cell):
        text = answer.given
    data = "" if work.seed is None else digest_of(work.seed)
    if work.mine:
        checked_as = [] if is_writing else cell.checked_as
        data = digest_of(work.mine.student, work.mine.class_code, checked_as)
    return replace(
        answer,
        code=cell.source,
        printed=cell.printed,
        figures=list(cell.figures),
        digest=sha256(text.encode(errors="replace")).hexdigest()[:16],
        data=data,
    )


def _from_differing_cells(exercise: Exercise, tries: list[Answer]) -> Answer:
    """Return one answer that waits, with all that the cells hold."""
    texts = dict.fromkeys(each.given for each in tries if isinstance(exercise, Text))
    return replace(
        _waiting(TWICE, "\n\n(In another cell:)\n\n".join(texts)),
        code="\n\n# In another cell:\n".join(each.code for each in tries),
        digest="".join(each.digest for each in tries),
        data=tries[-1].data,
    )


def _competing(answers: list[Answer]) -> list[Answer]:
    """Pass over blank cells, if another cell has an answer."""
    tried = [each for each in answers if each.tried]
    return [each for each in tried if each.why != ELSEWHERE] or tried or answers


def mark(exercise: Exercise, work: Work) -> Answer:
    """Mark an exercise. If its cells differ, only a pass that the student was shown settles it."""
    cells = [cell for cell in work.cells if exercise.name in cell.exercises]
    cells = cells or [Cell("", prose=work.cells[0].prose if work.cells else ())]
    answers = [_mark_cell(exercise, cell, work) for cell in cells]
    tries = _competing(answers)
    is_writing = isinstance(exercise, Text)
    if len({each.given if is_writing else each.points for each in tries}) == 1:
        return tries[-1]
    for cell, answer in zip(cells, answers, strict=True):
        was_shown_a_pass = cell.results.get(exercise.name, {}).get("outcome") == "correct"
        if answer.points and was_shown_a_pass and work.seed is None:  # A test shows none.
            return replace(answer, why=TWICE)
    return _from_differing_cells(exercise, tries)
