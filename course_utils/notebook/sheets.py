"""Make a notebook that is no chapter, but a list of questions: a test, homework or practice."""

import re

from nbformat import NotebookNode, v4

from course_utils.notebook.cells import Edition, markdown
from course_utils.notebook.colab import with_set_up
from course_utils.notebook.editions import kernel_metadata, prepare_for_first_run
from course_utils.notebook.stamps import stamped

MARKUP = re.compile(r"[\\`*_~\[\]<>&#]")


def plain_markdown(text: str) -> str:
    """Return Markdown that shows some text as it is, on one line."""
    return markdown(MARKUP.sub(lambda found: f"&#{ord(found[0])};", " ".join(text.split())))


def title_cell(title: str, text: str) -> NotebookNode:
    """Return a notebook's first cell. The `title` stays text, and `text` is Markdown."""
    return v4.new_markdown_cell(f"# {plain_markdown(title)}\n\n{text}", id="title")


def import_cell() -> NotebookNode:
    """Return the cell that every check needs."""
    return v4.new_code_cell("from course_utils import check  # Run this cell first.", id="import")


def sheet(cells: list[NotebookNode], edition: Edition) -> NotebookNode:
    """Return a notebook of these cells, ready to be handed out."""
    prepare_for_first_run(cells)
    metadata = kernel_metadata()
    return stamped(with_set_up(v4.new_notebook(cells=cells, metadata=metadata)), edition)
