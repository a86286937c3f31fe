"""Turn notebooks into bytes and back, and write any file whole or not at all."""

import json
import re
import secrets
import shutil
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import nbformat
from nbformat import NotebookNode

from course_utils.mime import PLOTLY

# What reading a damaged notebook may raise.
DAMAGE = (
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    AssertionError,
    nbformat.ValidationError,
)
# A figure as nbformat writes it: from its key down to the next brace that has the same indent.
PLOTLY_FIGURE = re.compile(
    rf'(?P<key>^(?P<indent> +)"{re.escape(PLOTLY)}": )' + r"(?P<figure>\{$.*?^(?P=indent)\})",
    re.MULTILINE | re.DOTALL,
)


def _add_missing_fields(notebook: dict[str, Any]) -> None:
    """Put back the fields that nbformat requires and that some editors leave out."""
    notebook.setdefault("metadata", {})
    for cell in notebook["cells"]:
        cell.setdefault("metadata", {})
        if cell.get("cell_type") == "code":
            cell.setdefault("outputs", [])
            cell.setdefault("execution_count", None)


def _clear_outputs(notebook: dict[str, Any]) -> None:
    for cell in notebook["cells"]:
        if "outputs" in cell:
            cell["outputs"] = []


def has_git_markers(saved: bytes) -> bool:
    """Say whether git has written a conflict into a notebook's file, outside any JSON string."""
    return b"\n<<<<<<< " in saved


def read_notebook(path: Path, *, outputs: bool = True) -> NotebookNode:
    """Read a notebook, whatever the machine's locale. It is much quicker without its `outputs`."""
    return notebook_from(path.read_bytes(), path, outputs=outputs)


def notebook_from(saved: bytes, path: Path, *, outputs: bool = True) -> NotebookNode:
    """Read a notebook from its bytes. The path only names it in an error."""
    try:
        content = json.loads(saved)
        _add_missing_fields(content)
        if not outputs:
            _clear_outputs(content)
        with warnings.catch_warnings(action="ignore"):  # Of cell ids, which nbformat repairs.
            return nbformat.reads(json.dumps(content), as_version=4)
    except DAMAGE:
        if has_git_markers(saved):
            raise ValueError(f"{path} has a conflict from git. Run `course merge`.") from None
        raise ValueError(f"{path} is not a notebook in UTF-8, or has been cut short.") from None


def checkpoint_of(path: Path) -> Path:
    """Return where JupyterLab keeps its own copy of a notebook."""
    return path.parent / ".ipynb_checkpoints" / f"{path.stem}-checkpoint.ipynb"


def _on_one_line(found: re.Match[str]) -> str:
    figure = json.dumps(json.loads(found["figure"]), ensure_ascii=False, separators=(",", ":"))
    return found["key"] + figure


def notebook_bytes(notebook: NotebookNode) -> bytes:
    """Write a notebook as the same bytes on every system, with each plotly figure on one line."""
    text = PLOTLY_FIGURE.sub(_on_one_line, nbformat.writes(notebook))
    return f"{text}\n".encode()


@contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """Give a path to write to, which replaces `path` once it is complete.

    An old file keeps its mode, and a link its target. The draft is beside the file, because on
    Windows one that was made in a temporary folder keeps that folder's private permissions.
    """
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".writing-{secrets.token_hex(8)}")
    try:
        yield draft
        if path.exists():
            shutil.copymode(path, draft)
        try:
            draft.replace(path)
        except PermissionError:
            raise ValueError(
                f"{path} cannot be replaced. If it is open in another program, such as Excel, "
                "close it and try again."
            ) from None
    finally:
        draft.unlink(missing_ok=True)


def write_whole(path: Path, content: bytes) -> None:
    """Write all of a file or none of it."""
    with drafting(path) as draft:
        draft.write_bytes(content)


def write_new(files: Mapping[Path, bytes]) -> None:
    """Write some files, or none of them if one would replace a file that differs from it."""
    for path, content in files.items():
        if path.is_symlink() or (path.exists() and path.read_bytes() != content):
            raise ValueError(f"{path} is already there, so nothing was written. Name a new folder.")
    for path, content in files.items():
        write_whole(path, content)


def plain_text(output: NotebookNode) -> str:
    """Return what an output says in words."""
    return output.get("text") or output.get("data", {}).get("text/plain", "")


def tagged(cell: NotebookNode, tag: str) -> bool:
    """Say whether a cell has a tag, such as "hint" or "solution"."""
    return tag in cell.metadata.get("tags", [])


def opening_words(cell: NotebookNode) -> str:
    """Return the start of a cell in quotes, by which a person can find it."""
    without_markers = re.sub(r"(?m)^[<=>]{7}.*", "", cell.source)
    words = " ".join(without_markers.split()[:7])
    return f'"{words}…"'
