"""Find a teacher's files that go wherever their notebooks go: tables, pictures and modules."""

import re
from pathlib import Path
from urllib.parse import unquote

from course_utils import paths
from course_utils.notebook.contents import Contents, whole_course
from course_utils.notebook.files import read_notebook


def _files_in(folder: Path) -> list[Path]:
    """Return the files in a folder and below it, except private ones and links that lead out."""
    files = [path for path in sorted(folder.rglob("*")) if path.is_file()]
    return [
        path
        for path in files
        if not paths.is_private(path.relative_to(folder))
        and path.resolve().is_relative_to(folder.resolve())
    ]


def _beside_the_notebooks() -> dict[str, Path]:
    """Return the files in notebooks/ that the course has no other use for, by their paths there."""
    handed_out = [*whole_course().notebooks, *paths.reference_pages()]
    found = {}
    for path in _files_in(paths.NOTEBOOKS):
        name = path.relative_to(paths.NOTEBOOKS)
        is_source = name.parts[0] in (paths.SLIDES.name, paths.ADDED_EXERCISES.name)
        if not is_source and path not in handed_out:
            found[name.as_posix()] = path
    return found


def _is_named(name: str, text: str) -> bool:
    """Say whether a text has a file's whole path, such as lab/sales.csv, or imports it."""
    module = re.escape(name.removesuffix(".py"))
    if name.endswith(".py") and re.search(rf"(?m)^ *(from|import) {module}\b", text):
        return True
    return bool(re.search(rf"(?<![\w.-]){re.escape(name)}(?![\w-])", text))


def _text_of(notebooks: list[Path]) -> str:
    cells = [cell for path in notebooks for cell in read_notebook(path, outputs=False).cells]
    return unquote("\n".join(cell.source for cell in cells))


def companions(contents: Contents) -> dict[str, Path]:
    """Return the files that the notebooks name, under their paths in a learner's folder."""
    beside = _beside_the_notebooks()
    text = _text_of(contents.notebooks) if beside else ""
    found = {name: path for name, path in beside.items() if _is_named(name, text)}
    own_text = _text_of(contents.own)
    for path in _files_in(paths.DATA):
        name = f"data/{path.relative_to(paths.DATA).as_posix()}"
        if _is_named(name, own_text):
            found[name] = path
    return found


def own_material(contents: Contents) -> list[str]:
    """Tell a teacher which of their own notebooks and files are handed out, and which are not."""
    files = companions(contents)
    groups = {
        "The teacher's own notebooks": [path.name for path in contents.own],
        "The files that the notebooks name": list(files),
        "Not handed out, because no notebook names them": [
            name for name in _beside_the_notebooks() if name not in files
        ],
    }
    return [f"{heading}: {', '.join(names)}" for heading, names in groups.items() if names]
