"""Find the answers in a learner's notebook whose exercises another notebook now asks."""

from collections import defaultdict
from collections.abc import Collection, Mapping

from nbformat import NotebookNode

from course_utils import paths
from course_utils.notebook.files import read_notebook, tagged
from course_utils.notebook.stamps import fingerprint
from course_utils.workspace.answers import with_whole_answers


def files_by_exercise() -> dict[str, str]:
    """Return the name of the notebook that asks each exercise today."""
    return {
        cell.metadata.exercise: path.name
        for path in paths.notebooks()
        for cell in read_notebook(path).cells
        if "exercise" in cell.metadata
    }


def take_moved_answers(
    file: str, old: NotebookNode, handed_out: Collection[str], asked_by: Mapping[str, str]
) -> dict[str, list[NotebookNode]]:
    """Remove such answers from `old`, and return them under the name of their new notebook.

    Only a cell that was handed out for an answer moves. One that the learner added, perhaps to try
    another chapter's exercise again, stays where they put it.
    """
    moved: dict[str, list[NotebookNode]] = defaultdict(list)
    staying = []
    for cell in with_whole_answers(old.cells, handed_out):
        is_answered = tagged(cell, "answer") and fingerprint(cell.source) not in handed_out
        destination = asked_by.get(cell.metadata.get("exercise"), file)
        if is_answered and destination != file:
            moved[destination].append(cell)
        else:
            staying.append(cell)
    if moved:
        old.cells = staying
    return moved
