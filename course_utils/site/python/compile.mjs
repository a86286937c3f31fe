// Compile the Python in each zip in ./archives, with the Pyodide that is in the current folder.
// A library's bytecode replaces its source, which halves the download. The course keeps its source,
// since learners read it with `??`.
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL("pyodide.mjs"));
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } }); // Smaller bytecode.
pyodide.mountNodeFS("/archives", "archives");
pyodide.runPython(`
import json, marshal, site, warnings
from importlib.util import MAGIC_NUMBER, cache_from_source
from pathlib import Path
from zipfile import ZipFile, ZipInfo

UNCHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # The header of PEP 552.
warnings.simplefilter("ignore")
for path in Path("/archives").iterdir():
    is_standard = path.name == "python_stdlib.zip"
    root = Path(json.__path__[0]).parent if is_standard else site.getsitepackages()[0]
    with ZipFile(path) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    for name in [name for name in files if name.endswith(".py") and "/bundled/" not in name]:
        level = 2 if is_standard else 0  # 2 leaves out the docstrings.
        code = UNCHECKED + marshal.dumps(compile(files[name], f"{root}/{name}", "exec", optimize=level))
        if path.name == "course.zip":
            files[cache_from_source(name)] = code
        else:
            files[f"{name}c"] = code
            del files[name]
    with ZipFile(path, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(ZipInfo(name), content)
`);
