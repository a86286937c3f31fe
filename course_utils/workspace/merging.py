"""Carry a learner's answers and own cells from their notebook into its newer edition."""

import re
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from uuid import uuid4

from nbformat import NotebookNode, v4

from course_utils.notebook.cells import CHECK
from course_utils.notebook.files import tagged
from course_utils.notebook.names import cautions, checks_above, defined_by, with_lost_names
from course_utils.notebook.stamps import fingerprint, released_answer

CHANGED = "*The course's cell has changed. Here is your own version of the earlier one.*"
SET_ASIDE = f"{CHANGED} *It is plain text, so that it does not undo the new one.*"
RETIRED = "*This chapter no longer asks the next question. Here it is, with your answer.*"


@dataclass
class Carried:
    """How many of the learner's cells went into the new notebook, and what became of some."""

    answers: int = 0
    others: int = 0
    doubtful: int = 0
    set_aside: int = 0


def _exercise(cell: NotebookNode) -> str | None:
    """Return the exercise that a cell checks, or else the one that it was handed out for."""
    if cell.cell_type != "code":
        return None
    began_as = cell.metadata.get("exercise") if tagged(cell, "answer") else None
    return next(iter(CHECK.findall(cell.source)), began_as or released_answer(cell.get("id", "")))


def _as_code(cell: NotebookNode) -> NotebookNode:
    """Turn writing that was done in a Markdown cell into the answer that its exercise now takes."""
    name = released_answer(cell.get("id", ""), "writing")
    if not name or cell.cell_type != "markdown" or '"""' in cell.source or "attachments" in cell:
        return cell
    return v4.new_code_cell(f'answer = r"""\n{cell.source}\n"""\ncheck("{name}", answer)')


def _rejoined(cells: list[NotebookNode], handed_out: Collection[str]) -> list[NotebookNode]:
    """Make one cell of an answer and its check, where the learner has split them."""
    joined: list[NotebookNode] = []
    for cell in cells:
        above = joined[-1].source if joined and joined[-1].cell_type == cell.cell_type else ""
        if checks_above(cell.source, above) and fingerprint(above) not in handed_out:
            cell.source = f"{joined.pop().source}\n{cell.source}"
        joined.append(cell)
    return joined


def _last_of_exercise(cells: list[NotebookNode], at: int) -> int:
    name = cells[at].metadata.get("exercise")
    return max(k for k, c in enumerate(cells) if c.metadata.get("exercise") == name) if name else at


def _retired(old: list[NotebookNode], new: Collection[str]) -> list[NotebookNode]:
    """Return the question that `old` ends with, and any code just above it that `new` lacks."""
    old = [cell for cell in old if not cell.source.startswith("<details>")]
    if not (old and re.match(r"### Exercise|## Quiz|\*\*Question", old[-1].source)):
        return []
    above = [cell.source for cell in old[-2:-1] if cell.cell_type == "code" and not _exercise(cell)]
    code = [v4.new_code_cell(source) for source in above if fingerprint(source) not in new]
    return [v4.new_markdown_cell(RETIRED), *code, v4.new_markdown_cell(old[-1].source)]


def _most_like(cell: NotebookNode, cells: list[NotebookNode]) -> int | None:
    """Find the cell that shares most of this one's words, in case an editor dropped the ids."""
    words = set(cell.source.split())
    shares = [len(words & (own := {*c.source.split()})) / len(words | own | {""}) for c in cells]
    return shares.index(max(shares)) if max(shares) > 0.5 else None


def _settings(cell: NotebookNode, cells: list[NotebookNode]) -> int | None:
    """Find the cell of settings that this one fills in, if it is one."""
    for at, other in enumerate(cells):
        if tagged(other, "parameters") and defined_by(cell) >= defined_by(other):
            return at
    return None


def merge(old: NotebookNode, new: NotebookNode, handed_out: Collection[str]) -> Carried:
    """Put into `new` every cell of `old` whose fingerprint is not among those `handed_out`."""
    old.cells = _rejoined(old.cells, handed_out)
    cells, carried = new.cells, Carried()
    by_id = {cell.id: at for at, cell in enumerate(cells)}
    by_source = {fingerprint(cell.source): at for at, cell in enumerate(cells)}
    blanks = {_exercise(cell): at for at, cell in enumerate(cells) if tagged(cell, "answer")}
    after: dict[int, list[NotebookNode]] = defaultdict(list)
    asked, places, at = set(blanks), {}, 0
    for number, cell in enumerate(old.cells):
        mark = fingerprint(cell.source)
        cell = cell if mark in handed_out else _as_code(cell)
        name = _exercise(cell)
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
                at = _last_of_exercise(cells, at)
                given = [c for c in old.cells[:number] if fingerprint(c.source) in handed_out]
                after[at] += _retired(given, by_source)
            elif twin is not None and not name:
                carried.set_aside += (runs := cell.cell_type == "code")
                after[at].append(v4.new_markdown_cell(SET_ASIDE if runs else CHANGED))
                cell = v4.new_raw_cell(cell.source) if runs else cell
            cell.id = uuid4().hex[:8]
            after[at].append(cell)
        places[id(cell)] = number
        carried.answers += bool(name)
        carried.others += not name
    merged = [each for at, cell in enumerate(cells) for each in [cell, *after[at]]]
    merged, new.cells = with_lost_names(merged, places, old.cells), []
    notes = cautions(merged, places, old.cells)
    for cell in merged:
        if notes.get(id(cell)) and not _exercise(cell):  # An answer has its check to vouch for it.
            new.cells += map(v4.new_markdown_cell, notes[id(cell)])
            carried.doubtful += 1
        new.cells.append(cell)
    return carried
