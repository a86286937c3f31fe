"""See that the names in a learner's cell still mean what they did, once it is in a new edition."""

import ast
from collections.abc import Iterable
from contextlib import suppress

from nbformat import NotebookNode, v4

from course_utils.publish.cells import MAGIC

NEEDED = "# From the earlier edition, because your next cell uses it."
DIFFERS = (
    "*Check your next cell. It uses {}, which this chapter now sets in another way. "
    "The earlier edition had:*\n\n```python\n{}\n```"
)
CLASHES = (
    "*Check your next cell. It sets {}, which this chapter now uses further down. "
    "Give yours another name, or the chapter's cells may go wrong.*"
)


def _statements(*cells: NotebookNode) -> list[ast.stmt]:
    found = []
    for cell in (cell for cell in cells if cell.cell_type == "code"):
        with suppress(SyntaxError, ValueError):
            found += ast.parse(MAGIC.sub("", cell.source)).body
    return found


def _names(node: ast.AST, context: type) -> set[str]:
    return {n.id for n in ast.walk(node) if isinstance(n, ast.Name) and isinstance(n.ctx, context)}


def _defines(statement: ast.stmt) -> set[str]:
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return {statement.name}
    if isinstance(statement, ast.Import | ast.ImportFrom):
        return {(each.asname or each.name).partition(".")[0] for each in statement.names}
    return _names(statement, ast.Store)


def _reads(statement: ast.stmt) -> set[str]:
    names = _names(statement, ast.Load)
    if isinstance(statement, ast.Assign | ast.AugAssign):
        return names
    arguments = {each.arg for each in ast.walk(statement) if isinstance(each, ast.arg)}
    return names - arguments - _names(statement, ast.Store)


def defined_by(*cells: NotebookNode) -> set[str]:
    """Return the names that some cells set."""
    return set().union(*map(_defines, _statements(*cells)))


def _needed_by(*cells: NotebookNode) -> set[str]:
    """Return the names that some cells use before they set them."""
    wanted: set[str] = set()
    for statement in reversed(_statements(*cells)):
        wanted = wanted - _defines(statement) | _reads(statement)
    return wanted


def _lost(wanted: set[str], known: set[str], earlier: list[NotebookNode]) -> list[str]:
    """Return the earlier edition's lines that define what is wanted and not known."""
    wanted = wanted - known
    lines: list[str] = []
    for statement in reversed(_statements(*earlier)):
        if wanted & _defines(statement):
            lines.insert(0, ast.unparse(statement))
            wanted = (wanted - _defines(statement) | _reads(statement)) - known
    return lines


def _meanings(cells: list[NotebookNode]) -> dict[str, str]:
    """Return the code that last gave each name its value, in order, apart from imports."""
    meanings: dict[str, str] = {}
    for statement in _statements(*cells):
        parts = [statement]
        match statement:
            case ast.Import() | ast.ImportFrom():
                continue
            case ast.Assign([ast.Tuple(names)], ast.Tuple(values)):  # x, y = 1, 2 is two of them.
                pairs = zip(names, values, strict=False)
                parts = [ast.Assign([name], value, lineno=1) for name, value in pairs]
        latest = {name: ast.unparse(part) for part in parts for name in _defines(part)}
        meanings = {name: code for name, code in meanings.items() if name not in latest} | latest
    return meanings


def _read_afresh(names: set[str], later: list[NotebookNode], old: list[NotebookNode]) -> set[str]:
    """Return the names that reach a later cell which the earlier edition did not have."""
    had, read = {cell.source for cell in old}, set()
    for cell in later:
        read |= names & _needed_by(cell) if cell.source not in had else set()
        names = names - defined_by(cell)
    return read


def _listed(names: Iterable[str]) -> str:
    return " and ".join(f"`{name}`" for name in sorted(names))


def cautions(new: list[NotebookNode], at: int, old: list[NotebookNode], was: int) -> list[str]:
    """Say where the cell at `at` and its new chapter mean different things by one name."""
    then, now = _meanings(old[:was]), _meanings(new[:at])
    differ = {name for name in _needed_by(new[at]) & {*then} & {*now} if then[name] != now[name]}
    clash = _read_afresh(defined_by(new[at]) & defined_by(*new[:at]), new[at + 1 :], old)
    earlier = "\n".join(dict.fromkeys(code for name, code in then.items() if name in differ))
    notes = {
        DIFFERS.format(_listed(differ), earlier): differ,
        CLASHES.format(_listed(clash)): clash,
    }
    return [note for note, names in notes.items() if names]


def with_lost_names(
    cells: list[NotebookNode], places: dict[int, int], old: list[NotebookNode]
) -> list[NotebookNode]:
    """Put what a carried cell needs above it. `places` says where each one stood in `old`."""
    complete: list[NotebookNode] = []
    known: set[str] = set()
    for cell in cells:
        lines = (
            _lost(_needed_by(cell), known, old[: places[id(cell)]]) if id(cell) in places else []
        )
        for each in [v4.new_code_cell("\n".join([NEEDED, *lines]))] * bool(lines) + [cell]:
            complete.append(each)
            known.update(*(_defines(s) for s in _statements(each) if not isinstance(s, ast.If)))
    return complete
