"""Give one answer its mark, by asking its exercise's record about what the notebook holds."""

import re
from dataclasses import dataclass, replace
from functools import cache
from hashlib import sha256
from typing import Any

import course_utils
from course_utils.exercises import Choice, Function, Matching, Number, Text, Values, judged
from course_utils.exercises.catalogue import catalogue
from course_utils.exercises.franchises import Franchise
from course_utils.exercises.franchises.withheld import fault
from course_utils.exercises.record import Exercise
from course_utils.marking import code
from course_utils.marking.notebooks import Cell
from course_utils.marking.sheets import Sheet
from course_utils.publish.cells import CHECK
from course_utils.publish.names import assigns

CHANGED = "its cell was changed after it was checked"
ELSEWHERE = "it is blank, but its answer may have been written elsewhere"
TWICE = "two cells answer it, and they differ"
LABEL = "its drawing may be right, but the checker did not accept a label"
BORROWED = "it uses the course's own {} to do the work"
UNSET = re.compile(r"Python said: NameError: name '(\w+)'")
WHOLE_FITS = {"gradient_descent", "minibatch_descent", "fit"}
FITS = WHOLE_FITS | {"least_squares"}


@dataclass(frozen=True)
class Mark:
    """What an answer earns. It has no `points` while it waits for a person, who is told `why`.

    `message` is for the student. `digest` changes whenever the answer does.
    """

    exercise: Exercise
    points: float | None = 0
    why: str = ""
    message: str = ""
    mistake: str | None = None
    given: Any = None
    tried: bool = True
    digest: str = ""

    @property
    def chosen(self) -> str:
        """The option that was wrongly chosen, if one was."""
        letter = str(self.mistake).removeprefix("chose-")
        options = self.exercise.options if isinstance(self.exercise, Choice) else {}
        return f"({letter}) {options[letter][0]}" if letter in options else ""


def _waiting(exercise: Exercise, why: str, given: Any = None) -> Mark:
    return Mark(exercise, None, why, f"Your teacher will look at this, because {why}.", given=given)


def _afresh(exercise: Exercise, answer: Any, mine: Franchise | None) -> Mark:
    """Judge an answer that is known in full, whatever verdict the notebook shows."""
    result = judged(exercise.name, answer, mine if exercise.remake else None)
    if result.outcome == "not tried yet":
        return Mark(exercise, message="No answer.", tried=False)
    if isinstance(exercise, Text):
        return _waiting(exercise, "writing is marked by a person", result.given)
    points = exercise.points * result.passed
    return Mark(exercise, points, "", result.message, result.mistake, result.given)


@cache
def _does_the_work(helper: str, name: str) -> bool:
    """Say whether one of the course's functions is itself an answer to an exercise."""
    if f"{helper}(" in catalogue()[name].worked_code.replace(f"_{helper}(", ""):
        return False
    return helper in WHOLE_FITS or judged(name, getattr(course_utils, helper)).passed


def _on_evidence(
    exercise: Exercise, result: dict[str, Any], cells: list[Cell], mine: Franchise | None
) -> Mark:
    """Mark code by what it returned or drew when it was checked."""
    given, message = result.get("given"), str(result["message"])[:2000]
    if isinstance(exercise, Function):
        for helper in set(result.get("borrowed", [])) & set(course_utils.__all__):
            if _does_the_work(helper, exercise.name):
                return _waiting(exercise, BORROWED.format(helper))
        if given and not code.appears(given, (cell.source for cell in cells)):
            return _waiting(exercise, "its function was changed after it was checked")
    if result["outcome"] not in ("correct", "recorded"):
        if (unset := UNSET.search(message)) and any(assigns(c.source, unset[1]) for c in cells):
            return _waiting(exercise, f"it was checked before the cell with {unset[1]} was run")
        mistake = result.get("mistake")
        why = LABEL * (mistake == "wrong-label")  # Only a person can judge a student's own words.
        return Mark(exercise, 0, why, message, mistake and str(mistake)[:50], given)
    key = exercise.remake(mine) if exercise.remake and mine else exercise
    if (evidence := result.get("evidence")) and key.confirms(evidence):
        return Mark(exercise, exercise.points, message=key.praise, given=given)
    if evidence and result["outcome"] == "recorded":
        verdict = fault(key, evidence)
        return Mark(exercise, 0, "", verdict.message, verdict.mistake, given)
    return _waiting(exercise, "what was saved does not bear out its verdict")


def _in_cell(
    exercise: Exercise, cell: Cell, cells: list[Cell], sheet: Sheet, mine: Franchise | None
) -> Mark:
    if not cell.exercises:
        return Mark(exercise, 0, "its cell is missing", "Its cell is missing.", tried=False)
    whole = isinstance(exercise, Choice | Matching | Number | Text)
    literal = code.NOT_PLAIN
    if whole or isinstance(exercise, Values):
        literal = code.literal_answer(cell.source, exercise.variable)
    plain, result = literal is not code.NOT_PLAIN, cell.results.get(exercise.name)

    if result is None or result["outcome"] in ("not tried yet", "no such exercise"):
        if plain:
            return _afresh(exercise, literal, mine)
        if code.is_blank(cell.source, exercise.blank_code) or sheet.came_with(cell.source):
            return Mark(exercise, message="No answer.", tried=False)
        if result and code.same(result.get("cell", ""), cell.source):
            return Mark(exercise, message=str(result["message"])[:2000])
        stopped = f"its cell stopped with {cell.error}" if cell.error else ""
        return _waiting(exercise, stopped or (CHANGED if result else "its code was never checked"))

    if isinstance(exercise, Text) and plain:
        return _afresh(exercise, literal, mine)
    # The website writes down a choice or a number without running a cell.
    if "cell" in result and not code.same(result["cell"], cell.source):
        return _waiting(exercise, CHANGED)
    if whole and plain and exercise.recorded(literal) != result.get("given"):
        return _waiting(exercise, CHANGED)
    if mine and exercise.remake and result.get("franchise") != [mine.student, mine.class_code]:
        return _waiting(exercise, "it was checked under another id", result.get("given"))
    if plain:
        return _afresh(exercise, literal, mine)
    if mine and not isinstance(exercise, Function):  # A project is done without the course's maths.
        for helper in code.course_calls(cell.source, (each.source for each in cells)) & FITS:
            return _waiting(exercise, BORROWED.format(helper))
    if whole and "cell" not in result:
        return _waiting(exercise, "what was saved does not bear out its verdict")
    if whole and result.get("given") is not None:
        return _afresh(exercise, result["given"], mine)
    return _on_evidence(exercise, result, cells, mine)


def _strays(exercise: Exercise, cell: Cell, sheet: Sheet) -> str:
    """Return what a student wrote around an answer that is blank, in case it is the answer."""
    texts = [text for text in cell.beside if not CHECK.search(text)]
    if isinstance(exercise, Text):  # It may be in any Markdown cell, or be written as comments.
        texts = [*dict.fromkeys([*cell.prose, *texts, cell.source])]
    return "\n\n".join(text for text in texts if text and not sheet.came_with(text))


def _mark_cell(
    exercise: Exercise, cell: Cell, cells: list[Cell], sheet: Sheet, mine: Franchise | None
) -> Mark:
    try:
        found = _in_cell(exercise, cell, cells, sheet, mine)
    except Exception:  # A saved record can have been edited into any shape at all.
        found = _waiting(exercise, "its saved result is damaged")
    strays = "" if found.tried else _strays(exercise, cell, sheet)
    if strays:
        found = _waiting(exercise, ELSEWHERE, strays)
    writing = isinstance(exercise, Text)
    if writing and found.tried and not found.given:
        found = replace(found, given=cell.source)  # So that the teacher can read it.
    answer = cell.source + strays + ("" if writing else cell.saved)
    return replace(found, digest=sha256(answer.encode(errors="replace")).hexdigest()[:16])


def mark(exercise: Exercise, cells: list[Cell], sheet: Sheet, mine: Franchise | None) -> Mark:
    """Mark an exercise. If its cells differ, only a pass that the student was shown settles it."""
    own = [cell for cell in cells if exercise.name in cell.exercises]
    own = own or [Cell("", prose=cells[0].prose)]
    marks = [_mark_cell(exercise, cell, cells, sheet, mine) for cell in own]
    tries = [each for each in marks if each.tried and each.why != ELSEWHERE]
    tries = tries or [each for each in marks if each.tried] or marks
    texts = [*dict.fromkeys(str(each.given) for each in tries if isinstance(exercise, Text))]
    if len({each.points for each in tries}) == 1 and len(texts) < 2:
        return tries[-1]
    for cell, each in zip(own, marks, strict=True):
        if each.points and cell.results.get(exercise.name, {}).get("outcome") == "correct":
            return replace(each, why=TWICE)
    both = _waiting(exercise, TWICE, "\n\n(In another cell:)\n\n".join(texts) or None)
    return replace(both, digest="".join(each.digest for each in tries))
