"""Find the folder that a learner works in, and open JupyterLab there."""

import json
import os
from pathlib import Path

from course_utils import paths
from course_utils.notebook.files import write_whole
from course_utils.notebook.stamps import folder_edition

FOLDERS = {"learner": "my-course", "worked": "my-course-worked", "homework": "my-course-homework"}
FLAGS = {"worked": " --worked", "homework": " --no-solutions"}
FORMAT = 1  # Of the file that remembers the folders.


def _memory_file() -> Path:
    config = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
    return config / "where-to-open-next" / "folders.json"


def _remembered() -> dict[str, Path]:
    """Return the folder last opened for each edition. A damaged file remembers nothing."""
    try:
        saved = json.loads(_memory_file().read_bytes())
        if saved["format"] <= FORMAT:
            return {edition: Path(folder) for edition, folder in saved["folders"].items()}
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return {}
    raise ValueError(f"{_memory_file()} is from a later release of the course. Delete it to go on.")


def _remember(folder: Path, edition: str) -> None:
    try:
        folders = {name: str(path) for name, path in _remembered().items()}
        folders[edition] = str(folder)
        write_whole(_memory_file(), json.dumps({"format": FORMAT, "folders": folders}).encode())
    except (OSError, ValueError) as error:
        print(f"This folder could not be remembered, so name it next time. {error}")


def _is_course_folder(folder: Path, edition: str | None) -> bool:
    """Say whether a folder is a copy of the course: in this edition, if one is given."""
    if not (folder / "data" / "franchise.csv").is_file():
        return False
    found = folder_edition(folder)
    return found is not None and edition in (found, None)


def _gone_message(last: Path, default: Path, edition: str) -> str:
    flag = FLAGS.get(edition, "")
    action = "open this one" if default.is_dir() else "begin again"
    return (
        f"The folder that you last worked in has gone: {last}\n"
        f"If you moved it, say where it is now: course start FOLDER{flag}\n"
        f'Or {action}: course start "{default}"{flag}'
    )


def usual_folder(edition: str | None) -> Path:
    """Return the folder to use when none is named: a new one only if the learner has none."""
    here = Path.cwd()
    if _is_course_folder(here, edition):
        return here
    edition = edition or "learner"
    inside_here, inside_clone = here / FOLDERS[edition], paths.ROOT / FOLDERS[edition]
    if inside_here.is_dir():
        return inside_here
    default = inside_clone if inside_clone.is_dir() else inside_here
    last = _remembered().get(edition)
    if last and not last.is_dir():
        raise ValueError(_gone_message(last, default, edition))
    return last or default


def start(folder: Path, edition: str, jupyter_options: list[str]) -> None:
    """Open a folder where the learner left off, and remember it for next time."""
    from course_utils.workspace.lab import launch, left_off

    _remember(folder, edition)
    notebook = left_off(folder)
    print(f"Opening {notebook} in {folder}")
    launch(folder, notebook, jupyter_options)
