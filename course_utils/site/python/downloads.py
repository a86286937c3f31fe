"""Download what the browser's Python is made from. Every file is checked against a known hash."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterable, Mapping
from hashlib import sha256
from pathlib import Path
from typing import Any
from urllib.request import urlopen

HERE = Path(__file__).parent
RUNTIME = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"]
PLATFORM = ["--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14", "--only-binary=:all:"]
EDITOR_PARTS = ["@codemirror/*", "@lezer/*", "@marijn/*", "crelt", "style-mod", "w3c-keyname"]

Lock = Mapping[str, Any]  # Pyodide's list of its packages, with their hashes and dependencies.


class Unavailable(Exception):
    """Something could not be fetched. The text says what, to follow "because"."""


def run(failure: str, folder: Path, *command: str | Path) -> None:
    """Run a program in silence, and raise `Unavailable` with these words if it fails."""
    try:
        subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=1800)
    except (OSError, subprocess.SubprocessError) as error:
        raise Unavailable(failure) from error


def from_npm(scratch: Path) -> dict[str, bytes]:
    """Download Pyodide and the editor, and bundle the editor into one script."""
    npm = shutil.which("npm")
    if not npm:
        raise Unavailable("npm, which comes with Node.js, is not installed")
    shutil.copytree(HERE / "npm", scratch, dirs_exist_ok=True)
    install = ["ci", "--ignore-scripts", "--no-audit", "--fetch-retries=0"]
    run("npm could not download Pyodide and the editor", scratch, npm, *install)
    bundle = ["esbuild", "editor.js", "--bundle", "--minify", "--outfile=bundle.js"]
    run("esbuild could not bundle the editor", scratch, npm, "exec", "--no", "--", *bundle)
    modules = scratch / "node_modules"
    licences = [path for part in EDITOR_PARTS for path in sorted(modules.glob(f"{part}/LICENSE*"))]
    texts = dict.fromkeys(path.read_bytes() for path in licences)  # Each text once.
    files = {name: (modules / "pyodide" / name).read_bytes() for name in RUNTIME}
    return files | {
        "pyodide-lock.json": (modules / "pyodide" / "pyodide-lock.json").read_bytes(),
        "editor.js": (scratch / "bundle.js").read_bytes(),
        "editor-licences.txt": b"\n".join(texts),
    }


def from_pypi(requirements: str, scratch: Path) -> dict[str, bytes]:
    """Download the wheels that a file here lists. An environment that uv made has no pip."""
    run("Python's venv module could not set up pip", scratch, sys.executable, "-m", "venv", "env")
    pip = scratch / "env" / ("Scripts" if os.name == "nt" else "bin") / "pip"
    download = ["download", "--no-deps", "--retries=1", *PLATFORM, "--require-hashes"]
    run("pip could not download from PyPI", scratch, pip, *download, "-r", HERE / requirements)
    return {path.name: path.read_bytes() for path in sorted(scratch.glob("*.whl"))}


def with_dependencies(names: Iterable[str], lock: Lock) -> set[str]:
    """Return some of Pyodide's packages, and all that they need."""
    found = {name.replace("_", "-").lower() for name in names}
    for name in list(found):
        found |= with_dependencies(lock["packages"][name]["depends"], lock)
    return found


def _read(source: str, file: str) -> bytes:
    if not source.startswith(("https://", "http://")):
        return Path(source, file).read_bytes()
    with urlopen(f"{source.rstrip('/')}/{file}", timeout=30) as response:
        return response.read()


def from_distribution(names: Iterable[str], lock: Lock, source: str) -> dict[str, bytes]:
    """Fetch wheels of Pyodide's own distribution, from a web address or a folder."""
    wheels = {}
    for name in sorted(names):
        package = lock["packages"][name]
        file = package["file_name"]
        try:
            wheels[file] = _read(source, file)
        except OSError as error:
            raise Unavailable(f"{file} could not be fetched from {source} ({error})") from error
        if sha256(wheels[file]).hexdigest() != package["sha256"]:
            raise Unavailable(f"{file} in {source} is not the file that Pyodide published")
    return wheels
