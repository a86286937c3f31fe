"""Make a whole analysis of the five settings that chapter 11 had in notebook formats 1 and 2."""

from copy import copy

from nbformat import NotebookNode

from course_utils.notebook.names import defined_by
from course_utils.workspace.answers import exercise_of

SETTINGS = {"FILE", "X_COLUMNS", "Y_COLUMN", "NEW", "OPTIONS"}
IMPORT = "from course_utils import analyse, data_file"
CALL = "my_fit = analyse(file=FILE, x=X_COLUMNS, y=Y_COLUMN, new=NEW, **OPTIONS)"


def with_analysis(cell: NotebookNode) -> NotebookNode:
    """Return a cell of those settings with the lines that analyse its table. Its text is kept."""
    names = defined_by(cell)
    if not names >= SETTINGS or "analyse" in names or exercise_of(cell):
        return cell
    whole = copy(cell)
    whole.source = f"{IMPORT}\n\n{cell.source.rstrip()}\n\n{CALL}"
    whole.outputs, whole.execution_count = [], None
    return whole
