"""Build JupyterLite, with the site's own Python as its kernel."""

import json
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from jupyter_core.paths import jupyter_path

from course_utils import paths
from course_utils.notebook.files import write_whole
from course_utils.site.assets import licence

FOLDER = "lite"
KERNEL_EXTENSION = "@jupyterlite/pyodide-kernel-extension"
OUR_EXTENSIONS = [paths.PACKAGE / "plots" / "labextension", Path(__file__).with_name("explorers")]
LAB_SETTINGS = paths.PACKAGE / "workspace/jupyter/labconfig/default_setting_overrides.json"
KERNEL = {
    "pyodideUrl": "./../_static/python.js",
    "disablePyPIFallback": True,  # The site asks nothing of any other host.
    # The kernel installs each of these unless it is named here. python.js has done that already.
    "loadPyodideOptions": {
        "packages": [
            *("micropip", "piplite", "ipykernel", "comm", "pyodide-kernel", "jedi", "ipython")
        ]
    },
}


def _installed_extension(name: str) -> Path:
    for folder in jupyter_path("labextensions"):
        if Path(folder, name, "package.json").is_file():
            return Path(folder, name)
    raise ValueError(f'JupyterLite needs the extension {name}. Install the "site" extra again.')


def _write_settings(folder: Path) -> None:
    extensions = [_installed_extension(KERNEL_EXTENSION), *OUR_EXTENSIONS]
    build = {
        "apps": ["lab"],
        "federated_extensions": [str(path) for path in extensions],
        "ignore_sys_prefix": True,  # Or it would take every extension that the teacher has.
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "output_dir": FOLDER,
    }
    app = {
        "appName": "Where to Open Next",
        "contentsStorageDrivers": ["asyncStorage"],  # IndexedDB, where the pages look too.
        "faviconUrl": "./../_static/icon.svg",
        "litePluginSettings": {f"{KERNEL_EXTENSION}:kernel": KERNEL},
        "settingsOverrides": json.loads(LAB_SETTINGS.read_bytes()),
    }
    settings = {
        "jupyter_lite_config.json": {"LiteBuildConfig": build},
        "jupyter-lite.json": {"jupyter-lite-schema-version": 0, "jupyter-config-data": app},
    }
    for name, content in settings.items():
        (folder / name).write_text(json.dumps(content), encoding="utf-8")


def lite_files(companions: Mapping[str, Path]) -> dict[str, bytes]:
    """Return JupyterLite's files, by their paths in the site.

    `companions` has the files to put beside the notebooks, by their paths there.
    """
    with TemporaryDirectory() as folder:
        scratch = Path(folder).resolve()
        _write_settings(scratch)
        for name, original in companions.items():
            write_whole(scratch / "files" / name, original.read_bytes())  # JupyterLite looks here.
        command = [sys.executable, "-X", "utf8", "-m", "jupyterlite_core", "build"]
        done = subprocess.run(command, cwd=scratch, capture_output=True, encoding="utf-8")
        if done.returncode:
            raise ValueError(f"JupyterLite could not be built.\n{done.stdout}{done.stderr}")
        built = [path for path in (scratch / FOLDER).rglob("*") if path.is_file()]
        files = {path.relative_to(scratch).as_posix(): path.read_bytes() for path in built}
    return files | {"_static/licences/jupyterlite.txt": licence("jupyterlite-core")}
