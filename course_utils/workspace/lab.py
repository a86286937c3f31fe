"""Run JupyterLab on a learner's folder, whatever the user's own Jupyter is set to do."""

import json
import os
import sys
from collections.abc import Iterable
from copy import deepcopy
from pathlib import Path
from urllib.parse import quote

from jupyter_server.serverapp import ServerApp
from jupyterlab.labapp import LabApp
from traitlets.config import Config

from course_utils import paths
from course_utils.notebook.files import checkpoint_of
from course_utils.notebook.kernel import OwnKernel
from course_utils.workspace.choice import contents_of

# Saving every two seconds, not every two minutes, and one save at a time.
DEFAULTS = Path(__file__).with_name("jupyter")
TABS = ".jupyterlab-tabs"


class CourseServer(ServerApp):
    """Set aside the folders in the user's Jupyter config, under each name that they may have."""

    def update_config(self, config: Config) -> None:
        config = deepcopy(config)
        for section in config.values():
            if isinstance(section, Config):
                for name in ("preferred_dir", "root_dir", "notebook_dir"):
                    section.pop(name, None)
        config.merge(deepcopy(self.cli_config))
        super().update_config(config)


def _last_changed(files: Iterable[Path]) -> Path | None:
    return max(files, key=lambda path: path.stat().st_mtime, default=None)


def _last_in_view(folder: Path) -> str | None:
    """Return the notebook whose tab JupyterLab last showed, if it is still there."""
    tabs = _last_changed(folder.glob(f"{TABS}/*.jupyterlab-workspace"))
    if tabs is None:
        return None
    try:
        current = json.loads(tabs.read_bytes())["data"]["layout-restorer:data"]["main"]["current"]
    except (ValueError, KeyError, TypeError):
        return None
    name = str(current).removeprefix("notebook:")
    return name if (folder / name).is_file() else None


def _last_worked_in(folder: Path) -> str | None:
    """Return the last notebook to be changed, of those that have been opened."""
    # JupyterLab makes a checkpoint of each notebook that it opens, so a fresh copy has none.
    notebooks = [path for path in folder.glob("*.ipynb") if path.is_file()]
    last = _last_changed(path for path in notebooks if checkpoint_of(path).exists())
    return last.name if last else None


def left_off(folder: Path) -> str:
    """Return the notebook last in view, or else the last one worked in, or else the first one."""
    first = paths.first_chapter(contents_of(folder).chapters or paths.chapters())
    return _last_in_view(folder) or _last_worked_in(folder) or first.name


def launch(folder: Path, notebook: str, options: list[str]) -> None:
    """Run JupyterLab until it is shut down. No setting is written to the user's own Jupyter."""
    settings = {
        "ServerApp.root_dir": folder,
        "ServerApp.kernel_spec_manager_class": f"{OwnKernel.__module__}.{OwnKernel.__name__}",
        "AsyncMappingKernelManager.default_kernel_name": "python3",
        "LabApp.default_url": f"/lab/tree/{quote(notebook)}",
        "LabApp.extra_labextensions_path": DEFAULTS / "labextensions",
        "LabApp.workspaces_dir": folder / TABS,
    }
    places = [os.environ.get("JUPYTER_CONFIG_PATH"), str(DEFAULTS)]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(place for place in places if place)
    sys.stdout.flush()
    LabApp.serverapp_class = CourseServer
    arguments = [f"--{name}={value}" for name, value in settings.items()]
    LabApp.launch_instance(arguments + options)
