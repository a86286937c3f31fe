"""Which files make a student's grade."""

import pytest

from tests.chapters import needs
from tests.classroom.students import COST, POINTS_3, POINTS_9, Student, all_feedback, edit, rows_of

ANN, BOB = "leeann_1_11_h.ipynb", "raybob_2_12_h.ipynb"
BOTH = POINTS_3 + POINTS_9
NO, ZERO, EIGHT = {"counts": "No"}, {"score": "0"}, {"score": "8"}


@pytest.mark.parametrize(
    ("spare", "typed", "expected"),
    [
        ("leeann_1_20_h.pdf", [{}, {}], "3"),
        ("leeann_1_20_h.pdf", [{}, ZERO], "3"),
        ("leeann_1_20_h.pdf", [{}, EIGHT], ""),
        ("leeann_1_20_h.pdf", [NO, EIGHT], "8"),
        ("leeann_1_20_h.pdf", [ZERO, {}], "0"),
        ("leeann_1_20_h.ipynb", [{}, {}], "2"),
        ("leeann_1_10_h.ipynb", [{}, ZERO], "3"),
        ("leeann_1_10_h.ipynb", [ZERO, {}], "0"),
        ("leeann_1_10_h.ipynb", [NO, {}], "2"),
        ("leeann_1_10_h.ipynb", [{}, {"counts": "yes"}], "2"),
    ],
)
def test_a_spare_file_replaces_a_grade_only_if_asked(
    grades, out, two, three, spare, typed, expected
):
    files = {ANN: three, spare: two if "ipynb" in spare else b"%PDF"}
    grades(files | {BOB: two})
    edit(out, dict(zip(files, typed, strict=True)))
    assert grades({})[0] == expected
    assert grades({})[0] == expected


def test_a_score_for_a_pdf_is_scaled_and_reaches_the_student(grades, out, two, capsys):
    assert grades({"leeann_1_11_h.pdf": b"%PDF", BOB: two}, points=10 * POINTS_3) == ["", "20", ""]
    edit(out, {"leeann_1_11_h.pdf": {"score": "9", "comment": "Send a notebook next time"}})
    assert grades({}, points=10 * POINTS_3) == ["90", "20", ""]
    feedback = all_feedback(out)["send-by-hand/leeann_1_11_h.pdf.html"]
    assert f"9 out of {POINTS_3}" in feedback
    assert "Send a notebook next time" in feedback
    assert "Send 1 page of feedback yourself" in capsys.readouterr().out


def test_a_score_needs_to_know_what_was_set_and_waits_if_that_shrinks(grades, out):
    needs(3, 9)
    grades({"leeann_1_11_h.pdf": b"%PDF"})
    edit(out, {"leeann_1_11_h.pdf": {"score": "20"}})
    with pytest.raises(SystemExit, match="Say first what was set"):
        grades({})
    assert grades({}, "--chapters", 3, 9)[0] == "20"
    assert grades({}, "--chapters", 3)[0] == ""


def test_a_pdf_for_one_of_two_notebooks_is_out_of_that_ones_points(grades, out, two):
    pdf, both = "leeann_1_20_h.pdf", ("--chapters", 3, 9)
    grades({ANN: two, pdf: b"%PDF", BOB: two}, *both)
    edit(out, {pdf: {"score": POINTS_9 + 1}})
    with pytest.raises(SystemExit, match=f"from 0 to {POINTS_9}"):
        grades({}, *both)
    edit(out, {pdf: {"score": POINTS_9}})
    assert grades({}, *both) == [str(POINTS_9 + 2), "2", ""]
    assert f"{POINTS_9} out of {POINTS_9}" in all_feedback(out)[f"send-by-hand/{pdf}.html"]


def test_a_broken_resubmission_waits_and_a_blank_costs_nothing(grades, out, two):
    files = {ANN: two, BOB: two, "leeann_1_21_h.ipynb": two[:99]}
    assert grades(files | {"raybob_2_22_h.ipynb": Student(student="")}) == ["", "2", ""]
    edit(out, {"leeann_1_21_h.ipynb": NO})
    assert grades({}) == ["2", "2", ""]


def test_of_two_files_that_nothing_puts_in_order_the_teacher_chooses(
    mark, out, tmp_path, two, three
):
    def grade():
        mark({}, "--gradebook", tmp_path / "export.csv")
        return rows_of(out / "gradebook.csv")[0]["Grade"]

    (tmp_path / "export.csv").write_text("Identifier,Full name,Grade\nParticipant 5,Jo,\n")
    old, new, again = (f"Jo_5_assignsubmission_file/{name}" for name in ("old", "new", "again"))
    mark({new: three, again: three})
    assert grade() == "3"
    mark({old: two})
    assert grade() == ""
    edit(out, {old: {"counts": "yes"}})
    assert grade() == "2"
    edit(out, {new: {"counts": "yes"}})
    assert grade() == ""


def test_a_blank_memo_with_an_attachment_waits(grades, out):
    files = {
        ANN: Student("09", student="").answer("quiz-9-1", 'answer = "z"'),
        "leeann_1_20_memo.docx": b"PK",
    }
    assert grades(files | {BOB: Student("09", student="")}) == ["", "0", ""]
    reviews = [row["review"] for row in rows_of(out / "marks.csv")]
    assert reviews == ["Exercise 9.6: it is blank, but it may be in leeann_1_20_memo.docx.", "", ""]
    edit(out, {ANN: {"memo": "7"}})
    assert grades({}) == ["7", "0", ""]
    assert grades({"leeann_1_20_memo.docx": b"PK, written again"}) == ["", "0", ""]


def test_two_copies_of_the_same_work_are_not_added_up(grades, out, two):
    files = {"leeann_1_20_h.pdf": b"%PDF", "leeann_1_21_h.html": b"<html>"}
    grades(files | {BOB: two})
    edit(out, dict.fromkeys(files, {"score": "4"}))
    assert grades({}) == ["", "2", ""]
    edit(out, {"leeann_1_21_h.html": NO})
    assert grades({}) == ["4", "2", ""]


def test_the_handouts_say_what_was_set_however_few_hand_one_in(grades, capsys):
    def both(start, other):
        return Student(start, student="", set_with=(other,))

    third = both("03", "09").answer("cost", COST)
    assert grades({ANN: third, BOB: third}, points=BOTH) == ["", "", ""]
    assert "say which with --chapters" in capsys.readouterr().out
    assert grades({"raybob_2_13_h.ipynb": both("09", "03")}, points=BOTH) == ["2", "2", ""]
    assert "1 lacking one of the notebooks: Lee, Ann" in capsys.readouterr().out


def test_a_stray_notebook_is_left_out_of_the_grade(grades, two):
    stray = Student("01", "learner", student="").answer("quiz-1-1")
    files = {ANN: two, BOB: two, "leeann_1_21_x.ipynb": stray, "foxalex_3_23_x.ipynb": stray}
    assert grades(files, points=POINTS_3) == ["2", "2", ""]


def test_notebooks_with_no_record_show_what_was_set_only_if_all_agree(grades):
    third = Student("03", "homework", student="").answer("cost", COST)
    ninth = Student("09", "homework", student="")
    assert grades({ANN: third, BOB: third, "leeann_1_21_x.ipynb": ninth}) == ["", "", ""]
    assert grades({}, "--chapters", 3, points=POINTS_3) == ["2", "2", ""]
    assert grades({"raybob_2_22_x.ipynb": ninth}, points=2 * BOTH) == ["4", "4", ""]
