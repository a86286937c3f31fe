"""Handouts, papers and marks folders that release 0.2.0 wrote still open, with every entry."""

import zipfile
from pathlib import Path

import pytest

from course_utils.cli import main
from tests.chapters import needs_every_notebook
from tests.classroom.students import all_feedback, canvas_export, edit, marked, rows_of


@pytest.fixture
def old(tmp_path):
    needs_every_notebook()
    with zipfile.ZipFile(Path(__file__).parents[1] / "released" / "marks-1.zip") as archive:
        archive.extractall(tmp_path)
    return tmp_path


def test_each_handout_is_marked_out_of_the_points_that_it_states(old, out):
    rows = marked(old / "handouts", out)
    assert len(rows) == 17
    for name, row in rows.items():
        assert f"worth {row['out_of']} points" in (old / "handouts" / name).read_text("utf-8")
        assert (row["score"], ": it" in row["review"]) == ("0", False)


def test_every_entry_is_kept_and_the_old_record_is_not_changed(old):
    out, record = old / "canvas-marks", (old / "canvas-marks/.course-marks.json").read_bytes()
    names = ["Ann Lee", "Bob Ray", "Cy Fox", "Di Wu", "Ed Poe"]
    (old / "export.csv").write_text(canvas_export([(name, "") for name in names], "19"))
    for _ in range(2):
        rows = marked(old / "canvas", out, "--gradebook", old / "export.csv")
        grades = [row["Hw (7)"] for row in rows_of(out / "gradebook.csv")[1:]]
        assert grades == ["7.5", "3", "6", "", "5"]  # The last was typed, and not yet read.
        ann = rows["annlee_1_11_hw.ipynb"]
        assert (ann["comment"], ann["seat"]) == ("Très bien", "4")
        assert "9 was for an earlier version" in rows["diwu_4_24_hw.ipynb"]["review"]
    assert (out / ".course-marks.json").read_bytes() == record


def test_an_old_entry_can_be_changed_in_the_old_sheet_or_the_new(old):
    out = old / "plain-marks"
    edit(out, {"ann.ipynb": {"p2-memo": "7"}})
    row = marked(old / "plain", out)["ann.ipynb"]
    assert [row[each] for each in ("p2-rmse", "p2-memo", "review")] == ["0.5", "7", ""]
    assert "Good" in all_feedback(out)["ann.html"]
    edit(out, {"ann.ipynb": {"p2-rmse": ""}})
    assert marked(old / "plain", out)["ann.ipynb"]["score"] == "8"


def test_review_says_to_mark_an_old_folder_first(old):
    with pytest.raises(SystemExit, match="Run this first: course mark"):
        main(["review", str(old / "plain-marks")])


def test_a_mark_that_was_withdrawn_or_changed_after_a_resubmission_stays_so(old):
    rows = marked(old / "again", old / "again-marks").values()
    assert [(row["cost"], row["review"]) for row in rows] == [("2", ""), ("1", "")]
