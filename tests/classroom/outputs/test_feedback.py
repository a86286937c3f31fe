"""What goes back to each student, and under which name."""

import zipfile

import nbformat
import pytest

from tests.classroom.students import COST, Student, all_feedback, edit, marked, memo, soup, zipped

MEMO = "<script>alert(1)</script> $5 and $6\n% range\n" + "Open it. " * 25


def test_canvas_gets_a_notebook_under_each_latest_files_name(tmp_path, out, two, three):
    files = {"doejane_LATE_4101_902_hw-1.ipynb": two, "doejane_4101_99_hw.ipynb": three}
    files |= {"röe_rick_4102_903_05_x.ipynb": Student("09").answer("memo", MEMO)}
    rows = marked(zipped(tmp_path / "submissions.zip", files), out)
    assert [row["student"] for row in rows.values()] == ["doejane", "doejane", "röe_rick"]
    assert rows["doejane_4101_99_hw.ipynb"]["counts"] == "no"
    with zipfile.ZipFile(out / "feedback.zip") as archive:
        back = {name: nbformat.reads(archive.read(name).decode(), 4) for name in archive.namelist()}
    assert set(back) == set(files) - {"doejane_4101_99_hw.ipynb"}
    (cell,) = back["doejane_LATE_4101_902_hw-1.ipynb"].cells
    assert "2 out of" in cell.source
    assert not {"\n", "$"} & set(cell.source)
    assert "rick" not in cell.source


@pytest.mark.parametrize(
    ("name", "folder"),
    [
        ("Jane Doe_512_assignsubmission_file/sub/hw.ipynb", "Jane Doe_512_assignsubmission_file"),
        ("Jane Doe_512_assignsubmission_file_/hw.ipynb", "Jane Doe_512_assignsubmission_file_"),
        ("Jane Doe_512_assignsubmission_file_hw.ipynb", "Jane Doe_512_assignsubmission_file"),
    ],
)
def test_moodle_gets_a_page_in_each_students_folder(tmp_path, out, two, name, folder):
    assert marked(zipped(tmp_path / "a.zip", {name: two}), out)[name]["student"] == "Jane Doe"
    with zipfile.ZipFile(out / "feedback.zip") as archive:
        assert archive.namelist() == [f"{folder}/feedback-03_the_cost.html"]


def test_a_students_words_stay_words(mark, out):
    file = "=1+1<img src=x>.ipynb"
    rows = mark({file: Student("09", student="").answer("memo", MEMO)})
    assert [row["student"] for row in rows.values()] == ["'=1+1<img src=x>"]
    edit(out, {f"'{file}": {"memo": "5", "comment": "<link>"}})
    mark({})
    pages = [soup(path) for path in out.rglob("*.html")]
    assert [page.select("script, img, link") for page in pages] == [[], []]
    assert all("<script>alert(1)</script> $5 and $6\n% range" in page.text for page in pages)


@pytest.mark.parametrize(
    ("code", "points", "has", "lacks"),
    [
        (
            COST.removesuffix(" / 2"),
            "1",
            "Your result is the mean squared error",
            "changed this mark",
        ),
        (COST.removesuffix(" / 2"), "2", "changed this mark", "mean squared error"),
        (COST, "1", "changed this mark", "part of the points"),
    ],
)
def test_partial_credit_keeps_the_reason_for_the_lost_points(mark, out, code, points, has, lacks):
    mark({"a": Student().answer("cost", code)})
    edit(out, {"a": {"cost": points}})
    mark({})
    feedback = all_feedback(out)["a.html"]
    assert (has in feedback, lacks in feedback) == (True, False)


def test_the_scheme_is_shown_with_the_memo_only_once_it_is_marked(mark, out):
    mark({"a": Student("09").answer("memo", memo())})
    assert not soup(out / "feedback" / "a.html").select(".scheme")
    edit(out, {"a": {"memo": "6"}})
    mark({})
    page = soup(out / "feedback" / "a.html")
    assert page.blockquote.text.startswith("Open it.")
    assert sum(int(row.td.text) for row in page.select(".scheme tr:has(td)")) == 10
