"""Find the parts of the cells above that a cell needs, so that a page need not run them all.

A page then fetches pandas and matplotlib only for code that uses them.
"""

import ast
import sys
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import course_utils
from course_utils.exercises.names import Names, names_of
from course_utils.exercises.parsing import parsed

EVERYTHING = "*"  # What `from numpy import *` sets. Any cell may need it.


class Cell(NamedTuple):
    """Some code. It has a `name` if a learner writes in it: for an answer, its exercise's."""

    source: str
    name: str = ""


@dataclass(frozen=True, eq=False)
class Part:
    """Statements that run together: one import, the check of an answer, or the rest of a cell."""

    cell: Cell
    statements: list[ast.stmt]
    names: Names

    @property
    def always_sets(self) -> set[str]:
        """The names whose earlier values cannot matter after it."""
        return names_of(each for each in self.statements if not isinstance(each, ast.If)).sets


def _verdict_on(exercise: str) -> str:
    """Name an exercise's verdict as if it were a variable, which `check` sets and `solved` uses."""
    return f"verdict on {exercise}"


def is_check(statement: ast.stmt) -> bool:
    """Say whether a statement is a call of `check`."""
    match statement:
        case ast.Expr(ast.Call(ast.Name("check"))):
            return True
    return False


def _part(cell: Cell, statements: list[ast.stmt]) -> Part:
    names = names_of(statements)
    for node in ast.walk(ast.Module(statements, [])):
        match node:
            case ast.Call(ast.Name("check"), [ast.Constant(str(exercise)), *_]):
                names.sets.add(_verdict_on(exercise))
            case ast.Call(ast.Name("solved"), [ast.Constant(str(exercise))]):
                names.uses.add(_verdict_on(exercise))
    return Part(cell, statements, names)


def _single_imports(statement: ast.Import | ast.ImportFrom) -> Iterator[ast.stmt]:
    """Yield an import statement for each name that one imports."""
    for alias in statement.names:
        single = copy(statement)
        single.names = [alias]
        yield single


@lru_cache(maxsize=512)
def _parts(cell: Cell) -> list[Part]:
    imports: list[ast.stmt] = []
    work, checks = [], []
    for statement in parsed(cell.source) or []:
        if isinstance(statement, ast.Import | ast.ImportFrom):
            imports += _single_imports(statement)
        elif is_check(statement):
            checks.append(statement)
        else:
            work.append(statement)
    groups = [*([each] for each in imports), work, checks]
    return [_part(cell, group) for group in groups if group]


def _providers(parts: Sequence[Part], wanted: set[str]) -> list[Part]:
    """Go upward, and return each part that gives a value to a name that is wanted below it."""
    found = []
    for part in reversed(parts):
        if (part.names.sets | part.names.changes) & (wanted | {EVERYTHING}):
            found.append(part)
            wanted = (wanted - part.always_sets) | part.names.uses | part.names.uses_when_called
    return found[::-1]


def parts_needed(source: str, above: Sequence[Cell]) -> list[Part]:
    """Return, in order, what has to be run of the cells `above` before some code can be."""
    parts = [part for cell in above for part in _parts(cell)]
    names = _part(Cell(source), parsed(source) or []).names
    wanted = names.uses | (names.uses_when_called - names.sets)
    while True:
        needed = _providers(parts, wanted)
        # A function looks its names up when it is called, so they may be set below it.
        late = {name for part in needed for name in part.names.uses_when_called}
        if late <= wanted:
            return needed
        wanted |= late


def libraries_needed(source: str, above: Sequence[Cell]) -> set[str]:
    """Return the libraries that some code makes a page import, besides NumPy."""
    statements = [each for part in parts_needed(source, above) for each in part.statements]
    modules: set[str] = set()
    for node in ast.walk(ast.Module(statements + (parsed(source) or []), [])):
        match node:
            case ast.ImportFrom("course_utils", aliases):
                modules.update(*(course_utils.libraries_for(alias.name) for alias in aliases))
            case ast.ImportFrom(str(module)):
                modules.add(module)
            case ast.Import(aliases):
                modules.update(alias.name for alias in aliases)
    libraries = {module.partition(".")[0] for module in modules}
    return libraries - sys.stdlib_module_names - {"numpy", "course_utils"}
