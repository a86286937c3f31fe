"""Recognise the answers in a learner's old notebook, and the questions that they belong to."""

import ast
import re
from collections import defaultdict
from collections.abc import Collection
from copy import copy

from nbformat import NotebookNode, v4

from course_utils.exercises import Feedback, Text, judged
from course_utils.exercises.catalogue import catalogue
from course_utils.notebook.cells import CHECK
from course_utils.notebook.files import tagged
from course_utils.notebook.names import statements_of
from course_utils.notebook.rejoining import rejoined
from course_utils.notebook.stamps import fingerprint, released_answer, released_exercises
from course_utils.notebook.writing import prose_in, prose_in_code, writing_source, written_for

# Some editors drop every tag, so a question and a fold are known by how their Markdown begins.
QUESTION = re.compile(r"### Exercise|## Quiz|\*\*Question")
FOLD = "<details>"


def exercise_of(cell: NotebookNode) -> str | None:
    """Return the exercise that a cell checks, or else the one that it was handed out for."""
    if cell.cell_type != "code":
        return written_for(cell.source, cell.metadata) or None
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


def _only_holds_text(statement: ast.stmt) -> bool:
    """Say whether a statement only writes down a constant, or checks one by its name."""
    match statement:
        case ast.Assign(value=ast.Constant()) | ast.Expr(value=ast.Constant()):
            return True
        case ast.Expr(value=ast.Call(func=ast.Name(id="check"), args=[_, ast.Name(), *_])):
            return True
    return False


def _name_and_prose(cell: NotebookNode) -> tuple[str | None, str]:
    """Return the exercise that a cell of any format and type answers, and its text as prose."""
    is_code = cell.cell_type == "code"
    name = written_for(cell.source, cell.metadata)
    if not name and not is_code:
        name = released_answer(cell.get("id", ""), "writing") or ""
    if name and not (is_code and CHECK.search(cell.source)):
        return name, prose_in(cell.source)
    if not all(map(_only_holds_text, statements_of(cell))):
        return None, ""  # Code that computes its text, such as an f-string, must stay code.
    handed_out_for = cell.metadata.get("exercise") if tagged(cell, "answer") else None
    return exercise_of(cell) or handed_out_for, prose_in_code(prose_in(cell.source))


def as_writing(cell: NotebookNode, unanswered: Collection[str | None]) -> NotebookNode:
    """Return the Markdown cell for an answer to a `Text` that is `unanswered`, or else the cell."""
    if cell.cell_type == "markdown" and exercise_of(cell):
        return cell
    name, prose = _name_and_prose(cell)
    exercise = catalogue().get(name or "")
    if name not in unanswered or not isinstance(exercise, Text):
        return cell
    writing = v4.new_markdown_cell(writing_source(exercise, prose))
    if "attachments" in cell:
        writing.attachments = cell.attachments
    return writing


def writing_verdicts(cells: list[NotebookNode]) -> list[Feedback]:
    """Judge each writing cell that has prose. One that the learner has split counts as one."""
    parts = defaultdict(list)
    for cell in cells:
        name = written_for(cell.source, cell.metadata)
        if name in catalogue() and (prose := prose_in(cell.source)):
            parts[name].append(prose)
    return [judged(name, "\n\n".join(texts)) for name, texts in parts.items()]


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
