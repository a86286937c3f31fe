"""Carry a learner's answers and own cells from their notebook into its newer edition."""

import ast
import re
from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from uuid import uuid4

from nbformat import NotebookNode, v4

from course_utils.publish.cells import CHECK, MAGIC
from course_utils.publish.files import tagged
from course_utils.publish.stamps import fingerprint, released_answer

CHANGED = "*The course's cell has changed. Here is your own version of the earlier one.*"
RETIRED = "*This chapter no longer asks the next question. Here it is, with your answer.*"
NEEDED = "# From the earlier edition, because your next cell uses it."


@dataclass
class Carried:
    """How many of the learner's cells went into the new notebook."""

    answers: int = 0
    others: int = 0


def _exercise(cell: NotebookNode) -> str | None:
    """Return the exercise that a cell checks, or else the one that it was handed out for."""
    if cell.cell_type != "code":
        return None
    began_as = cell.metadata.get("exercise") if tagged(cell, "answer") else None
    return next(iter(CHECK.findall(cell.source)), began_as or released_answer(cell.get("id", "")))


def _statements(cell: NotebookNode) -> list[ast.stmt]:
    with suppress(SyntaxError, ValueError):
        return ast.parse(MAGIC.sub("", cell.source)).body if cell.cell_type == "code" else []
    return []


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
    if isinstance(statement, ast.FunctionDef):
        arguments = {each.arg for each in ast.walk(statement) if isinstance(each, ast.arg)}
        return names - arguments - _names(statement, ast.Store)
    return names


def _lost(cell: NotebookNode, known: set[str], earlier: list[NotebookNode]) -> list[str]:
    """Return the earlier edition's lines that define what a cell uses and the new one lacks."""
    wanted: set[str] = set()
    for statement in reversed(_statements(cell)):
        wanted = (wanted - _defines(statement) | _reads(statement)) - known
    lines: list[str] = []
    for old in reversed(earlier):
        for statement in reversed(_statements(old)):
            if wanted & _defines(statement):
                lines.insert(0, ast.unparse(statement))
                wanted = (wanted - _defines(statement) | _reads(statement)) - known
    return lines


def _with_lost_names(
    cells: list[NotebookNode], places: dict[int, int], old: list[NotebookNode]
) -> list[NotebookNode]:
    """Put what a carried cell needs above it. `places` says where each one stood in `old`."""
    complete: list[NotebookNode] = []
    known: set[str] = set()
    for cell in cells:
        lines = _lost(cell, known, old[: places[id(cell)]]) if id(cell) in places else []
        for each in [v4.new_code_cell("\n".join([NEEDED, *lines]))] * bool(lines) + [cell]:
            complete.append(each)
            known.update(*(_defines(s) for s in _statements(each) if not isinstance(s, ast.If)))
    return complete


def _question_before(cells: list[NotebookNode]) -> list[NotebookNode]:
    last = [cell.source for cell in cells if not cell.source.startswith("<details>")][-1:]
    asked = [text for text in last if re.match(r"### Exercise|## Quiz|\*\*Question", text)]
    return [v4.new_markdown_cell(f"{RETIRED}\n\n{text}") for text in asked]


def _most_like(cell: NotebookNode, cells: list[NotebookNode]) -> int | None:
    """Find the cell that shares most of this one's words, in case an editor dropped the ids."""
    words = set(cell.source.split())
    shares = [len(words & (own := {*c.source.split()})) / len(words | own | {""}) for c in cells]
    return shares.index(max(shares)) if max(shares) > 0.5 else None


def _settings(cell: NotebookNode, cells: list[NotebookNode]) -> int | None:
    """Find the cell of settings that this one fills in, if it is one."""
    names = set().union(*map(_defines, _statements(cell)))
    for at, other in enumerate(cells):
        if tagged(other, "parameters") and names >= set().union(*map(_defines, _statements(other))):
            return at
    return None


def merge(old: NotebookNode, new: NotebookNode, handed_out: Collection[str]) -> Carried:
    """Put into `new` every cell of `old` whose fingerprint is not among those `handed_out`."""
    cells, carried = new.cells, Carried()
    by_id = {cell.id: at for at, cell in enumerate(cells)}
    by_source = {fingerprint(cell.source): at for at, cell in enumerate(cells)}
    blanks = {_exercise(cell): at for at, cell in enumerate(cells) if tagged(cell, "answer")}
    after: dict[int, list[NotebookNode]] = defaultdict(list)
    asked, places, at = set(blanks), {}, 0
    for number, cell in enumerate(old.cells):
        mark, name = fingerprint(cell.source), _exercise(cell)
        twin = blanks.get(name, by_id.get(cell.get("id"), by_source.get(mark)))
        settings = _settings(cell, cells)
        near = [settings, twin] if mark not in handed_out else [twin, _most_like(cell, cells)]
        at = next((each for each in near if each is not None), at)
        if mark in handed_out or mark in by_source or not cell.source.strip():
            continue
        kept = {key: cell[key] for key in cell if key not in ("id", "metadata")}
        if name in blanks and not CHECK.search(cell.source):
            kept["source"] += f"\n{cells[at].source.splitlines()[-1]}"
        unchanged = twin is not None and fingerprint(cells[twin].source) in handed_out
        fits = (unchanged or settings is not None) and id(cells[at]) not in places
        if name in blanks or (fits and not name and cell.cell_type == cells[at].cell_type):
            cells[at].update(kept)
            blanks.pop(name, None)
            cell = cells[at]
        else:
            if name and name not in asked:
                after[at] += _question_before(old.cells[:number])
            elif twin is not None and not name:
                after[at].append(v4.new_markdown_cell(CHANGED))
            cell.id = uuid4().hex[:8]
            after[at].append(cell)
        places[id(cell)] = number
        carried.answers += bool(name)
        carried.others += not name
    merged = [each for at, cell in enumerate(cells) for each in [cell, *after[at]]]
    new.cells = _with_lost_names(merged, places, old.cells)
    return carried
