"""Find the answers in a learner's notebook whose exercises another notebook now asks."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from nbformat import NotebookNode, v4

from course_utils.notebook.contents import Contents
from course_utils.notebook.files import read_notebook, tagged
from course_utils.notebook.names import needed_by
from course_utils.notebook.stamps import fingerprint
from course_utils.workspace.answers import with_whole_answers
from course_utils.workspace.cautions import lines_that_set


@dataclass(frozen=True)
class MovedAnswer:
    """An answer's cell, and a cell of the lines in its old notebook that set the names it uses."""

    cell: NotebookNode
    definitions: NotebookNode


def files_by_exercise(contents: Contents) -> dict[str, str]:
    """Return the name of the notebook that asks each exercise today."""
    return {
        cell.metadata.exercise: path.name
        for path in contents.chapters + contents.projects
        for cell in read_notebook(path, outputs=False).cells
        if "exercise" in cell.metadata
    }


def moved_answers(
    file: str, old: NotebookNode, handed_out: Collection[str], asked_by: Mapping[str, str]
) -> dict[str, list[MovedAnswer]]:
    """Return such answers in `old`, under the name of their new notebook.

    Only a cell that was handed out for an answer moves. One that the learner added, perhaps to try
    another chapter's exercise again, stays where they put it.
    """
    moved: dict[str, list[MovedAnswer]] = defaultdict(list)
    cells = with_whole_answers(old.cells, handed_out)
    for position, cell in enumerate(cells):
        is_answered = tagged(cell, "answer") and fingerprint(cell.source) not in handed_out
        destination = asked_by.get(cell.metadata.get("exercise"), file)
        if is_answered and destination != file:
            lines = lines_that_set(needed_by(cell), set(), cells[:position])
            # The comment keeps this cell from being taken for one that the learner wrote.
            definitions = v4.new_code_cell("\n".join([f"# From {file}", *lines]))
            moved[destination].append(MovedAnswer(cell, definitions))
    return moved
