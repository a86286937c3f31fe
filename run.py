"""Run a command in the course's own environment: ``python run.py course start``.

This needs only Python and pip. It puts uv in ``.uv/``, and uv puts the locked packages in
``.venv/``, so nothing is added to the Python that you started it with.
"""

from __future__ import annotations  # An old Python must get as far as being told that it is old.

import compileall
import os
import re
import shutil
import signal
import subprocess
import sys
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent
UV_HOME, VENV = ROOT / ".uv", ROOT / ".venv"
PIP = [sys.executable, "-m", "pip"]
PROJECT = ["--frozen", "--project", str(ROOT), "--python", sys.executable]
NO_DOWNLOAD = "Failed to (download|fetch)|No matching distribution|Max retries exceeded"
USE_PIP = "install the course with pip instead. In a virtual environment, in this folder:\n\n"
USE_PIP += "    pip install .\n    course start"


def install(command: list[str]) -> None:
    """Run a step of the installation in plain view. If it fails, stop and say why."""
    errors = ""
    with subprocess.Popen(command, stderr=subprocess.PIPE, errors="replace") as step:
        assert step.stderr is not None
        for line in step.stderr:
            sys.stderr.write(line)
            errors += line
    if step.returncode == 0:
        return
    if not re.search(NO_DOWNLOAD, errors):
        sys.exit("\nThe installation failed, for the reason above. Put that right, and try again.")
    advice = "\nA download failed. The first run needs the internet: connect, and try again.\n"
    pip_settings = subprocess.run([*PIP, "config", "list"], capture_output=True).stdout
    if b".index-url=" in pip_settings:
        advice += "Your pip uses a package mirror, but run.py needs pypi.org itself.\n"
    sys.exit(advice + "If your network allows only a mirror, " + USE_PIP)


def find_uv() -> str:
    """Return the path of our own uv, which pip installs the first time."""
    if not shutil.which("uv", path=UV_HOME / "bin"):
        if not find_spec("pip"):
            sys.exit(
                "This Python has no pip. Add it with: python -m ensurepip\n"
                "On Debian or Ubuntu: sudo apt install python3-pip"
            )
        print("First run: downloading the packages that the course needs.", flush=True)
        into = ["--upgrade", "--no-user", "--target", str(UV_HOME)]
        install([*PIP, "install", "--quiet", *into, "uv>=0.8"])
    uv = shutil.which("uv", path=UV_HOME / "bin")
    if not uv:
        sys.exit("pip left no uv in .uv/bin.")
    return uv


def prepare(uv: str) -> None:
    """Install and compile the packages, once for each place, Python and lock file."""
    ready, lock = VENV / "ready", (ROOT / "uv.lock").read_bytes()
    state = sha256(os.fsencode(f"{ROOT} {sys.base_prefix} {sys.version}") + lock).hexdigest()
    if ready.is_file() and ready.read_text(encoding="utf-8") == state:
        return
    print("Setting up .venv, which can take a few minutes.", file=sys.stderr, flush=True)
    # A .venv that is there may be the user's own, so it is repaired in place and never emptied.
    if Path(sys.prefix).resolve() != VENV:
        how = ["--allow-existing", "--relocatable", "--python", os.path.realpath(sys.executable)]
        install([uv, "venv", "--quiet", "--project", str(ROOT), *how, str(VENV)])
    sync = [uv, "sync", *PROJECT, "--inexact", "--reinstall", "--compile-bytecode"]
    # A clone that has only moved finds all that it needs in uv's cache.
    if subprocess.run([*sync, "--offline"], capture_output=True).returncode != 0:
        install(sync)
    compileall.compile_dir(ROOT / "course_utils", quiet=2)
    ready.write_text(state, encoding="utf-8")


def main(command: list[str]) -> int | str:
    """Return the command's exit code, or the reason that it could not be run."""
    if sys.version_info < (3, 11):  # noqa: UP036 (older Pythons run this file too)
        return "The course needs Python 3.11 or newer: see https://www.python.org/downloads/"
    if not command:
        return "Say what to run, for example: python run.py course start"
    os.environ["UV_PROJECT_ENVIRONMENT"] = str(VENV)
    os.environ.pop("VIRTUAL_ENV", None)
    try:
        uv = find_uv()
        prepare(uv)
    except KeyboardInterrupt:
        return "Stopped. Run it again to finish the installation."
    # Ctrl+C belongs to the command: JupyterLab answers it by asking whether to shut down.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call([uv, "run", *PROJECT, *command])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
