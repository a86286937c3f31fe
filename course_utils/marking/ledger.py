"""Write marks.csv, and keep whatever the teacher has typed into it from one run to the next."""

import json
from collections import Counter
from dataclasses import asdict, replace
from itertools import zip_longest
from pathlib import Path
from typing import Any

from course_utils.marking.entries import COUNTS, Entries, Entry, identity
from course_utils.marking.papers import Paper
from course_utils.marking.spreadsheets import amount, as_text, read_rows, rows_bytes, written
from course_utils.publish.files import write_whole

MARKS, MEMORY, VERSION = "marks.csv", ".course-marks.json", 1
YES_OR_NO = {"yes": True, "no": False, "": None}
FIRST = ["file", "student", "score", "out_of", "review"]
NOT_FOR_TYPING = {"file", "student", "out_of", "review", "typed_id", "run"}
RUNS = 20  # How many are kept, so that a sheet left open is compared with the run that wrote it.


def _answers(paper: Paper) -> dict[str, str]:
    return {name: mark.digest for name, mark in paper.marks.items()} | {"score": paper.digest}


def _in_ascii(name: str) -> str:
    return name.strip().encode("ascii", "replace").decode()


def _by_name(rows: dict[str, Any]) -> dict[str, Any]:
    """Index a run's rows. Unless it saves as UTF-8, Excel writes ? for a letter such as Ł."""
    alike = Counter(map(_in_ascii, rows))
    found = {_in_ascii(name): row for name, row in rows.items() if alike[_in_ascii(name)] == 1}
    return found | {name.strip(): row for name, row in rows.items()}


class Ledger:
    """A folder's marks.csv, and a hidden record of what was written there and what was typed."""

    def __init__(self, folder: Path) -> None:
        self.table, self.memory = folder / MARKS, folder / MEMORY
        found = self.table.read_bytes() if self.table.exists() else b""
        kept = json.loads(self.memory.read_bytes()) if self.memory.exists() else {}
        if found and not kept:
            raise ValueError(f"{self.table} is not one that this command made. Name a new folder.")
        if kept.get("version", VERSION) != VERSION:
            raise ValueError(f"{folder} was written by a later release. Install that one.")
        self.entries = Entries(Entry(**each) for each in kept.get("entries", []))
        self.runs: dict[str, Any] = kept.get("runs", {})
        self.last_run = [row["is"] for run in [*self.runs.values()][-1:] for row in run.values()]
        if found:
            self._take_in(found)

    def _take_in(self, table: bytes) -> None:
        header, *rows = read_rows(table)[0] or [[]]
        runs = {run: _by_name(written_rows) for run, written_rows in self.runs.items()}
        for number, row in enumerate(rows, 2):
            cells: dict[str, str] = {}
            for column, text in zip_longest(header, map(str.strip, row), fillvalue=""):
                if text and cells.get(column):
                    raise ValueError(
                        f"Two columns of {self.table} are headed {column!r}, and one would be "
                        "lost. Give each a heading of its own."
                    )
                cells[column] = text or cells.get(column, "")
            file, run = cells.get("file", ""), cells.get("run", [*self.runs][-1])
            wrote = runs.get(run, {})
            if was := wrote.get(file) or wrote.get(_in_ascii(file) if "?" in file else file):
                self._take_row(cells, was)
            elif any(row):
                raise ValueError(
                    f"Row {number} of {self.table} would be lost, since no file {file!r} was "
                    f"marked in run {run!r}. Put its `file` and `run` back or move the row, and "
                    "save as CSV UTF-8."
                )

    def _take_row(self, cells: dict[str, str], was: dict[str, Any]) -> None:
        """Note what differs from the row as it `was` written. An open sheet can undo its edits."""
        undo = was["undo"]
        for column in (name for name in cells if name not in NOT_FOR_TYPING):
            text, old = cells[column], was["cells"].get(column, "")
            if text != old and (amount(text) is None or amount(text) != amount(old)):
                answer = was["answers"].get(column, "")
                entry = Entry(**was["is"], column=column, text=text, answer=answer)
                before = self.entries.of(was["is"]).get(column, replace(entry, text=""))
                undo.setdefault(column, asdict(before))
                self.entries.add(entry)
            elif column in undo:
                self.entries.add(Entry(**undo.pop(column)))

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

    def choose(self, papers: list[Paper]) -> None:
        """Note which files the teacher has said are to count, or are not."""
        self.entries.follow_files(self.last_run, papers)
        for paper in papers:
            entry = self.entries.of(identity(paper)).get(COUNTS)
            if (word := entry.text if entry else "").lower() not in YES_OR_NO:
                raise ValueError(
                    f"In {self.table}, {COUNTS} for {paper.file} is {word!r}. Make it yes or no, "
                    "and run this again. Nothing was changed."
                )
            paper.chosen = YES_OR_NO[word.lower()]

    def apply(self, papers: list[Paper]) -> None:
        """Give each paper what was typed for it, even if it has been renamed or handed in again."""
        self.entries.follow_people(self.last_run, papers)
        for paper in papers:
            for entry in self.entries.of(identity(paper)).values():
                if entry.text and entry.column != COUNTS:
                    self._enter(entry, paper)
            total = sum(mark.points or 0 for mark in paper.marks.values())
            if paper.sheet and paper.by_hand not in (None, total):
                paper.flags.append(f"You set its score. Its exercises come to {written(total)}.")

    def write(self, papers: list[Paper]) -> None:
        """Write a row for each file."""
        rows: dict[str, Any] = {
            as_text(paper.file): {
                "is": identity(paper),
                "answers": _answers(paper),
                "cells": _cells(paper),
                "undo": {},
            }
            for paper in papers
        }
        marked = sorted(papers, key=lambda paper: paper.sheet.name if paper.sheet else "")
        exercises = [name for paper in marked for name in paper.marks]
        own = [entry.column for entry in self.entries if entry.text]
        header = [*dict.fromkeys([*FIRST, *exercises, "typed_id", COUNTS, "comment", *own])]
        last = [*self.runs][-1] if self.runs else "0"
        run = last if self.runs.get(last) == rows else str(int(last) + 1)
        table = [[*(row["cells"].get(name, "") for name in header), run] for row in rows.values()]
        runs = dict([*(self.runs | {run: rows}).items()][-RUNS:])
        kept = {"version": VERSION, "entries": [*map(asdict, self.entries)], "runs": runs}
        write_whole(self.memory, json.dumps(kept).encode())
        write_whole(self.table, rows_bytes([[*header, "run"], *table], marked=True))


def _cells(paper: Paper) -> dict[str, str]:
    return {
        "file": as_text(paper.file),
        "student": as_text(paper.student),
        "score": written(paper.score),
        "out_of": written(paper.sheet.points if paper.sheet else None),
        "review": as_text(" ".join(paper.review)),
        **{name: written(mark.points) for name, mark in paper.marks.items()},
        "typed_id": as_text(paper.typed_id),
        COUNTS: "no" if not paper.counts else "yes" if paper.sheet or paper.chosen else "",
        **paper.entered,
    }
