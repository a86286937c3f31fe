"""Recognise the answers in a learner's old notebook, and the questions that they belong to."""

import re
from collections.abc import Collection
from copy import copy

from nbformat import NotebookNode, v4

from course_utils.exercises.catalogue import catalogue
from course_utils.notebook.cells import CHECK
from course_utils.notebook.files import tagged
from course_utils.notebook.rejoining import rejoined
from course_utils.notebook.stamps import fingerprint, released_answer, released_exercises

# Some editors drop every tag, so a question and a fold are known by how their Markdown begins.
QUESTION = re.compile(r"### Exercise|## Quiz|\*\*Question")
FOLD = "<details>"


def exercise_of(cell: NotebookNode) -> str | None:
    """Return the exercise that a cell checks, or else the one that it was handed out for."""
    if cell.cell_type != "code":
        return None
    if check := CHECK.search(cell.source):
        return check[1]
    if tagged(cell, "answer") and cell.metadata.get("exercise"):
        return cell.metadata.exercise
    return released_answer(cell.get("id", ""))


def is_withdrawn(name: str, old: list[NotebookNode]) -> bool:
    """Say whether the course once asked an exercise that `check` no longer knows.

    A name that the learner has mistyped was never asked, so it is not withdrawn.
    """
    once_asked = {cell.metadata.get("exercise") for cell in old}
    for _, names in released_exercises():
        once_asked.update(names)
    return name in once_asked and name not in catalogue()


def writing_as_code(cell: NotebookNode) -> NotebookNode:
    """Turn writing that format 1 took in a Markdown cell into the answer that is now asked for."""
    name = released_answer(cell.get("id", ""), "writing")
    if not name or cell.cell_type != "markdown":
        return cell
    if '"""' in cell.source or "attachments" in cell:  # A string could not hold all of it.
        return cell
    return v4.new_code_cell(f'answer = r"""\n{cell.source}\n"""\ncheck("{name}", answer)')


def with_whole_answers(
    cells: list[NotebookNode], handed_out: Collection[str]
) -> list[NotebookNode]:
    """Join each answer that the learner wrote to its check, if that is alone in the next cell."""

    def may_join(answer: NotebookNode, check: NotebookNode) -> bool:
        return answer.cell_type == check.cell_type and fingerprint(answer.source) not in handed_out

    def join(answer: NotebookNode, check: NotebookNode) -> NotebookNode:
        whole = copy(check)
        whole.source = f"{answer.source}\n{check.source}"
        return whole

    return rejoined(cells, join, may_join)


def last_question(cells: list[NotebookNode], still_there: Collection[str]) -> list[NotebookNode]:
    """Copy the question that `cells` end with, if they end with one.

    Code just above it, such as a plot that it asks about, is copied too, unless its fingerprint is
    among those `still_there`.
    """
    cells = [cell for cell in cells if not cell.source.startswith(FOLD)]
    if not cells or not QUESTION.match(cells[-1].source):
        return []
    question = v4.new_markdown_cell(cells.pop().source)
    if not cells or cells[-1].cell_type != "code" or exercise_of(cells[-1]):
        return [question]
    if fingerprint(cells[-1].source) in still_there:
        return [question]
    return [v4.new_code_cell(cells[-1].source), question]
