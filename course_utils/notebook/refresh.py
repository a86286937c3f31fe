"""Run a chapter and save its outputs, so that running it again changes no byte."""

import tempfile
from pathlib import Path

from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode

from course_utils import paths
from course_utils.exercises.catalogue import catalogue
from course_utils.exercises.feedback import FOR_MARKING, RESULT
from course_utils.exercises.pictures import Plot
from course_utils.notebook.editions import edition_of
from course_utils.notebook.files import notebook_bytes, read_notebook, write_whole
from course_utils.notebook.kernel import OwnKernel
from course_utils.notebook.stamps import fingerprint

REFRESHED = "refreshed_with"  # The key, in a notebook's metadata, of the tables that it ran on.


def execute(notebook: NotebookNode, folder: Path | None = None) -> None:
    """Run every cell in this Python, and keep only the outputs that the next run repeats.

    With no folder to run in, it gets an empty one.
    """
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as empty:
        client = NotebookClient(
            notebook,
            timeout=120,
            kernel_name="python3",
            extra_arguments=["--IPKernelApp.log_level=ERROR"],
            record_timing=False,
            coalesce_streams=True,
            resources={"metadata": {"path": str(folder or empty)}},
        )
        client.create_kernel_manager().kernel_spec_manager = OwnKernel()
        try:
            client.execute()
        except DeadKernelError:
            raise ValueError("Python died while running it, perhaps for lack of memory.") from None
        except (CellExecutionError, CellTimeoutError) as error:
            raise ValueError(str(error)) from None
    notebook.metadata.language_info = {"name": "python"}


def _describe_solutions(notebook: NotebookNode) -> None:
    """Give the figure of a plot exercise's solution the record's praise, if it has no alt text."""
    for cell in notebook.cells:
        exercise = catalogue().get(cell.metadata.get("exercise"))
        if isinstance(exercise, Plot) and exercise.worked_code in cell.source:
            for output in cell.get("outputs", []):
                if "image/png" in output.get("data", {}):  # nbval compares data, but not metadata.
                    output.metadata.setdefault("image/png", {}).setdefault("alt", exercise.praise)


def _drop_evidence(notebook: NotebookNode) -> None:
    """Leave out of each result what only a marker needs. It is bulky, and varies by machine."""
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            result = output.get("data", {}).get(RESULT, {})
            for key in FOR_MARKING:
                result.pop(key, None)


def _level_execution_counts(notebook: NotebookNode) -> None:
    """Give every cell the same count, so that a new cell changes no line of the cells below it.

    With no count at all, nbval would refuse the cell's outputs.
    """
    for cell in notebook.cells:
        for each in [cell, *cell.get("outputs", [])]:
            if "execution_count" in each:
                each.execution_count = 1


def _table_fingerprints() -> dict[str, str]:
    return {
        table.name: fingerprint(table.read_text("utf-8", errors="replace"))
        for table in sorted(paths.DATA.glob("*.csv"))
    }


def _record_tables(notebook: NotebookNode) -> None:
    notebook.metadata[REFRESHED] = {"format": 1, "tables": _table_fingerprints()}


def tables_changed_since_refresh(notebook: NotebookNode) -> list[str]:
    """Return the tables in data/ that are not as they were when a notebook's outputs were saved."""
    recorded = notebook.metadata.get(REFRESHED, {}).get("tables", {})
    present = _table_fingerprints()
    return [name for name in recorded if present.get(name) != recorded[name]]


def refresh(path: Path) -> bool:
    """Save a chapter with fresh outputs, and say whether it changed. An error leaves it alone."""
    notebook = read_notebook(path)
    if path.resolve().parent == paths.NOTEBOOKS:
        notebook = edition_of(notebook, "worked")
        # A teacher's own notebook may read the files beside it. A chapter must need none.
        execute(notebook, paths.NOTEBOOKS if path.resolve() in paths.own_notebooks() else None)
        _drop_evidence(notebook)
        _level_execution_counts(notebook)
        _record_tables(notebook)
    else:  # Its answers are a learner's own, and it may read the files beside it.
        execute(notebook, path.absolute().parent)
    _describe_solutions(notebook)
    content = notebook_bytes(notebook)
    if content == path.read_bytes():
        return False
    write_whole(path, content)
    return True
