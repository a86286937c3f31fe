"""See that the names in a learner's cell still mean what they did, once it is in a new edition.

Throughout, `old_positions` has the id of each cell that was carried into the new edition, and the
position that it had among the `old` cells.
"""

import ast
from collections.abc import Iterable

from nbformat import NotebookNode, v4

from course_utils.notebook.names import (
    defined_by,
    names_set,
    needed_before,
    needed_by,
    statements_of,
)

NEEDED = "# From the earlier edition, because your next cell uses it."
DIFFERS = (
    "*Check your next cell. It uses {}, which this chapter now sets in another way. "
    "The earlier edition had:*\n\n```python\n{}\n```"
)
CLASHES = (
    "*Check your next cell. It sets {}, which this chapter now uses further down. "
    "Give yours another name, or the chapter's cells may go wrong.*"
)

Meanings = dict[str, str]  # For each name, the code that last set it.


def lines_that_set(needed: set[str], known: set[str], earlier: list[NotebookNode]) -> list[str]:
    """Return the lines of the `earlier` cells that set what is needed and not yet known."""
    statements = [statement for cell in earlier for statement in statements_of(cell)]
    missing = needed - known
    lines: list[str] = []
    for statement in reversed(statements):
        if missing & names_set(statement):
            lines.insert(0, ast.unparse(statement))
            missing = needed_before(statement, missing) - known
    return lines


def _always_set_by(cell: NotebookNode) -> set[str]:
    """Return the names that a cell sets outside any `if`."""
    statements = [each for each in statements_of(cell) if not isinstance(each, ast.If)]
    return {name for statement in statements for name in names_set(statement)}


def with_lost_names(
    cells: list[NotebookNode], old_positions: dict[str, int], old: list[NotebookNode]
) -> list[NotebookNode]:
    """Put above each carried cell the old lines that it needs and the new edition lacks."""
    complete: list[NotebookNode] = []
    known: set[str] = set()
    for cell in cells:
        if cell.id in old_positions:
            lines = lines_that_set(needed_by(cell), known, old[: old_positions[cell.id]])
            if lines:
                restored = v4.new_code_cell("\n".join([NEEDED, *lines]))
                complete.append(restored)
                known |= _always_set_by(restored)
        complete.append(cell)
        known |= _always_set_by(cell)
    return complete


def _single_steps(statement: ast.stmt) -> list[ast.stmt]:
    """Split `x, y = 1, 2` in two. Leave out an import, which means the same in every edition."""
    match statement:
        case ast.Import() | ast.ImportFrom():
            return []
        case ast.Assign([ast.Tuple(names)], ast.Tuple(values)):
            pairs = zip(names, values, strict=False)
            # ast.unparse asks for a line number, and any will do.
            return [ast.Assign([name], value, lineno=1) for name, value in pairs]
    return [statement]


def _meanings_above(cells: list[NotebookNode]) -> list[Meanings]:
    """For each cell, return what the names mean just above it, in the order that they were set."""
    above_each = []
    latest: Meanings = {}
    for cell in cells:
        above_each.append(dict(latest))
        for statement in statements_of(cell):
            for step in _single_steps(statement):
                code = ast.unparse(step)
                for name in names_set(step):
                    latest.pop(name, None)  # So that it moves to the end.
                    latest[name] = code
    return above_each


def _needed_below(new: list[NotebookNode], old: list[NotebookNode]) -> list[set[str]]:
    """For each new cell, return the names that are needed below it by code that `old` lacked."""
    old_sources = {cell.source for cell in old}
    below_each: list[set[str]] = []
    needed: set[str] = set()
    for cell in reversed(new):
        below_each.insert(0, needed)
        needed = needed - defined_by(cell)
        if cell.source not in old_sources:
            needed = needed | needed_by(cell)
    return below_each


def _listed(names: Iterable[str]) -> str:
    return " and ".join(f"`{name}`" for name in sorted(names))


def _cautions_for(
    cell: NotebookNode, before: Meanings, now: Meanings, needed_below: set[str]
) -> list[str]:
    """Warn if a cell uses a name whose meaning has changed, or replaces one that is needed."""
    notes = []
    needed = needed_by(cell)
    changed = {
        name: code
        for name, code in before.items()
        if name in needed and name in now and now[name] != code
    }
    if changed:
        lines = dict.fromkeys(changed.values())  # Each line once, in order.
        notes.append(DIFFERS.format(_listed(changed), "\n".join(lines)))
    replaced = defined_by(cell) & needed_below & now.keys()
    if replaced:
        notes.append(CLASHES.format(_listed(replaced)))
    return notes


def cautions(
    new: list[NotebookNode], old_positions: dict[str, int], old: list[NotebookNode]
) -> dict[str, list[str]]:
    """Return, by each carried cell's id, where it and its new chapter disagree about a name."""
    before, now, needed_below = _meanings_above(old), _meanings_above(new), _needed_below(new, old)
    return {
        cell.id: _cautions_for(cell, before[old_positions[cell.id]], now[at], needed_below[at])
        for at, cell in enumerate(new)
        if cell.id in old_positions
    }
