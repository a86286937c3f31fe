"""The Python that runs in a browser, for the pages and for JupyterLite's notebooks alike.

downloads -> fetches Pyodide, the editor and the libraries' wheels
packing   -> makes a small, compiled archive of each, and of the course
on_demand -> in the browser, fetches an archive when its library is imported
"""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from hashlib import sha256
from importlib.metadata import files as files_of
from pathlib import Path
from tempfile import TemporaryDirectory

from course_utils import paths
from course_utils.notebook.files import write_whole
from course_utils.site.assets import licence
from course_utils.site.notebooks import KERNEL
from course_utils.site.python import downloads, packing
from course_utils.site.python.downloads import HERE, Unavailable

__all__ = ["Python", "Unavailable", "browser_python"]

VERSION = json.loads((HERE / "npm" / "package.json").read_bytes())["dependencies"]["pyodide"]
DISTRIBUTION = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full"
LIBRARIES = ["beautifulsoup4", "matplotlib", "micropip", "pandas", "scikit-learn"]
INDEX = "_static/python/index.json"
SCRIPTS = ["pyodide.mjs", "pyodide.asm.mjs", "editor.js"]
KERNEL_WHEELS = ("ipykernel-", "piplite-", "pyodide_kernel-")
PYODIDE_NOTICE = b"""\
Pyodide, copyright the Pyodide contributors and Mozilla, has been compiled to bytecode. Its
source is at https://github.com/pyodide/pyodide. It contains Python, copyright the Python Software
Foundation, under the licence at https://docs.python.org/3.14/license.html. Pyodide's own follows.

"""

Files = dict[str, bytes]


@dataclass(frozen=True)
class Python:
    """The files by their paths in the site, and notes for the teacher on any that are missing."""

    files: Files
    notes: list[str]

    @property
    def libraries(self) -> set[str]:
        """The names that it can import, besides those of Python's own library."""
        return set(json.loads(self.files[INDEX])["modules"]) if self.files else set()

    @property
    def runs_notebooks(self) -> bool:
        """Whether it has JupyterLite's kernel."""
        return KERNEL in self.libraries


def _cached(name: str, make: Callable[[Path], Files]) -> Files:
    """Return some files, which are made in an empty folder once for each version of this code."""
    recipe = [path for path in sorted(HERE.rglob("*.*")) if "__pycache__" not in path.parts]
    version = sha256(b"".join(path.read_bytes() for path in recipe)).hexdigest()[:16]
    kept = paths.cache() / f"{name}-{version}.zip"
    if not kept.is_file():
        with TemporaryDirectory() as scratch:
            write_whole(kept, packing.packed(make(Path(scratch).resolve())))
    return packing.unpacked(kept.read_bytes())


def _runtime(scratch: Path) -> Files:
    files = downloads.from_npm(scratch)
    [standard] = packing.compiled({"python_stdlib.zip": files["python_stdlib.zip"]}, files).values()
    return files | {"compiled_stdlib": standard}


def _kernel_wheels() -> Files:
    """Return the wheels that come with JupyterLite's kernel."""
    installed = files_of("jupyterlite-pyodide-kernel") or []
    wheels = [file for file in installed if file.name.startswith(KERNEL_WHEELS)]
    return {file.name: file.read_binary() for file in wheels if file.suffix == ".whl"}


def _libraries(runtime: Files, source: str) -> Files:
    """Return the archives that the notebooks need, apart from statsmodels."""
    lock = json.loads(runtime["pyodide-lock.json"])
    kernel = _kernel_wheels()

    def make(scratch: Path) -> Files:
        names = downloads.with_dependencies(LIBRARIES, lock) - {"pytz"}  # pandas 3 does without.
        wheels = downloads.from_distribution(names, lock, source)
        wheels |= downloads.from_pypi("wheels.txt", scratch) | kernel
        return packing.from_wheels(wheels, runtime)

    return _cached(f"libraries-{sha256(repr(sorted(kernel)).encode()).hexdigest()[:8]}", make)


def _statsmodels(runtime: Files, source: str) -> Files:
    lock = json.loads(runtime["pyodide-lock.json"])
    names = downloads.with_dependencies(["statsmodels"], lock)
    names -= downloads.with_dependencies(LIBRARIES, lock)
    return _cached(
        "statsmodels",
        lambda _: packing.from_wheels(downloads.from_distribution(names, lock, source), runtime),
    )


def _numpy_alone(runtime: Files) -> Files:
    return _cached(
        "numpy",
        lambda scratch: packing.from_wheels(downloads.from_pypi("numpy.txt", scratch), runtime),
    )


def _site_files(runtime: Files, archives: Mapping[str, bytes]) -> Files:
    """Lay out the runtime and the archives, with the index that static/python.js reads."""
    sent = {"pyodide.asm.wasm": packing.compressed(runtime["pyodide.asm.wasm"]), **archives}
    sent["python_stdlib.zip"] = runtime["compiled_stdlib"]
    # With the ending .gz, some hosts would tell the browser to expand these before our script does.
    files = {f"python/{name}.bin": content for name, content in sent.items()}
    files |= {f"python/{name}": runtime[name] for name in SCRIPTS}
    modules: dict[str, str] = {}
    for name, archive in sorted(archives.items()):
        found, text = packing.contents_of(archive)
        modules |= dict.fromkeys(sorted(found), name)
        if text:
            files[f"licences/{name.removesuffix('.zip')}.txt"] = text
    index = {
        "info": json.loads(runtime["pyodide-lock.json"])["info"],
        "modules": modules,
        "files": {
            name: {"size": len(content), "version": sha256(content).hexdigest()[:12]}
            for name, content in sorted(sent.items())
        },
    }
    files["python/index.json"] = json.dumps(index).encode()
    files["licences/codemirror.txt"] = runtime["editor-licences.txt"]
    # Pyodide's package names its licence and leaves out the text. JupyterLab's `fqdn` has it.
    files["licences/pyodide.txt"] = PYODIDE_NOTICE + licence("fqdn")
    return {f"_static/{name}": content for name, content in files.items()}


def browser_python(packages: str | None = None) -> Python:
    """Return as much as can be fetched, or raise `Unavailable` if that is not even NumPy.

    `packages` is a folder or a web address that has the wheels of Pyodide's distribution.
    """
    runtime, source = _cached("runtime", _runtime), packages or DISTRIBUTION
    course = packing.compiled({"course.zip": packing.course_zip()}, runtime)
    try:
        archives = course | _libraries(runtime, source)
    except Unavailable as reason:
        note = (
            f"The site has no notebooks, and its pages have only NumPy, because {reason}. "
            f"To add the rest, give --packages a folder or a mirror of {DISTRIBUTION}"
        )
        return Python(_site_files(runtime, course | _numpy_alone(runtime)), [note])
    notes = []
    try:
        archives |= _statsmodels(runtime, source)
    except Unavailable as reason:
        notes.append(f"statsmodels will not run in the browser, because {reason}.")
    return Python(_site_files(runtime, archives), notes)
