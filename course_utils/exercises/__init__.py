"""Check an answer, offline, and name the mistake if there is one."""

from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches
from typing import Any

from course_utils.exercises.answers import Choice, Number, Text
from course_utils.exercises.bytecode import course_functions
from course_utils.exercises.catalogue import (
    catalogue,
    find,
    label_of,
    load_exercises,
    standard_name,
)
from course_utils.exercises.feedback import LEFTOVER, Feedback
from course_utils.exercises.functions import Function
from course_utils.exercises.leftovers import unset_variable
from course_utils.exercises.matching import Matching
from course_utils.exercises.pictures import Plot
from course_utils.exercises.plot_marks import (
    Contours,
    Curve,
    Dots,
    Either,
    Histogram,
    Line,
    Surface,
)
from course_utils.exercises.record import Mistake, OwnData, from_data
from course_utils.exercises.results import Tolerance
from course_utils.exercises.typing_slips import LONE_CHECK, cells_run, forgive_slips, running_cells
from course_utils.exercises.values import Values

__all__ = [
    "check",
    "solved",
    "load_exercises",
    "Feedback",
    "Choice",
    "Number",
    "Function",
    "Text",
    "Values",
    "Matching",
    "Plot",
    "Dots",
    "Line",
    "Curve",
    "Histogram",
    "Surface",
    "Contours",
    "Either",
    "Mistake",
    "Tolerance",
    "from_data",
]

latest: dict[str, Feedback] = {}  # Each exercise's most recent check.
_last_judged: dict[str, object] = {}  # The answer that each exercise last had judged.
forgive_slips()


def check(name: str, answer: object, data: Any = None, *, for_marks: bool = False) -> Feedback:
    """Judge a function, a number, a choice, a plot or some writing. It never stops the notebook.

    The result has `passed` and `mistake`, and its text is what the learner reads. `data` is for an
    exercise that can be set on other data than its chapter's. An answer that is `for_marks` is
    recorded, with no verdict, if it can be read.

    Three exercises take functions that you may have written elsewhere: "cost" and "gradient" take
    f(X, y, theta), and "descent" takes f(X, y, theta, alpha, steps) and returns the last θ. X comes
    with its column of ones.

    Examples
    --------
    >>> check("cost", lambda X, y, theta: ((X @ theta - y) ** 2).mean() / 2).passed
    True
    >>> check("cost", lambda X, y, theta: ((X @ theta - y) ** 2).mean()).mistake
    'no-half'
    """
    return check_after(cells_run(), _last_judged, name, answer, data, for_marks=for_marks)


def check_after(
    cells: Sequence[str],
    last_judged: dict[str, object],
    name: str,
    answer: object,
    data: Any = None,
    *,
    for_marks: bool = False,
) -> Feedback:
    """Do the work of `check`, which was called by the last of the `cells` that have been run.

    `last_judged` has the answer that each exercise was last given by those cells, if known.
    """
    feedback = _judged_unless_leftover(cells, last_judged, name, answer, data)
    if for_marks and feedback.is_attempt:
        said = "Your teacher will mark it. To change it, edit this cell and run it again."
        feedback = Feedback(
            feedback.name, "recorded", said, given=feedback.given, shown=feedback.shown
        )
    owner = [data.student, data.class_code] if isinstance(data, OwnData) else None
    cell, above = running_cells()
    feedback = replace(feedback, cell=cell, above=above, franchise=owner)
    if _was_missed(feedback.name):
        feedback = replace(feedback, after_mistake=True)
    latest[feedback.name] = feedback
    return feedback


def _was_missed(name: str) -> bool:
    """Say whether a question of the bank's has had a wrong answer, which a new output replaces."""
    earlier = latest.get(name)
    if earlier is None or name in catalogue():
        return False
    return earlier.after_mistake or (earlier.is_attempt and earlier.outcome == "not right yet")


def _judged_unless_leftover(
    cells: Sequence[str], last_judged: dict[str, object], name: str, answer: object, data: Any
) -> Feedback:
    key = standard_name(name)
    unset = unset_variable(key, cells)
    # Code can set a name without showing it, as %run does. Then the value itself is a new one.
    if unset and unset.owner and last_judged.get(unset.owner, answer) is answer:
        return Feedback(key, "not tried yet", unset.message, LEFTOVER)
    last_judged[key] = answer
    feedback = judged(name, answer, data)
    needs_work = feedback.outcome in ("not right yet", "not tried yet")
    if unset and needs_work and not LONE_CHECK.fullmatch(cells[-1]):
        return replace(
            feedback, message=f"{replace(unset, owner=None).message}\n{feedback.message}"
        )
    return feedback


def solved(name: str) -> bool:
    """Say whether an exercise passed its latest check, so that a cell can go on to use the answer.

    Examples
    --------
    >>> solved("a-new-one")
    This cell uses your own answer to a-new-one. Run it again once that has passed.
    False
    """
    if name in latest and latest[name].passed:
        return True
    print(f"This cell uses your own answer to {label_of(name)}. Run it again once that has passed.")
    return False


def _is_blank(answer: object) -> bool:
    """Whether an answer is nothing, or still the three dots that stand in its place."""
    if isinstance(answer, str):
        return not answer.strip(". \n")
    return answer is ... or answer is None


def judged(name: str, answer: object, data: Any = None) -> Feedback:
    """Judge an answer as `check` does, and keep no note of it."""
    key = standard_name(name)
    exercise = find(key)
    if exercise is None:
        nearest = get_close_matches(key, catalogue(), n=1, cutoff=0)[0]
        advice = "If your teacher added it, run the cell above its question first."
        return Feedback(str(name), "no such exercise", f'Did you mean "{nearest}"? {advice}')
    if data is not None:
        if exercise.remake is None:
            said = "This one is the same on any data. Leave out check's third argument."
            return Feedback(key, "no such exercise", said)
        try:
            exercise = exercise.remake(data)
        except Exception as error:
            return Feedback(key, "no such exercise", f"It cannot be set on that data. {error}")
    if _is_blank(answer):
        return Feedback(key, "not tried yet", "Put your answer in place of the three dots.")
    try:
        verdict = exercise.judge(answer)
        return Feedback(
            key,
            verdict.outcome,
            verdict.message,
            verdict.mistake,
            given=exercise.recorded(answer),
            shown=exercise.shown(answer),
            evidence=verdict.evidence,
            borrowed=course_functions(answer) or None,
            unknown_name=verdict.unknown_name,
        )
    except Exception as error:
        said = f"That answer could not be read. {type(error).__name__}: {error}"
        return Feedback(key, "not right yet", said, "unreadable")
