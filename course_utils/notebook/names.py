"""Read which names a cell sets and which it uses, without running it."""

import ast

from nbformat import NotebookNode

from course_utils.exercises.names import names_of
from course_utils.exercises.parsing import parsed
from course_utils.exercises.typing_slips import LONE_CHECK
from course_utils.notebook.cells import CHECK


def statements_of(cell: NotebookNode) -> list[ast.stmt]:
    """Return a cell's statements. Text has none, and nor has code that Python cannot read."""
    if cell.cell_type != "code":
        return []
    return parsed(cell.source) or []


def names_set(statement: ast.stmt) -> set[str]:
    """Return the names that a statement sets."""
    return names_of([statement]).sets


def names_used(statement: ast.stmt) -> set[str]:
    """Return the names that must have a value for a statement to run, or for its functions to."""
    names = names_of([statement])
    return names.uses | (names.uses_when_called - names.sets)


def needed_before(statement: ast.stmt, needed_after: set[str]) -> set[str]:
    """Return the names that are needed above a statement, given those that are needed below it."""
    return (needed_after - names_set(statement)) | names_used(statement)


def defined_by(cell: NotebookNode) -> set[str]:
    """Return the names that a cell sets."""
    return {name for statement in statements_of(cell) for name in names_set(statement)}


def needed_by(cell: NotebookNode) -> set[str]:
    """Return the names that a cell uses before it sets them."""
    needed: set[str] = set()
    for statement in reversed(statements_of(cell)):
        needed = needed_before(statement, needed)
    return needed


def assigns(source: str, name: str) -> bool:
    """Say whether some code gives a name its value."""
    return any(name in names_set(statement) for statement in parsed(source) or [])


def checks_above(source: str, above: str) -> bool:
    """Say whether a cell is only the check of an answer that has been split off just `above` it."""
    lone_check = LONE_CHECK.fullmatch(source)
    if not lone_check or CHECK.search(above):
        return False
    return assigns(above, lone_check[1])
