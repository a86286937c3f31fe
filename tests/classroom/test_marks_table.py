"""Which cells of a saved sheet are decisions, and what a folder does with them."""

import json
import os

import pytest

from course_utils.classroom.folder import MarksFolder
from course_utils.classroom.format1 import read_format1
from course_utils.classroom.gradebook import Gradebook
from course_utils.classroom.handouts import read_handout
from course_utils.classroom.papers import Batch
from tests.classroom.plain_papers import paper
from tests.classroom.students import edit, rows_of

PAPER = paper("zoé", 2.5, typed="ann")


def opened(path, papers=(PAPER,)):
    folder = MarksFolder(path, "Kim")
    folder.open(Batch(list(papers)))
    folder.write_table()
    return folder


@pytest.mark.parametrize(
    ("comment", "typed", "decided"),
    [
        ("", {"sum": "2,50", "score": "2.500", "counts": " yes", "student": "x"}, {}),
        ("", {"sum": ""}, {}),
        ("", {"sum": "2"}, {"sum": "2"}),
        ("Très\nbien", {"comment": "Tr?s\nbien", "file": "zo?"}, {}),
        ("Très", {"comment": "Tre\u0300s"}, {}),
        ("Très", {"comment": "Tràs"}, {"comment": "Tràs"}),
        ("Très", {"comment": "Tr?s!"}, {"comment": "Tr?s!"}),
        ("好", {"comment": ""}, {"comment": ""}),
        ("Why", {"comment": "Why?"}, {"comment": "Why?"}),
        ("", {"comment": "x" * 200_000}, {"comment": "x" * 200_000}),
    ],
    ids=range(10),
)
def test_only_a_cell_that_the_teacher_changed_is_a_decision(tmp_path, comment, typed, decided):
    folder = opened(tmp_path)
    folder.decide(folder.current.results[0], "comment", comment, "", [], [])
    folder.write_table()
    before = set(folder.journal.decisions)
    edit(tmp_path, {"zoé": typed})
    folder.read_sheets()
    new = [each for key, each in folder.journal.decisions.items() if key not in before]
    assert {each.subject: each.value for each in new} == decided


def test_another_run_sees_a_decision_and_a_deleted_sheet_comes_back(tmp_path):
    first, second = opened(tmp_path), opened(tmp_path)
    first.decide(first.current.results[0], "sum", "1", "", [], [])
    assert MarksFolder(tmp_path, "Lee").journal.decisions == first.journal.decisions
    second.read_decisions()
    second.write_table()
    (tmp_path / "marks.csv").unlink()
    second.write_table()
    edit(tmp_path, {"zoé": {"sum": "4"}})  # In a row that only the second has written.
    first.write_table()
    assert [row["sum"] for row in rows_of(tmp_path / "marks.csv")] == ["4"]


def test_a_slip_in_a_sheet_is_found_before_any_marking(tmp_path):
    opened(tmp_path)
    edit(tmp_path, {"zoé": {"sum": "5"}})
    with pytest.raises(ValueError, match="from 0 to 4"):
        MarksFolder(tmp_path, "Kim").check_sheets()


def format1(path, versions, *, person="canvas 1", sheet="03", column="cost", answer="same"):
    """Write an old folder, from each file's entry and its `counts` cell, oldest first."""
    rows, entries = {}, []
    for file, (text, counts) in versions.items():
        it = {"file": file, "digest": file, "person": person, "sheet": sheet}
        cells = {"file": file, "counts": counts, "out_of": "10"}
        if counts:
            rows[file] = {"is": it, "answers": {"cost": "same"}, "cells": cells}
        entries.insert(0, it | {"column": column, "text": text, "answer": answer})
    saved = {"version": 1, "entries": entries, "runs": {"1": rows}}
    (path / ".course-marks.json").write_text(json.dumps(saved))
    return sorted(each.value for each in MarksFolder(path, "Kim").journal.standing())


@pytest.mark.parametrize(
    ("versions", "options", "standing"),
    [
        ({"a": ("0", "yes"), "b": ("1,5", "yes")}, {}, ["1.5"]),
        ({"a": ("0", "yes"), "b": ("1", "no")}, {}, ["0"]),
        ({"a": ("0", "yes"), "b": ("1", "")}, {}, ["0"]),
        ({"b": ("1", ""), "a": ("0", "yes")}, {}, ["0"]),
        ({"a": ("0", "yes"), "b": ("1", "yes")}, {"person": ""}, ["0", "1"]),
        ({"a": ("0", "yes"), "b": ("1", "yes")}, {"sheet": "project_1"}, ["0", "1"]),
        ({"a": ("A", "yes"), "b": ("B", "yes")}, {"column": "comment", "answer": ""}, ["A", "B"]),
    ],
)
def test_which_copies_of_an_old_entry_stand(tmp_path, versions, options, standing):
    assert format1(tmp_path, versions, **options) == standing


def test_an_old_mark_holds_for_its_students_same_answer_in_a_new_file(tmp_path):
    format1(tmp_path, {"old": ("1", "yes")}, person="ann", column="sum", answer="2.5")
    assert opened(tmp_path).current.results[0].score == 1


def test_a_decision_is_whole_on_the_disk_before_it_is_called_saved(tmp_path, monkeypatch):
    folder, synced = opened(tmp_path), []
    monkeypatch.setattr(os, "fsync", lambda file: synced.append(os.fstat(file).st_size))
    folder.decide(folder.current.results[0], "sum", "1", "", [], [])
    assert synced == [path.stat().st_size for path in (tmp_path / "decisions").iterdir()]


def test_a_damaged_or_later_record_is_named(tmp_path):
    (tmp_path / ".course-marks.json").write_text("{")
    with pytest.raises(ValueError, match=r"course-marks.json is damaged"):
        read_format1(tmp_path)
    with pytest.raises(ValueError, match="later release"):
        read_handout({"format": 3})


@pytest.mark.parametrize(
    ("export", "name", "ids"),
    [
        ("Identifier,Full name,Email,Grade\nParticipant 5,Jo,J@x,\n", "Jo", ("j@x",)),
        ("Identifier,Status,Grade\nParticipant 5,Submitted,\n", "Participant 5", ()),
        ("LastName,FirstName,ID,Section,H (1)\nLi,Jo,5,A,\n", "Li, Jo", ("5",)),
    ],
)
def test_a_students_name_and_ids_in_an_export(export, name, ids):
    (student,) = Gradebook(export, None).roster.students
    assert (student.name, student.ids) == (name, ids)


def test_a_scale_in_any_row_is_refused():
    with pytest.raises(ValueError, match="on a scale"):
        Gradebook("I,Name,Grade,Most\nP 1,A,,Good\nP 2,B,,\n", None)


def test_a_table_with_only_some_participants_is_not_from_moodle():
    with pytest.raises(ValueError, match="not a Canvas gradebook"):
        Gradebook("I,Name,Grade\nP 1,A,\nTotal,,\n", None)
