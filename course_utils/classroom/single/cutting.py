"""Cut chapters down to some of their exercises, and the cells that those need.

The cells come from a chapter as it is set for marks, so none that states an answer is among them.
"""

import ast
import json
from collections.abc import Collection, Iterator, Mapping, Sequence

from nbformat import NotebookNode, v4

from course_utils.classroom.single.choosing import Selection
from course_utils.exercises import Choice, Matching
from course_utils.exercises.catalogue import catalogue
from course_utils.exercises.dependencies import Cell, parts_needed
from course_utils.exercises.numbering import label
from course_utils.exercises.parsing import parsed
from course_utils.exercises.record import Exercise
from course_utils.notebook.cells import Place, exercise_cells
from course_utils.notebook.editions import chapter_number, edition_of, title
from course_utils.notebook.files import tagged
from course_utils.notebook.sheets import plain_markdown

FIRST_CELL = """\
# Run this cell first.
from course_utils import check, use_labels

use_labels({labels})"""


def _as_solved(cell: NotebookNode) -> Cell:
    """Return a cell's code under the cell's id, with the solution if it is an answer's."""
    if cell.cell_type != "code":
        return Cell("", cell.id)
    if tagged(cell, "answer"):
        solution = catalogue()[cell.metadata.exercise].worked_code
        return Cell(f"{solution}\n{cell.source.splitlines()[-1]}", cell.id)
    return Cell(cell.source, cell.id)


def _cells_needed(exercise: Exercise, cells: Sequence[NotebookNode]) -> list[NotebookNode]:
    """Return the cells that an exercise's starter, solution or background needs, imports apart."""
    code = [_as_solved(cell) for cell in cells]
    ids = [cell.id for cell in cells]
    end = ids.index(f"{exercise.name}-answer")
    needed = set(exercise.background_cells)
    if lost := sorted(needed.difference(ids[:end])):
        raise ValueError(
            f"{exercise.name!r} has {lost[0]!r} among its background_cells, but as homework its "
            "chapter has no cell with that id above it. Correct the exercise's record."
        )
    uses = [(cells[end].source, end), (code[end].source, end)]
    uses += [(code[at].source, at) for at in map(ids.index, exercise.background_cells)]
    for source, at in uses:
        for part in parts_needed(source, code[:at]):
            if not isinstance(part.statements[0], ast.Import | ast.ImportFrom):
                needed.add(part.cell.name)
    return [cell for cell in cells if cell.id in needed]


def _ids_to_keep(cells: Sequence[NotebookNode], names: Collection[str]) -> set[str]:
    """Return the ids of the cells that the exercises in `names` need. Refuse another's answer."""
    kept: set[str] = set()
    for cell in cells:
        if tagged(cell, "answer") and cell.metadata.exercise in names:
            exercise = catalogue()[cell.metadata.exercise]
            needed = _cells_needed(exercise, cells)
            answers = [each.metadata.exercise for each in needed if tagged(each, "answer")]
            earlier = dict.fromkeys([*exercise.builds_on, *answers])
            if missing := [name for name in earlier if name not in names]:
                raise ValueError(
                    f"{exercise.name!r} uses a student's earlier work, so it cannot be set alone. "
                    f"Add to --exercises: {' '.join(missing)}"
                )
            kept.update(each.id for each in needed)
    return kept


def _imports(cell: NotebookNode) -> list[str]:
    """Return the import statements in one of a chapter's own cells, as they are written."""
    statements = parsed(cell.source) if cell.cell_type == "code" else []
    lines = cell.source.splitlines()
    return [
        "\n".join(lines[each.lineno - 1 : each.end_lineno])
        for each in statements or []
        if isinstance(each, ast.Import | ast.ImportFrom)
    ]


def _section(
    worked: NotebookNode, place: Place, numbers: Mapping[str, int]
) -> Iterator[NotebookNode]:
    """Yield a chapter's part of the handout. `numbers` has each chosen exercise's number there.

    Every import above a question is kept, since an answer may use others than the solution does.
    """
    chapter = f"chapter-{chapter_number(worked)}"
    yield v4.new_markdown_cell(f"## From chapter {plain_markdown(title(worked))}", id=chapter)
    cells = edition_of(worked, "assigned").cells
    kept = _ids_to_keep(cells, numbers)
    imports: list[str] = []  # Those of the cells that were left out, until some code follows.
    for at, cell in enumerate(cells):
        name = cell.metadata.get("exercise")
        if name in numbers and tagged(cell, "answer"):
            exercise = catalogue()[name]
            taken = exercise_cells(exercise, place, numbers[name])
            has_code = not isinstance(exercise, Choice | Matching)
        elif name is None and cell.id in kept:
            cell.id = f"{chapter}-cell-{at}"  # Two chapters may use the same id.
            taken, has_code = [cell], True
        else:
            imports += [] if name else _imports(cell)
            continue
        if imports and has_code:
            yield v4.new_code_cell("\n".join(dict.fromkeys(imports)), id=f"{chapter}-imports-{at}")
            imports = []
        yield from taken


def question_cells(selection: Selection) -> list[NotebookNode]:
    """Return the cells that ask a selection's exercises, as questions 1, 2, 3 and so on."""
    numbers = {name: number for number, name in enumerate(selection.exercises, start=1)}
    labels = {name: label(catalogue()[name], None, number) for name, number in numbers.items()}
    place = Place("assigned", labels=labels, is_selection=True)
    cells = [v4.new_code_cell(FIRST_CELL.format(labels=json.dumps(labels)), id="import")]
    for worked in selection.chapters:
        cells += _section(worked, place, numbers)
    return cells
