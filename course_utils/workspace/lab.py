"""Run JupyterLab on a learner's folder, whatever the user's own Jupyter is set to do."""

import json
import os
import sys
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from urllib.parse import quote

from jupyter_server.serverapp import ServerApp
from jupyterlab.labapp import LabApp
from traitlets.config import Config

from course_utils import paths
from course_utils.notebook.kernel import OwnKernel

DEFAULTS = Path(__file__).with_name("jupyter")  # Saving every two seconds, not every two minutes.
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


def _newest(files: list[Path]) -> list[Path]:
    return sorted(files, key=lambda path: path.stat().st_mtime, reverse=True)


def left_off(folder: Path) -> str:
    """Return the notebook last in view, or else the last one worked in, or else chapter 1."""
    names = []
    for workspace in _newest([*folder.glob(f"{TABS}/*.jupyterlab-workspace")])[:1]:
        with suppress(ValueError, KeyError, TypeError):
            tab = json.loads(workspace.read_bytes())["data"]["layout-restorer:data"]["main"]
            names.append(str(tab["current"]).removeprefix("notebook:"))
    # JupyterLab makes a checkpoint of each notebook that it opens, so a fresh copy has none.
    checkpoints = folder / ".ipynb_checkpoints"
    opened = [
        path
        for path in folder.glob("*.ipynb")
        if path.is_file() and (checkpoints / f"{path.stem}-checkpoint.ipynb").exists()
    ]
    names += [path.name for path in _newest(opened)]
    return next((name for name in names if (folder / name).is_file()), paths.chapters()[0].name)


def launch(folder: Path, notebook: str, options: list[str]) -> None:
    """Run JupyterLab until it is shut down. No setting is written to the user's own Jupyter."""
    settings = {
        "ServerApp.root_dir": folder,
        "ServerApp.kernel_spec_manager_class": f"{OwnKernel.__module__}.{OwnKernel.__name__}",
        "AsyncMappingKernelManager.default_kernel_name": "python3",
        "LabApp.default_url": f"/lab/tree/{quote(notebook)}",
        "LabApp.workspaces_dir": folder / TABS,
    }
    places = [os.environ.get("JUPYTER_CONFIG_PATH"), str(DEFAULTS)]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, places))
    sys.stdout.flush()
    LabApp.serverapp_class = CourseServer
    LabApp.launch_instance([*(f"--{name}={value}" for name, value in settings.items()), *options])
