"""See that the names in a learner's cell still mean what they did, once it is in a new edition."""

import ast
from collections.abc import Iterable
from itertools import count

from nbformat import NotebookNode, v4

from course_utils.exercises.typing_slips import LONE_CHECK
from course_utils.notebook.cells import CHECK
from course_utils.notebook.parsing import parsed

NEEDED = "# From the earlier edition, because your next cell uses it."
DIFFERS = (
    "*Check your next cell. It uses {}, which this chapter now sets in another way. "
    "The earlier edition had:*\n\n```python\n{}\n```"
)
CLASHES = (
    "*Check your next cell. It sets {}, which this chapter now uses further down. "
    "Give yours another name, or the chapter's cells may go wrong.*"
)


def _statements(cell: NotebookNode) -> list[ast.stmt]:
    return (parsed(cell.source) or []) if cell.cell_type == "code" else []


def _names(node: ast.AST, context: type) -> set[str]:
    return {n.id for n in ast.walk(node) if isinstance(n, ast.Name) and isinstance(n.ctx, context)}


def _defines(statement: ast.stmt) -> set[str]:
    """Return the names that a statement sets."""
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return {statement.name}
    if isinstance(statement, ast.Import | ast.ImportFrom):
        return {(each.asname or each.name).partition(".")[0] for each in statement.names}
    loops = [each.target for each in ast.walk(statement) if isinstance(each, ast.comprehension)]
    return _names(statement, ast.Store).difference(*(_names(each, ast.Store) for each in loops))


def _reads(statement: ast.stmt) -> set[str]:
    names = _names(statement, ast.Load)
    if isinstance(statement, ast.Assign | ast.AugAssign):
        return names
    arguments = {each.arg for each in ast.walk(statement) if isinstance(each, ast.arg)}
    return names - arguments - _names(statement, ast.Store)


def defined_by(cell: NotebookNode) -> set[str]:
    """Return the names that a cell sets."""
    return set().union(*map(_defines, _statements(cell)))


def assigns(source: str, name: str) -> bool:
    """Say whether some code gives a name its value."""
    return any(name in _defines(statement) for statement in parsed(source) or [])


def checks_above(source: str, above: str) -> bool:
    """Say whether a cell is only the check of an answer that has been split off just `above` it."""
    alone = LONE_CHECK.fullmatch(source)
    if not alone or CHECK.search(above):
        return False
    return assigns(above, alone[1])


def _needed_by(cell: NotebookNode) -> set[str]:
    """Return the names that a cell uses before it sets them."""
    wanted: set[str] = set()
    for statement in reversed(_statements(cell)):
        wanted = wanted - _defines(statement) | _reads(statement)
    return wanted


def _lost(wanted: set[str], known: set[str], earlier: list[NotebookNode]) -> list[str]:
    """Return the earlier edition's lines that define what is wanted and not known."""
    lines: list[str] = []
    for statement in (each for cell in reversed(earlier) for each in reversed(_statements(cell))):
        if not (wanted := wanted - known):
            break
        if wanted & _defines(statement):
            lines.insert(0, ast.unparse(statement))
            wanted = wanted - _defines(statement) | _reads(statement)
    return lines


def with_lost_names(
    cells: list[NotebookNode], places: dict[int, int], old: list[NotebookNode]
) -> list[NotebookNode]:
    """Put what a carried cell needs above it. `places` says where each one stood in `old`."""
    complete: list[NotebookNode] = []
    known: set[str] = set()
    defined = set().union(*map(defined_by, old))
    for cell in cells:
        lines = _lost(_needed_by(cell) & defined, known, old[: places.get(id(cell), 0)])
        for each in [v4.new_code_cell("\n".join([NEEDED, *lines]))] * bool(lines) + [cell]:
            complete.append(each)
            known.update(*(_defines(s) for s in _statements(each) if not isinstance(s, ast.If)))
    return complete


def _settings(statement: ast.stmt) -> list[ast.stmt]:
    match statement:
        case ast.Import() | ast.ImportFrom():
            return []
        case ast.Assign([ast.Tuple(names)], ast.Tuple(values)):  # x, y = 1, 2 is two of them.
            pairs = zip(names, values, strict=False)
            return [ast.Assign([name], value, lineno=1) for name, value in pairs]
    return [statement]


def _meanings(cells: list[NotebookNode]) -> list[dict[str, str]]:
    """For each cell, return the code above it that last set each of its names, in order."""
    found = []
    latest: dict[str, tuple[int, str]] = {}
    order = count()
    for cell in cells:
        names = sorted(
            (_needed_by(cell) | defined_by(cell)) & latest.keys(), key=latest.__getitem__
        )
        found.append({name: latest[name][1] for name in names})
        for part in (part for each in _statements(cell) for part in _settings(each)):
            latest |= dict.fromkeys(_defines(part), (next(order), ast.unparse(part)))
    return found


def _listed(names: Iterable[str]) -> str:
    return " and ".join(f"`{name}`" for name in sorted(names))


def cautions(
    new: list[NotebookNode], places: dict[int, int], old: list[NotebookNode]
) -> dict[int, list[str]]:
    """Say where a carried cell and its new chapter mean different things by one name."""
    found, had, then = {}, {cell.source for cell in old}, _meanings(old)
    awaited: set[str] = set()  # By a later cell that the earlier edition did not have.
    for cell, now in reversed([*zip(new, _meanings(new), strict=True)]):
        sets, needs = defined_by(cell), _needed_by(cell)
        if id(cell) in places:
            was = then[places[id(cell)]]
            differ = [
                name for name in was if name in needs and now.get(name, was[name]) != was[name]
            ]
            earlier = "\n".join(dict.fromkeys(was[name] for name in differ))
            clash = sets & awaited & now.keys()
            found[id(cell)] = [DIFFERS.format(_listed(differ), earlier)] * bool(differ)
            found[id(cell)] += [CLASHES.format(_listed(clash))] * bool(clash)
        awaited = awaited - sets | (set() if cell.source in had else needs)
    return found
