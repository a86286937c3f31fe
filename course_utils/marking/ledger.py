"""Write marks.csv, and keep whatever the teacher has typed into it from one run to the next."""

import json
from dataclasses import asdict, dataclass, replace
from hashlib import sha256
from pathlib import Path
from typing import Any

from course_utils.marking.flags import grouped
from course_utils.marking.papers import Paper
from course_utils.marking.spreadsheets import amount, as_text, read_rows, rows_bytes, written
from course_utils.publish.files import write_whole

MARKS, MEMORY, VERSION = "marks.csv", ".course-marks.json", 1
FIRST = ["file", "student", "score", "out_of", "review"]
NOT_FOR_TYPING = {"file", "student", "out_of", "review", "typed_id"}


@dataclass(frozen=True)
class Entry:
    """What the teacher typed in one cell, and the paper and the answer that it was meant for."""

    file: str
    digest: str
    owner: str
    column: str
    text: str
    answer: str


def _owner(paper: Paper) -> str:
    return f"{paper.submission.person} {paper.sheet and paper.sheet.name}"


def _answers(paper: Paper) -> dict[str, str]:
    return {name: mark.digest for name, mark in paper.marks.items()} | {"score": paper.digest}


class Ledger:
    """A folder's marks.csv, and a hidden record of what was written there and what was typed."""

    def __init__(self, folder: Path) -> None:
        self.table, self.memory = folder / MARKS, folder / MEMORY
        self.found = self.table.read_bytes() if self.table.exists() else b""
        kept = json.loads(self.memory.read_bytes()) if self.memory.exists() else {}
        if self.found and not kept:
            raise ValueError(f"{self.table} is not one that this command made. Name a new folder.")
        if kept.get("version", VERSION) != VERSION:
            raise ValueError(f"{folder} was written by a later release. Install that one.")
        self.entries = [Entry(**each) for each in kept.get("entries", [])]
        # A run that was cut short has already taken in the file that it was about to replace.
        if self.found and sha256(self.found).hexdigest() != kept["replaces"]:
            self._take_in(kept["rows"])

    def _take_in(self, wrote: dict[str, Any]) -> None:
        header, *rows = read_rows(self.found)[0] or [[]]
        for number, row in enumerate(rows, 2):
            cells = dict(zip(header, row, strict=False))
            if not (was := wrote.get(cells.get("file", ""))):
                if any(row):
                    raise ValueError(
                        f"Row {number} of {self.table} has a `file` that was not marked, and would "
                        "be lost. Put the name back or move the row, and save as CSV UTF-8."
                    )
                continue
            for column in (name for name in cells if name not in NOT_FOR_TYPING):
                text, old = cells[column].strip(), was["cells"].get(column, "")
                if text != old and (amount(text) is None or amount(text) != amount(old)):
                    place = was["file"], column
                    self.entries = [e for e in self.entries if (e.file, e.column) != place]
                    meant = was["file"], was["digest"], was["owner"]
                    entry = Entry(*meant, column, text, was["answers"].get(column, ""))
                    self.entries += [entry] * bool(text)

    def _enter(self, entry: Entry, paper: Paper) -> None:
        column, mark = entry.column, paper.marks.get(entry.column)
        if not mark and column != "score":
            paper.entered[column] = entry.text
            return
        points = amount(entry.text)
        most = mark.exercise.points if mark else paper.sheet.points if paper.sheet else 1e6
        if points is None or not 0 <= points <= most:
            raise ValueError(
                f"In {self.table}, {column} for {entry.file} is {entry.text!r}. Make it a number "
                f"from 0 to {most:g}, and run this again. Nothing was changed."
            )
        if entry.answer != _answers(paper)[column]:
            paper.flags.append(f"{column}: you gave {entry.text} to an earlier version of it.")
        elif mark:
            message = mark.message if mark.points == points else "Marked by your teacher."
            mistake = mark.mistake if points < most else None
            paper.marks[column] = replace(
                mark, points=points, why="", message=message, mistake=mistake
            )
        else:
            paper.by_hand = points

    def apply(self, papers: list[Paper]) -> None:
        """Give each paper what was typed for it, even if it has been renamed or handed in again."""
        by_file = grouped(papers, lambda paper: paper.file)
        by_digest = grouped(papers, lambda paper: paper.digest or paper.file)
        by_owner = grouped((paper for paper in papers if paper.counts), _owner)
        latest: dict[tuple[str, str], Entry] = {}
        for entry in self.entries:
            found = by_file[entry.file] or by_owner[entry.owner] or by_digest[entry.digest]
            file = found[0].file if len(found) == 1 else entry.file
            latest[file, entry.column] = replace(entry, file=file)
        self.entries = list(latest.values())
        for entry in self.entries:
            for paper in by_file[entry.file]:
                self._enter(entry, paper)
        for paper in papers:
            total = sum(mark.points or 0 for mark in paper.marks.values())
            if paper.sheet and paper.by_hand not in (None, total):
                paper.flags.append(f"You set its score. Its exercises come to {written(total)}.")

    def write(self, papers: list[Paper]) -> None:
        """Write a row for each file."""
        rows: dict[str, Any] = {
            as_text(paper.file): {
                "file": paper.file,
                "digest": paper.digest,
                "owner": _owner(paper),
                "answers": _answers(paper),
                "cells": _cells(paper),
            }
            for paper in papers
        }
        marked = sorted(papers, key=lambda paper: paper.sheet.name if paper.sheet else "")
        exercises = [name for paper in marked for name in paper.marks]
        own = [entry.column for entry in self.entries]
        header = [*dict.fromkeys([*FIRST, *exercises, "typed_id", "comment", *own])]
        table = [header, *([row["cells"].get(n, "") for n in header] for row in rows.values())]
        content = rows_bytes(table, marked=True)
        replaces = sha256(self.found).hexdigest()
        entries = [asdict(entry) for entry in self.entries]
        kept = {"version": VERSION, "replaces": replaces, "entries": entries, "rows": rows}
        write_whole(self.memory, json.dumps(kept).encode())
        write_whole(self.table, content)
        write_whole(self.memory, json.dumps(kept | {"replaces": ""}).encode())


def _cells(paper: Paper) -> dict[str, str]:
    return {
        "file": as_text(paper.file),
        "student": as_text(paper.student),
        "score": written(paper.score),
        "out_of": written(paper.sheet.points if paper.sheet else None),
        "review": as_text(" ".join(paper.review)),
        **{name: written(mark.points) for name, mark in paper.marks.items()},
        "typed_id": as_text(paper.typed_id),
        **paper.entered,
    }
