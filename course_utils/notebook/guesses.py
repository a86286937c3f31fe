"""Keep answers off the learner's screen until they look for them, and out of homework."""

import ast
import re
from itertools import zip_longest

from nbformat import NotebookNode, v4

from course_utils.exercises.parsing import parsed
from course_utils.notebook.cells import fold, markdown
from course_utils.notebook.files import tagged

SUMMARY = "Compare with your guess"
GUESS_FIRST = "# Make your guess, then run this cell."
LINK = re.compile(r"\[([^\]]*)\]\([^)]*\.(?:ipynb|md)[^)]*\)")


def _calls(source: str) -> list[ast.Call]:
    nodes = [node for statement in parsed(source) or [] for node in ast.walk(statement)]
    return [node for node in nodes if isinstance(node, ast.Call)]


def _title_argument(source: str) -> ast.expr | ast.keyword | None:
    """Find a figure's title: the second argument of `panels`, or else the first `title=`."""
    calls = _calls(source)
    panels = [call for call in calls if ast.unparse(call.func) == "plots.panels"]
    for call in panels:
        if len(call.args) > 1:
            return call.args[1]
    for call in panels or calls:  # In a figure with panels, any other title is a panel's own.
        for keyword in call.keywords:
            if keyword.arg == "title":
                return keyword
    return None


def _without_title(source: str) -> tuple[str, str]:
    """Return some code without its figure's title, and the title."""
    node = _title_argument(source)
    text = node.value if isinstance(node, ast.keyword) else node
    if node is None or not isinstance(text, ast.Constant):
        return source, ""
    before, _, after = source.partition(ast.get_source_segment(source, node) or "")
    if before.rstrip().endswith(","):
        before = before.rstrip().removesuffix(",")
    else:
        after = after.lstrip().removeprefix(",").lstrip()
    return before + after, f"**{markdown(str(text.value))}.**"


def _is_revealing_prose(cell: NotebookNode | None) -> bool:
    return cell is not None and cell.cell_type == "markdown" and tagged(cell, "reveal")


def hide_answers(cells: list[NotebookNode]) -> list[NotebookNode]:
    """Fold up the prose that is tagged "reveal", with the title of the figure that is too."""
    hidden = []
    title = ""  # Taken from a figure, and waiting for the fold below it.
    for cell, following in zip_longest(cells, cells[1:]):
        hidden.append(cell)
        if _is_revealing_prose(cell):
            cell.source = fold(SUMMARY, f"{title}\n\n{cell.source}".strip())
            title = ""
        elif tagged(cell, "reveal"):
            code, title = _without_title(cell.source)
            cell.source = f"{GUESS_FIRST}\n{code}"
            if title and not _is_revealing_prose(following):
                hidden.append(v4.new_markdown_cell(fold(SUMMARY, title), id=f"{cell.id}-title"))
                title = ""
    return hidden


def remove_answers(cells: list[NotebookNode]) -> list[NotebookNode]:
    """Drop what is tagged "not-homework", all that would be folded, and each link to a file."""
    kept = []
    for cell in cells:
        if cell.cell_type == "markdown":
            if tagged(cell, "reveal") or re.fullmatch(f"Next: {LINK.pattern}", cell.source):
                continue
            cell.source = LINK.sub(r"\1", cell.source)
        elif tagged(cell, "reveal"):
            cell.source, _ = _without_title(cell.source)
        if not tagged(cell, "not-homework"):
            kept.append(cell)
    return kept
