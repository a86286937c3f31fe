"""Read and write a notebook."""

import json
import re
from pathlib import Path

import nbformat
from nbformat import NotebookNode

PLOTLY = "application/vnd.plotly.v1+json"


def read_notebook(path: Path) -> NotebookNode:
    """Read a notebook, whatever the machine's locale."""
    return nbformat.reads(path.read_text(encoding="utf-8"), as_version=4)


def notebook_bytes(notebook: NotebookNode) -> bytes:
    """Write a notebook as the same bytes on every system, with each plotly figure on one line."""

    def one_line(found: re.Match[str]) -> str:
        figure = json.dumps(json.loads(found["figure"]), ensure_ascii=False, separators=(",", ":"))
        return found["key"] + figure

    key = rf'(?P<key>^(?P<indent> +)"{re.escape(PLOTLY)}": )'
    figures = re.compile(key + r"(?P<figure>\{$.*?^(?P=indent)\})", re.MULTILINE | re.DOTALL)
    return f"{figures.sub(one_line, nbformat.writes(notebook))}\n".encode()


def tagged(cell: NotebookNode, tag: str) -> bool:
    """Say whether a cell has a tag, such as "hint" or "solution"."""
    return tag in cell.metadata.get("tags", [])
