"""Read a marks folder of format 1, whose entries are in .course-marks.json. It is never changed."""

import json
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from course_utils.classroom.decisions import COUNTS, Decision
from course_utils.classroom.papers import digest_of, paper_key
from course_utils.classroom.roster import SYSTEMS, typed_key
from course_utils.classroom.rows import Row
from course_utils.classroom.spreadsheets import amount, from_text, written
from course_utils.exercises.catalogue import catalogue

FILE = ".course-marks.json"


@dataclass(frozen=True)
class Format1:
    """An old folder's entries as decisions, and the rows that each of its runs wrote."""

    decisions: list[Decision] = field(default_factory=list)
    runs: dict[str, list[Row]] = field(default_factory=dict)


def _student(person: str) -> str:
    """Format 1 has "canvas 4101", "moodle 512" or a bare typed id."""
    return typed_key(person) if person and person.partition(" ")[0] not in SYSTEMS else person


def _decision(entry: dict[str, str], answers: dict[str, dict[str, str]]) -> Decision:
    key, subject, text = paper_key(entry["file"], entry["digest"]), entry["column"], entry["text"]
    current = answers.get(key, {}).get(subject)
    if entry["answer"] and (points := amount(text)) is not None:
        text = written(points)
    # Format 1 copied a mark to each later version of a file, even if its answer had changed.
    was_for_another_answer = entry["answer"] and current != entry["answer"]
    return Decision(
        id=digest_of("format 1", key, subject),
        student=_student(entry["person"]),
        paper=paper_key(entry["file"], "earlier") if was_for_another_answer else key,
        subject=subject,
        answer=entry["answer"] or entry["digest"],
        data="",
        value=text.lower() if subject == COUNTS else text,
    )


def _row(saved: dict[str, Any], decided: dict[str, dict[str, list[str]]]) -> Row:
    was = saved["is"]
    key, exercises = paper_key(was["file"], was["digest"]), catalogue()
    answers = {name: [digest, ""] for name, digest in saved["answers"].items()}
    most = {name: float(exercises[name].points) for name in answers if name in exercises}
    if out_of := amount(saved["cells"]["out_of"]):
        most["score"] = out_of
    cells = {column: from_text(text) for column, text in saved["cells"].items()}
    seen = decided.get(key, {})
    return Row(_student(was["person"]), key, was["digest"], cells, answers, most, seen)


def _decisions(entries: list[dict[str, str]], rows: list[Any]) -> list[Decision]:
    """Return the entries. Of the copies of one mark, that on the last file to count stands.

    A project's marks are left apart, because each holds for its own file only.
    """
    keys = [paper_key(row["is"]["file"], row["is"]["digest"]) for row in rows]
    answers = {key: row["answers"] for key, row in zip(keys, rows, strict=True)}
    last_counted = {keys[k]: k for k, row in enumerate(rows) if row["cells"][COUNTS] != "no"}
    pairs = [(entry, _decision(entry, answers)) for entry in entries]
    pairs.sort(key=lambda pair: last_counted.get(pair[1].paper, -1))
    decisions, latest = [], dict[tuple[str, ...], list[str]]()
    for entry, decision in pairs:
        if decision.student and entry["answer"] and not entry["sheet"].startswith("project"):
            copied = decision.student, decision.subject, entry["answer"]
            decision = replace(decision, replaces=latest.get(copied, []))
            latest[copied] = [decision.id]
        decisions.append(decision)
    return decisions


def read_format1(folder: Path) -> Format1:
    """Return what an old folder holds, or nothing if this is not one."""
    if not (folder / FILE).exists():
        return Format1()
    try:
        saved = json.loads((folder / FILE).read_bytes())
        rows = [row for run in saved["runs"].values() for row in run.values()]
        decisions = _decisions(saved["entries"], rows)
    except (ValueError, LookupError, TypeError, AttributeError):
        raise ValueError(f"{folder / FILE} is damaged. Restore it, or name a new folder.") from None
    decided: dict[str, dict[str, list[str]]] = {}
    for decision in decisions:
        decided.setdefault(decision.paper, {})[decision.subject] = [decision.id]
    runs = {
        number: [_row(row, decided) for row in run.values()]
        for number, run in saved["runs"].items()
    }
    return Format1(decisions, runs)
