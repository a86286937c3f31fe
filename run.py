"""Run a command in the course's own environment: ``python run.py course start``.

This needs only Python and pip. It puts uv in ``.uv/``, and uv puts the locked packages in
``.venv/``, so nothing is added to the Python that you started it with.
"""

import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
UV_HOME = ROOT / ".uv"


def main(command: list[str]) -> int | str:
    """Return the command's exit code, or the reason that it could not be run."""
    if sys.version_info < (3, 11):  # noqa: UP036 (older Pythons run this file too)
        return "The course needs Python 3.11 or newer: see https://www.python.org/downloads/"
    if not command:
        return "Say what to run, for example: python run.py course start"
    if not shutil.which("uv", path=UV_HOME / "bin"):
        print("First run: downloading the packages that the course needs.", flush=True)
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--upgrade", "--no-user"]
        subprocess.call([*pip, "--target", str(UV_HOME), "uv>=0.8"])
    uv = shutil.which("uv", path=UV_HOME / "bin")
    if not uv:
        return "pip could not install uv. Check your internet connection, then try again."
    # Ctrl+C belongs to the command: JupyterLab answers it by asking whether to shut down.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call([uv, "run", "--frozen", "--project", str(ROOT), *command])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
