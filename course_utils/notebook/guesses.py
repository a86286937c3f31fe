"""Keep answers off the learner's screen until they look for them, and out of homework."""

import ast
import re

from nbformat import NotebookNode, v4

from course_utils.notebook.cells import fold, markdown
from course_utils.notebook.files import tagged
from course_utils.notebook.parsing import parsed

SUMMARY = "Compare with your guess"
LINK = re.compile(r"\[([^\]]*)\]\([^)]*\.ipynb[^)]*\)")


def _headline(source: str) -> ast.expr | ast.keyword | None:
    """Find a figure's title: the second argument of `panels`, or else the first `title=`."""
    nodes = (node for statement in parsed(source) or [] for node in ast.walk(statement))
    calls = [node for node in nodes if isinstance(node, ast.Call)]
    panels = [call for call in calls if ast.unparse(call.func) == "plots.panels"]
    titles: list[ast.expr | ast.keyword] = [title for call in panels for title in call.args[1:]]
    titles += [each for call in panels or calls for each in call.keywords if each.arg == "title"]
    return next(iter(titles), None)


def _without_title(source: str) -> tuple[str, str]:
    """Return some code without its figure's title, and the title."""
    node = _headline(source)
    text = node.value if isinstance(node, ast.keyword) else node
    if not (node and isinstance(text, ast.Constant)):
        return source, ""
    before, _, after = source.partition(ast.get_source_segment(source, node) or "")
    if before.rstrip().endswith(","):
        before = before.rstrip().removesuffix(",")
    else:
        after = after.lstrip().removeprefix(",").lstrip()
    return before + after, f"**{markdown(str(text.value))}.**"


def hide_answers(cells: list[NotebookNode]) -> list[NotebookNode]:
    """Fold up the prose that is tagged "reveal", with the title of the figure that is too."""
    hidden, title = [], ""
    for cell, following in zip(cells, [*cells[1:], None], strict=True):
        hidden.append(cell)
        if tagged(cell, "reveal") and cell.cell_type == "markdown":
            cell.source, title = fold(SUMMARY, f"{title}\n\n{cell.source}".strip()), ""
        elif tagged(cell, "reveal"):
            code, title = _without_title(cell.source)
            cell.source = f"# Make your guess, then run this cell.\n{code}"
            read_next = following and following.cell_type == "markdown"
            if title and not (following and read_next and tagged(following, "reveal")):
                hidden.append(v4.new_markdown_cell(fold(SUMMARY, title), id=f"{cell.id}-title"))
                title = ""
    return hidden


def remove_answers(cells: list[NotebookNode]) -> list[NotebookNode]:
    """Drop what is tagged "not-homework", all that would be folded, and each link to a notebook."""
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
