// Add bytecode to the two archives, for the modules that every page loads, so that Python starts
// sooner. Only Pyodide's own Python can write bytecode that it will read.
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/scratch", ".");
pyodide.runPython(`
import dataclasses, difflib, json, marshal, pkgutil, site, sys, tracemalloc, zipfile
from importlib.util import MAGIC_NUMBER, cache_from_source

packages = site.getsitepackages()[0]
zipfile.ZipFile("/scratch/numpy.zip").extractall(packages)
import numpy.random

UNCHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # The header of PEP 552.
loaded = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
for file, root, place in [
    ("numpy.zip", packages, cache_from_source),
    ("python_stdlib.zip", json.__path__[0].removesuffix("/json"), lambda name: name + "c"),
]:
    with zipfile.ZipFile(f"/scratch/{file}", "a") as archive:
        for name in archive.namelist():
            if name.endswith(".py") and f"{root}/{name}" in loaded:
                code = compile(archive.read(name), f"{root}/{name}", "exec")
                content = UNCHECKED + marshal.dumps(code)
                archive.writestr(zipfile.ZipInfo(place(name)), content, zipfile.ZIP_DEFLATED)
`);
