"""Write marks.csv, and keep whatever the teacher has typed into it from one run to the next."""

import json
import re
from collections import defaultdict
from dataclasses import asdict, dataclass, replace
from itertools import zip_longest
from pathlib import Path
from typing import Any

from course_utils.marking.papers import Paper
from course_utils.marking.spreadsheets import amount, as_text, read_rows, rows_bytes, written
from course_utils.publish.files import write_whole

MARKS, MEMORY, VERSION = "marks.csv", ".course-marks.json", 1
COUNTS, YES_OR_NO = "counts", {"yes": True, "no": False, "": None}
FIRST = ["file", "student", "score", "out_of", "review"]
NOT_FOR_TYPING = {"file", "student", "out_of", "review", "typed_id", "run"}
RUNS = 20  # How many are kept, so that a sheet left open is compared with the run that wrote it.


@dataclass(frozen=True)
class Entry:
    """What the teacher typed in one cell, and the paper and the answer that it was meant for.

    Its `text` is empty if they took a mark back.
    """

    file: str
    digest: str
    person: str
    sheet: str
    column: str
    text: str
    answer: str


def _identity(paper: Paper) -> dict[str, str]:
    person = paper.submission.person if paper.submission.system else paper.typed_id
    sheet = paper.sheet.name if paper.sheet else ""
    return {"file": paper.file, "digest": paper.digest, "person": person, "sheet": sheet}


def _answers(paper: Paper) -> dict[str, str]:
    return {name: mark.digest for name, mark in paper.marks.items()} | {"score": paper.digest}


def _row_named(file: str, rows: dict[str, Any]) -> Any:
    """Find a file's row. Unless it saves as UTF-8, Excel writes ? for a letter such as Ł."""
    if file in rows:
        return rows[file]
    like = [name for name in rows if re.fullmatch(re.escape(file).replace(r"\?", "."), name)]
    return rows[like[0]] if len(like) == 1 else None


def _renamed(last_run: list[dict[str, str]], papers: list[Paper]) -> dict[str, str]:
    """Return the new name of each plain file that has one, known by its content or its id.

    If another has simply gone, this is a different batch, and a lookalike is someone else's copy.
    """
    before = {(was["file"], was["digest"]) for was in last_run}
    now = {paper.file: _identity(paper) for paper in papers}
    plain = [now[p.file] for p in papers if p.sheet and not p.submission.system]
    new = [it for it in plain if (it["file"], it["digest"]) not in before]
    by_content = {it["digest"]: it["file"] for it in new}
    by_id = {(it["person"], it["sheet"]): it["file"] for it in new if it["person"]}
    found = {}
    for was in (was for was in last_run if was["sheet"] and now.get(was["file"]) != was):
        same_name = was["file"] if was["file"] in now else None
        same_id = by_id.get((was["person"], was["sheet"]))
        if not (name := by_content.get(was["digest"]) or same_name or same_id):
            return {}
        found[was["file"]] = name
    return found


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
        self.entries = [Entry(**each) for each in kept.get("entries", [])]
        self.runs: dict[str, Any] = kept.get("runs", {})
        if found:
            self._take_in(found)

    def _take_in(self, table: bytes) -> None:
        header, *rows = read_rows(table)[0] or [[]]
        known = {(entry.file, entry.column): entry for entry in self.entries}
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
            if was := _row_named(file, self.runs.get(run, {})):
                self._take_row(cells, was, known)
            elif any(row):
                raise ValueError(
                    f"Row {number} of {self.table} would be lost, since no file {file!r} was "
                    f"marked in run {run!r}. Put its `file` and `run` back, or move the row."
                )

    def _take_row(
        self, cells: dict[str, str], was: dict[str, Any], known: dict[tuple[str, str], Entry]
    ) -> None:
        """Note what differs from the row as it `was` written. An open sheet can undo its edits."""
        undo = was["undo"]
        for column in (name for name in cells if name not in NOT_FOR_TYPING):
            text, old = cells[column], was["cells"].get(column, "")
            if text != old and (amount(text) is None or amount(text) != amount(old)):
                answer = was["answers"].get(column, "")
                entry = Entry(**was["is"], column=column, text=text, answer=answer)
                before = known.get((entry.file, column), replace(entry, text=""))
                undo.setdefault(column, asdict(before))
                self.entries.append(entry)
            elif column in undo:
                self.entries.append(Entry(**undo.pop(column)))

    def _enter(self, entry: Entry, paper: Paper) -> None:
        column, mark = entry.column, paper.marks.get(entry.column)
        if column == COUNTS:
            return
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
        typed = {(e.file, e.digest): e.text for e in self.entries if e.column == COUNTS}
        for paper in papers:
            if (word := typed.get((paper.file, paper.digest), "")).lower() not in YES_OR_NO:
                raise ValueError(
                    f"In {self.table}, {COUNTS} for {paper.file} is {word!r}. Make it yes or no, "
                    "and run this again. Nothing was changed."
                )
            paper.chosen = YES_OR_NO[word.lower()]

    def apply(self, papers: list[Paper]) -> None:
        """Give each paper what was typed for it, even if it has been renamed or handed in again."""
        entries = {(e.file, e.person, e.column): e for e in self.entries}
        names = {paper.file for paper in papers}
        last_run = [*self.runs.values()][-1].values() if self.runs else []
        renamed = _renamed([row["is"] for row in last_run], papers)
        own: dict[str, list[Entry]] = defaultdict(list)
        by_person: dict[tuple[str, str], list[Entry]] = defaultdict(list)
        for key, entry in list(entries.items()):
            if entry.file in renamed:
                entry = replace(entries.pop(key), file=renamed[entry.file])
            own[entry.file].append(entry)
            by_person[entry.person, entry.sheet].append(entry)
        for paper in papers:
            it = _identity(paper)
            resubmits = paper.submission.system and paper.sheet and paper.counts
            earlier = by_person[it["person"], it["sheet"]] if resubmits else []
            # What was said of a whole file stays with that file, for as long as it is here.
            found = [e for e in earlier if e.column in paper.marks or e.file not in names]
            found += [entry for entry in own[paper.file] if entry.person in ("", it["person"])]
            found = [e for e in found if e.column != COUNTS or e.digest == paper.digest]
            for entry in {entry.column: entry for entry in found}.values():
                entries[paper.file, it["person"], entry.column] = replace(entry, **it)
                if entry.text:
                    self._enter(entry, paper)
        self.entries = list(entries.values())
        for paper in papers:
            total = sum(mark.points or 0 for mark in paper.marks.values())
            if paper.sheet and paper.by_hand not in (None, total):
                paper.flags.append(f"You set its score. Its exercises come to {written(total)}.")

    def write(self, papers: list[Paper]) -> None:
        """Write a row for each file."""
        rows: dict[str, Any] = {
            as_text(paper.file): {
                "is": _identity(paper),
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
