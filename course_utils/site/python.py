"""Fetch and pack what a page needs to run code: Pyodide, NumPy, the editor and the judge."""

import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from course_utils import paths
from course_utils.notebook.archives import zipped
from course_utils.site.assets import licence

NPM = Path(__file__).parent / "npm"
PYODIDE = [
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
]
# The wheel has to be built for the Python inside the Pyodide that npm/package.json names.
NUMPY = (
    "numpy==2.6.0 --hash=sha256:25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc"
)
PLATFORM = ["--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14", "--only-binary=:all:"]
UNUSED_IN_NUMPY = re.compile(r"/tests/|\.(pyi|pxd|h|c|a)$")
# The folders of the package that a page does without. It gets all the others, such as content/.
NOT_FOR_PAGES = {"notebook", "workspace", "classroom", "site", "slides", "bundled"}
PYODIDE_NOTICE = b"""\
Pyodide, copyright the Pyodide contributors and Mozilla, has had bytecode added. Its source is at
https://github.com/pyodide/pyodide. It contains Python, copyright the Python Software Foundation,
under the licence at https://docs.python.org/3.14/license.html. Pyodide's own licence follows.

"""


class Unavailable(Exception):
    """Something could not be fetched. The text says what, to follow "because"."""


def _run(failure: str, folder: Path, *command: str | Path) -> None:
    try:
        subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=600)
    except (OSError, subprocess.SubprocessError) as error:
        raise Unavailable(failure) from error


def _zipped(files: Mapping[str, bytes]) -> bytes:
    """Pack files in the order of their names, however they were found."""
    return zipped(sorted(files.items()))


def _unzipped(path: Path) -> dict[str, bytes]:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def _from_npm(scratch: Path) -> dict[str, bytes]:
    """Download Pyodide and the editor, and bundle the editor into one script."""
    npm = shutil.which("npm")
    if not npm:
        raise Unavailable("npm, which comes with Node.js, is not installed")
    shutil.copytree(NPM, scratch, dirs_exist_ok=True)
    install = ["ci", "--ignore-scripts", "--no-audit", "--fetch-retries=0"]
    _run("npm could not download Pyodide and the editor", scratch, npm, *install)
    bundle = ["esbuild", "editor.js", "--bundle", "--minify", "--outfile=bundle.js"]
    _run("esbuild could not bundle the editor", scratch, npm, "exec", "--no", "--", *bundle)
    modules = scratch / "node_modules"
    bundled = ["@codemirror/*", "@lezer/*", "@marijn/*", "crelt", "style-mod", "w3c-keyname"]
    licences = [
        path.read_bytes() for each in bundled for path in sorted(modules.glob(f"{each}/LICENSE*"))
    ]
    files = {f"python/{name}": (modules / "pyodide" / name).read_bytes() for name in PYODIDE}
    files["python/editor.js"] = (scratch / "bundle.js").read_bytes()
    files["licences/codemirror.txt"] = b"\n".join(dict.fromkeys(licences))  # Each text once.
    return files


def _from_pip(scratch: Path) -> dict[str, bytes]:
    """Download NumPy with a pip of its own, since an environment that uv made has none."""
    _run("Python's venv module could not set up pip", scratch, sys.executable, "-m", "venv", "env")
    pip = scratch / "env" / ("Scripts" if os.name == "nt" else "bin") / "pip"
    (scratch / "wanted.txt").write_text(NUMPY, encoding="utf-8")
    download = ["download", "--no-deps", "--retries=1", *PLATFORM, "--requirement=wanted.txt"]
    _run("pip could not download NumPy", scratch, pip, *download)
    wheel = _unzipped(next(scratch.glob("numpy-*.whl")))
    used = {name: content for name, content in wheel.items() if not UNUSED_IN_NUMPY.search(name)}
    licences = [content for name, content in wheel.items() if "-info/licenses/" in name]
    return {"python/numpy.zip": _zipped(used), "licences/numpy.txt": b"\n".join(licences)}


def _with_bytecode(files: dict[str, bytes], scratch: Path) -> dict[str, bytes]:
    """Add bytecode to NumPy and the standard library, so that a page need not compile them."""
    archives = ["numpy.zip", "python_stdlib.zip"]
    for name in archives:
        (scratch / name).write_bytes(files[f"python/{name}"])
    _run("this version of Node.js could not run Pyodide", scratch, "node", "compile.mjs")
    return files | {f"python/{name}": (scratch / name).read_bytes() for name in archives}


def _fetched() -> dict[str, bytes]:
    """Return the third-party files, which are fetched once for each version of this recipe."""
    recipe = b"".join(path.read_bytes() for path in [Path(__file__), *sorted(NPM.glob("*.*"))])
    kept = paths.cache() / f"{sha256(recipe).hexdigest()[:16]}.zip"
    if not kept.is_file():
        kept.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=kept.parent) as folder:
            scratch = Path(folder).resolve()
            files = _with_bytecode(_from_npm(scratch) | _from_pip(scratch), scratch)
            (scratch / kept.name).write_bytes(_zipped(files))
            (scratch / kept.name).replace(kept)
    return _unzipped(kept)


def course_zip() -> bytes:
    """Pack the course as a wheel lays it out, with its tables and a teacher's exercises."""
    files = {}
    for path in paths.PACKAGE.rglob("*.py"):
        relative = path.relative_to(paths.PACKAGE)
        if relative.parts[0] not in NOT_FOR_PAGES:
            files[relative.as_posix()] = path
    for path in paths.DATA.glob("*.csv"):
        files[f"bundled/data/{path.name}"] = path
    for path in paths.ADDED_EXERCISES.glob("*.py"):
        files[f"bundled/notebooks/exercises/{path.name}"] = path
    return _zipped({f"course_utils/{name}": path.read_bytes() for name, path in files.items()})


def python_files() -> dict[str, bytes]:
    """Return the files by their paths in the site, or raise `Unavailable`."""
    files = _fetched() | {"python/course.zip": course_zip()}
    # Pyodide's package names its licence and leaves out the text. JupyterLab's `fqdn` has it.
    files["licences/pyodide.txt"] = PYODIDE_NOTICE + licence("fqdn")
    # A page shows its progress against the size of what it has to download.
    counted = [name for name in files if name.endswith((".wasm", ".zip", ".json"))]
    files["python/size.json"] = json.dumps(sum(len(files[name]) for name in counted)).encode()
    return {f"_static/{name}": content for name, content in files.items()}
