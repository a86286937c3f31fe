"""Give a notebook that is handed out a cell that installs the course in Google Colab."""

import json
from importlib.metadata import distribution

from nbformat import NotebookNode, v4

from course_utils import paths
from course_utils.notebook.repository import public_address, repository

# The course is not on PyPI, where anyone could take its name, so it is installed only by address.
# --no-deps leaves Colab's own packages alone. Of those that a chapter needs, it lacks only one.
SET_UP = """\
# @title Set-up for Google Colab. Anywhere else, this cell does nothing.
import importlib.util
import subprocess
import sys

if "google.colab" in sys.modules and not importlib.util.find_spec("course_utils"):
    address = "{address}"
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "python-calamine"]
    if not address or subprocess.run([*pip, f"git+{{address}}"]).returncode:
        raise RuntimeError(
            f"The course could not be installed from the address {{address!r}}. Choose Show code, "
            'put the web address of its public repository in address = "...", and run this again.'
        )
    importlib.invalidate_caches()"""
NO_ADDRESS = (
    "In Colab, these notebooks will ask for the address of the course's repository, because this "
    "copy of the course has no public one. See docs/running-a-class.md."
)


def address() -> str:
    """Return the public address of the repository that this course came from, or else ""."""
    if not paths.INSTALLED:
        return repository() or ""
    source = json.loads(distribution("where-to-open-next").read_text("direct_url.json") or "{}")
    if "vcs_info" not in source:  # It was installed from a file or a folder.
        return ""
    return public_address(source["url"]) or ""


def with_set_up(notebook: NotebookNode) -> NotebookNode:
    """Put the set-up, folded away, above a notebook's first code."""
    # A website's page leaves out a "loader". The rest folds the cell in Colab and in JupyterLab.
    metadata = {"tags": ["loader"], "cellView": "form", "jupyter": {"source_hidden": True}}
    cell = v4.new_code_cell(SET_UP.format(address=address()), id="colab-set-up", metadata=metadata)
    for at, other in enumerate(notebook.cells):
        if other.cell_type == "code":
            notebook.cells.insert(at, cell)
            break
    return notebook
