"""Make archives that a browser loads quickly: only the files that it uses, already compiled."""

import gzip
import re
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from course_utils import paths
from course_utils.notebook.archives import zipped
from course_utils.site.python.downloads import HERE, RUNTIME, run

UNUSED = re.compile(
    r"""
    /tests/ | \.(pyi|pxd|pyx|h|c|a)$ | -info/RECORD$
    | ^matplotlib/(backends/web_backend/|backends/_tkagg|testing/|sphinxext/)
    | ^matplotlib/mpl-data/(images/|sample_data/|fonts/(afm/|pdfcorefonts/|ttf/DejaVuSerif))
    | ^matplotlib/mpl-data/fonts/ttf/DejaVuSansMono-
    | ^numpy/distutils/
    | ^numpy/f2py/(?!__version__)  # SciPy imports it without using it, so one file stays.
    | ^pygments/lexers/(?!(__init__|_mapping|python|diff|special)\.py)
    """,
    re.VERBOSE,
)
# The folders of the package that a browser does without. It gets all the others, such as content/.
NOT_FOR_BROWSERS = {"notebook", "workspace", "classroom", "site", "slides", "bundled"}


def packed(files: Mapping[str, bytes]) -> bytes:
    """Pack files in the order of their names, however they were found."""
    return zipped(sorted(files.items()))


def compressed(content: bytes) -> bytes:
    """Compress a file for a browser, which expands it much faster than its Python could."""
    return gzip.compress(content, mtime=0)


def unpacked(archive: bytes) -> dict[str, bytes]:
    """Return the files in a zip or a wheel."""
    with ZipFile(BytesIO(archive)) as opened:
        return {name: opened.read(name) for name in opened.namelist() if not name.endswith("/")}


def course_zip() -> bytes:
    """Pack the course as a wheel lays it out, with its tables and a teacher's exercises."""
    files = {"on_demand.py": HERE / "on_demand.py"}
    for path in paths.PACKAGE.rglob("*.py"):
        relative = path.relative_to(paths.PACKAGE)
        if relative.parts[0] not in NOT_FOR_BROWSERS:
            files[f"course_utils/{relative.as_posix()}"] = path
    for path in paths.DATA.glob("*.csv"):
        files[f"course_utils/bundled/data/{path.name}"] = path
    for path in paths.ADDED_EXERCISES.glob("*.py"):
        files[f"course_utils/bundled/notebooks/exercises/{path.name}"] = path
    return packed({name: path.read_bytes() for name, path in files.items()})


def compiled(archives: Mapping[str, bytes], runtime: Mapping[str, bytes]) -> dict[str, bytes]:
    """Compile and compress some archives. Only Pyodide can write bytecode that it will read."""
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        (scratch / "archives").mkdir()
        for name in [*RUNTIME, "pyodide-lock.json"]:
            (scratch / name).write_bytes(runtime[name])
        for name, content in archives.items():
            (scratch / "archives" / name).write_bytes(content)
        run("this version of Node.js could not run Pyodide", scratch, "node", HERE / "compile.mjs")
        return {name: compressed((scratch / "archives" / name).read_bytes()) for name in archives}


def from_wheels(wheels: Mapping[str, bytes], runtime: Mapping[str, bytes]) -> dict[str, bytes]:
    """Return an archive for each wheel, named after its package."""
    archives = {}
    for file, wheel in wheels.items():
        used = {name: each for name, each in unpacked(wheel).items() if not UNUSED.search(name)}
        archives[f"{file.split('-')[0].lower()}.zip"] = packed(used)
    return compiled(archives, runtime)


def contents_of(archive: bytes) -> tuple[set[str], bytes]:
    """Return the names that `import` can find in a compiled archive, and its wheel's licence."""
    licence_file = re.compile(r"-info/(METADATA$|.*(?i:licen[cs]e|copying))")
    with ZipFile(BytesIO(gzip.decompress(archive))) as opened:
        files = opened.namelist()
        licence = b"\n".join(opened.read(name) for name in files if licence_file.search(name))
    names = {re.sub(r"\.pyc?$", "", name.split("/")[0]) for name in files}
    return {name for name in names if name.isidentifier() and name != "__pycache__"}, licence
