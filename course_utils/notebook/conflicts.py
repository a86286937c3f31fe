"""Finish a `git merge` that stopped at conflicts in notebooks."""

import subprocess
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from course_utils.notebook.files import (
    has_git_markers,
    notebook_bytes,
    notebook_from,
    opening_words,
    read_notebook,
    write_whole,
)
from course_utils.notebook.three_way import has_conflict, merge_notebooks

BASE, YOURS, UPDATE = "1", "2", "3"  # What git calls the stages of a file that is in conflict.


@dataclass
class Report:
    """What was done, and what is left for a person to decide."""

    done: list[str] = field(default_factory=list)
    undecided: list[str] = field(default_factory=list)


def _git(root: Path, *words: str) -> bytes:
    try:
        result = subprocess.run(
            ["git", "--literal-pathspecs", *words], cwd=root, capture_output=True
        )
    except FileNotFoundError:
        raise ValueError("This needs git, which was not found. Install it.") from None
    if result.returncode:
        raise ValueError(f"git {words[0]} failed: {result.stderr.decode(errors='replace').strip()}")
    return result.stdout


def _unmerged_files(root: Path) -> dict[str, dict[str, str]]:
    """Return the files that are in conflict, each with git's id for its version at each stage."""
    files: dict[str, dict[str, str]] = defaultdict(dict)
    for entry in _git(root, "ls-files", "--unmerged", "-z").decode().split("\0")[:-1]:
        details, _, name = entry.partition("\t")
        _, version, stage = details.split()
        files[name][stage] = version
    return files


def _is_merging(root: Path) -> bool:
    """Say whether a merge has stopped. In a rebase, git swaps your side and the update's."""
    return (root / _git(root, "rev-parse", "--git-path", "MERGE_HEAD").decode().strip()).exists()


def _settle_notebook(root: Path, name: str, versions: dict[str, str], report: Report) -> None:
    """Merge a notebook, and tell git so if no conflict is left in its cells."""
    path = root / name
    if has_git_markers(path.read_bytes()):  # Otherwise it has been merged, and perhaps edited.
        sides = [_git(root, "cat-file", "blob", versions[stage]) for stage in (BASE, YOURS, UPDATE)]
        merged = merge_notebooks(*(notebook_from(side, path) for side in sides))
        write_whole(path, notebook_bytes(merged.notebook))
        for cell in merged.left_out:
            report.done.append(
                f"{name}: you deleted the cell {opening_words(cell)}, and the update changed it. "
                "It stays deleted."
            )
    in_conflict = [cell for cell in read_notebook(path).cells if has_conflict(cell)]
    for cell in in_conflict:
        report.undecided.append(f"{name}: both sides changed the cell {opening_words(cell)}.")
    if not in_conflict:
        _git(root, "add", "--", name)
        report.done.append(f"{name}: merged.")


def settle_conflicts(root: Path) -> Report:
    """Settle each conflict that needs no decision, in the clone at `root`."""
    files, report = _unmerged_files(root), Report()
    if files and not _is_merging(root):
        raise ValueError(
            "These conflicts are not from a merge, so nothing was changed. If they are from a "
            "rebase, run `git rebase --abort`, and pull again with --no-rebase."
        )
    for name, versions in files.items():
        if versions.keys() == {BASE, UPDATE}:
            _git(root, "rm", "--quiet", "--", name)
            report.done.append(f"{name}: you deleted it, and it stays deleted.")
        elif name.endswith(".ipynb") and versions.keys() == {BASE, YOURS, UPDATE}:
            try:
                _settle_notebook(root, name, versions, report)
            except ValueError as error:
                report.undecided.append(f"{name}: {error} Resolve it by hand.")
        else:
            report.undecided.append(f"{name}: resolve it as any git conflict, and `git add` it.")
    return report
