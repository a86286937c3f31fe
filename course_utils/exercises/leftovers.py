"""Tell an exercise's own answer from one that an earlier exercise left under the same name.

A value belongs to the first exercise that checks it after its name is set. So an answer may be set
in any cell, but it is never judged for a second exercise unless it is set again.
"""

import ast
import re
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from course_utils.exercises.catalogue import find, label_of, standard_name
from course_utils.exercises.pictures import Plot
from course_utils.exercises.typing_slips import quote_answer

LONGEST = 100_000  # Characters. Python's own parser is not safe on much more.
MAGIC = re.compile(r"(?m)^%%?time\b *|^[%!].*")  # What is for IPython. Timed code still runs.


@dataclass(frozen=True)
class Event:
    """Code sets a variable, or checks it as the answer to an `exercise`."""

    variable: str
    exercise: str | None = None


@dataclass(frozen=True)
class Unset:
    """A variable that a cell checks and does not set.

    Attributes
    ----------
    instead : the names that the cell does set
    owner : the other exercise whose answer the variable holds, if it holds one
    """

    variable: str
    instead: list[str]
    owner: str | None

    @property
    def message(self) -> str:
        """What the learner is told."""
        said = f"This cell never sets {self.variable} before its check."
        if self.instead:
            said += f" It sets {', '.join(self.instead[:6])}."
        if self.owner is None:
            return f"{said} The {self.variable} of another cell was judged."
        return (
            f"{said} {self.variable} is left over from {label_of(self.owner)}, so it was not "
            f"judged. Give this answer the name {self.variable}, and run the cell again."
        )


def _events(node: ast.AST) -> Iterator[Event]:
    """Yield what some code does to the notebook's variables, in order."""
    match node:
        case ast.Name(name, ast.Store()) | ast.MatchAs(name=str(name)):
            yield Event(name)
        case ast.alias(name, other_name):
            yield Event(other_name or name.partition(".")[0])
        case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
            yield Event(name)
            declared = [each for each in ast.walk(node) if isinstance(each, ast.Global)]
            yield from (Event(name) for each in declared for name in each.names)
        case ast.Call(ast.Name("check"), [ast.Constant(str(name)), ast.Name(variable), *_]):
            yield Event(variable, standard_name(name))
        case ast.Lambda() | ast.comprehension():
            pass  # Its variables are its own.
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _events(child)


def _events_in(cell: str) -> list[Event]:
    """Return a cell's events. One that Python cannot read has none, since it did not run."""
    if len(cell) > LONGEST:
        return []
    try:
        with warnings.catch_warnings(action="ignore"):
            return list(_events(ast.parse(MAGIC.sub("", quote_answer(cell)))))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []


def _owner(variable: str, cells: Sequence[str]) -> str | None:
    """Return the first exercise to have checked a variable since it was last set."""
    owner = None
    for cell in reversed(cells):
        for event in reversed(_events_in(cell) if variable in cell else []):
            if event == Event(variable):
                return owner
            if event.variable == variable and event.exercise and find(event.exercise):
                owner = event.exercise
    return owner


def _is_used_once(name: str) -> bool:
    """Whether each answer needs a new value. A function or a table may serve two exercises."""
    exercise = find(name)
    if exercise is None:
        return False
    return isinstance(exercise, Plot) or exercise.variable == "answer"


def unset_variable(name: str, cells: Sequence[str]) -> Unset | None:
    """Return the variable that the last of `cells` checks for an exercise, if it does not set it.

    The cells are in the order in which they run.
    """
    events = _events_in(cells[-1]) if cells and _is_used_once(name) else []
    own_check = next((event for event in events if event.exercise == name), None)
    if own_check is None:
        return None
    before = events[: events.index(own_check)]
    names_set = list(dict.fromkeys(event.variable for event in before if not event.exercise))
    if own_check.variable in names_set:
        return None
    owner = _owner(own_check.variable, cells[:-1])
    return Unset(own_check.variable, names_set, None if owner == name else owner)


def checks_leftover(name: str, cells: Sequence[str]) -> bool:
    """Say whether the last of `cells` gives an exercise the answer to another."""
    unset = unset_variable(name, cells)
    return unset is not None and unset.owner is not None
