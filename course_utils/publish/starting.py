"""Find the folder that a learner works in, and open JupyterLab there."""

import sys
from pathlib import Path

from course_utils import paths

FOLDERS = {"learner": "my-course", "worked": "my-course-worked", "homework": "my-course-homework"}


def usual_folder(edition: str) -> Path:
    """Return the folder to use when none is named."""
    return Path(FOLDERS[edition])


def start(folder: Path, edition: str, jupyter_options: list[str]) -> None:
    """Run JupyterLab until it is shut down."""
    from jupyterlab.labapp import LabApp

    first = f"/lab/tree/{paths.chapters()[0].name}"
    sys.stdout.flush()
    LabApp.launch_instance(
        [f"--ServerApp.root_dir={folder}", f"--LabApp.default_url={first}", *jupyter_options]
    )
