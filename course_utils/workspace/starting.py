"""Find the folder that a learner works in, and open JupyterLab there."""

import json
import os
from pathlib import Path

from course_utils import paths
from course_utils.notebook.files import write_whole
from course_utils.notebook.stamps import folder_edition

FOLDERS = {"learner": "my-course", "worked": "my-course-worked", "homework": "my-course-homework"}
FORMAT = 1


def _memory() -> Path:
    config = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
    return config / "where-to-open-next" / "folders.json"


def _remembered() -> dict[str, Path]:
    """Return the folder last opened for each edition. A damaged file remembers nothing."""
    try:
        saved = json.loads(_memory().read_bytes())
        if saved["format"] <= FORMAT:
            return {edition: Path(folder) for edition, folder in saved["folders"].items()}
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return {}
    raise ValueError(f"{_memory()} is from a later release of the course. Delete it to go on.")


def _remember(folder: Path, edition: str) -> None:
    try:
        folders = {name: str(path) for name, path in (_remembered() | {edition: folder}).items()}
        write_whole(_memory(), json.dumps({"format": FORMAT, "folders": folders}).encode())
    except (OSError, ValueError) as error:
        print(f"This folder could not be remembered, so name it next time. {error}")


def usual_folder(edition: str | None) -> Path:
    """Return the folder to use when none is named: a new one only if the learner has none."""
    here = Path.cwd()
    found = (here / "data" / "franchise.csv").is_file() and folder_edition(here)
    if found and edition in (found, None):
        return here
    edition = edition or "learner"
    name = FOLDERS[edition]
    if (here / name).is_dir():
        return here / name
    otherwise = paths.ROOT / name if (paths.ROOT / name).is_dir() else here / name
    last = _remembered().get(edition)
    if last and not last.is_dir():
        flag = {"worked": " --worked", "homework": " --no-solutions"}.get(edition, "")
        raise ValueError(
            f"The folder that you last worked in has gone: {last}\n"
            f"If you moved it, say where it is now: course start FOLDER{flag}\n"
            f"Or {'open this one' if otherwise.is_dir() else 'begin again'}: "
            f'course start "{otherwise}"{flag}'
        )
    return last or otherwise


def start(folder: Path, edition: str, jupyter_options: list[str]) -> None:
    """Open a folder where the learner left off, and remember it for next time."""
    from course_utils.workspace.lab import launch, left_off

    _remember(folder, edition)
    notebook = left_off(folder)
    print(f"Opening {notebook} in {folder}")
    launch(folder, notebook, jupyter_options)
