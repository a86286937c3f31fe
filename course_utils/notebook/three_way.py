"""Merge two versions of a notebook that have a common ancestor, by matching the ids of cells."""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from nbformat import NotebookNode, from_dict

# Running a cell writes these, so a difference in them is nobody's edit.
FROM_RUNNING = ("outputs", "execution_count")
MARKER = re.compile(r"(?m)^(<{7} yours|>{7} update)$")


@dataclass(frozen=True)
class Merged:
    """A merged notebook, and the cells that stay deleted although the update changed them."""

    notebook: NotebookNode
    left_out: list[NotebookNode]


def has_conflict(cell: NotebookNode) -> bool:
    """Say whether a cell still holds both sides of a conflict."""
    return bool(MARKER.search(cell.source))


def _merged_text(base: str, yours: str, update: str) -> str:
    """Merge line by line, as git does. Lines that both sides changed go between markers."""
    if yours == base:
        return update
    if update in (base, yours):
        return yours
    versions = {"yours": yours, "base": base, "update": update}
    with TemporaryDirectory() as folder:
        for name, text in versions.items():
            Path(folder, name).write_bytes(f"{text}\n".encode() if text else b"")
        merging = subprocess.run(
            ["git", "merge-file", "--stdout", *versions], cwd=folder, capture_output=True
        )
    if merging.returncode > 127:  # A lower code is the number of conflicts.
        raise ValueError(f"git could not merge a cell: {merging.stderr.decode()}")
    return merging.stdout.decode().removesuffix("\n")


def _merged_tags(base: list[str], yours: list[str], update: list[str]) -> list[str]:
    """Keep each tag that either side added, and none that either side removed."""
    every_tag = dict.fromkeys(update + yours)
    return [tag for tag in every_tag if tag not in base or (tag in yours and tag in update)]


def _merged_fields(
    base: dict[str, Any], yours: dict[str, Any], update: dict[str, Any]
) -> dict[str, Any]:
    """Take each field from the side that changed it, and from yours if both did."""
    merged = {}
    for key in update | yours:
        old, mine, new = base.get(key), yours.get(key), update.get(key)
        if mine == old:
            value = new
        elif key == "tags":
            value = _merged_tags(old or [], mine or [], new or [])
        elif isinstance(mine, dict) and isinstance(new, dict):
            value = _merged_fields(old or {}, mine, new)
        else:
            value = mine
        if value is not None:
            merged[key] = value
    return merged


def _merged_cell(base: NotebookNode, yours: NotebookNode, update: NotebookNode) -> NotebookNode:
    """Merge a cell that both sides have. Its outputs are the update's, until it is run again."""
    fields = _merged_fields(base, yours, update)
    cell = from_dict({key: value for key, value in fields.items() if key not in FROM_RUNNING})
    if "exercise" in cell.metadata:  # A refresh writes it again from its record.
        cell.source = update.source
    else:
        cell.source = _merged_text(base.get("source", ""), yours.source, update.source)
    if cell.cell_type == "code":
        cell.outputs = update.get("outputs", [])
        cell.execution_count = update.get("execution_count")
    return cell


def _is_edited(cell: NotebookNode, base: NotebookNode) -> bool:
    """Say whether someone changed a cell's text. An exercise's text comes from its record."""
    return cell.source != base.source and "exercise" not in cell.metadata


def _merged_order(base: list[str], yours: list[str], update: list[str]) -> list[str]:
    """Order all the ids of both sides: as the update does, unless you have moved a cell.

    An id that only the other side has goes after the one that it follows there.
    """
    you_moved = [id_ for id_ in yours if id_ in base] != [id_ for id_ in base if id_ in yours]
    order, others = (list(yours), update) if you_moved else (list(update), yours)
    position = 0
    for id_ in others:
        if id_ not in order:
            order.insert(position, id_)
        position = order.index(id_) + 1
    return order


def _by_id(notebook: NotebookNode) -> dict[str, NotebookNode]:
    if not all("id" in cell for cell in notebook.cells):
        raise ValueError("One version was saved without cell ids, so its cells cannot be matched.")
    return {cell.id: cell for cell in notebook.cells}


def merge_notebooks(base: NotebookNode, yours: NotebookNode, update: NotebookNode) -> Merged:
    """Return a notebook with the changes of both sides. No text that you wrote is dropped."""
    old, mine, new = _by_id(base), _by_id(yours), _by_id(update)
    cells, left_out = [], []
    for id_ in _merged_order(list(old), list(mine), list(new)):
        if id_ in mine and id_ in new:
            cells.append(_merged_cell(old.get(id_, NotebookNode()), mine[id_], new[id_]))
        elif id_ not in old:  # One side added it.
            cells.append(mine.get(id_) or new[id_])
        elif id_ in mine and _is_edited(mine[id_], old[id_]):  # The update deleted it.
            source = _merged_text(old[id_].source, mine[id_].source, "")
            cells.append(NotebookNode(mine[id_], source=source))
        elif id_ in new and _is_edited(new[id_], old[id_]):  # You deleted it.
            left_out.append(new[id_])
    metadata = from_dict(_merged_fields(base.metadata, yours.metadata, update.metadata))
    return Merged(NotebookNode(update, cells=cells, metadata=metadata), left_out)
