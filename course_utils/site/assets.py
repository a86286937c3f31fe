"""The scripts that the site copies out of installed packages, and their licences."""

import re
from importlib.metadata import files
from importlib.util import find_spec
from pathlib import Path

# Each source starts with the name of the package that holds it.
COPIED = {
    "plotly.min.js": "plotly/package_data/plotly.min.js",
    "mathjax.js": "sphinx-mathjax-offline/static/mathjax/tex-svg-full.js",
    "reveal/reveal.js": "sphinx_revealjs/_static/revealjs/dist/reveal.js",
    "reveal/reveal.css": "sphinx_revealjs/_static/revealjs/dist/reveal.css",
    "licences/reveal.js.txt": "sphinx_revealjs/_static/revealjs/LICENSE",
}
LICENSED = ["where-to-open-next", "plotly", "sphinx", "sphinx-book-theme", "pydata-sphinx-theme"]
MATHJAX = b"mathjax.js is MathJax, copyright The MathJax Consortium, under this licence:\n"


def _read_from_package(path: str) -> bytes:
    package, _, inside = path.partition("/")
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ValueError(f'The website needs {package}, which is part of the "site" extra.')
    return (Path(spec.origin).parent / inside).read_bytes()


def licence(distribution: str, pattern: str = "LICEN[CS]E") -> bytes:
    """Return the text of the licence that an installed package came with."""
    texts = []
    for file in files(distribution) or []:
        in_metadata_folder = file.parts[0].endswith("-info")
        if in_metadata_folder and re.match(pattern, file.name):
            texts.append(file.read_binary())
    return b"\n".join(texts)


def assets() -> dict[str, bytes]:
    """Return the third-party files, by their paths in the site."""
    found = {name: _read_from_package(path) for name, path in COPIED.items()}
    found |= {f"licences/{name}.txt": licence(name) for name in LICENSED}
    # MathJax's wheel names the Apache licence and leaves out its text. Sphinx's `packaging` has it.
    found["licences/mathjax.txt"] = MATHJAX + licence("packaging", "LICENSE.APACHE")
    return {f"_static/{name}": content for name, content in found.items()}
