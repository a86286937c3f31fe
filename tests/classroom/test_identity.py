"""A paper is a student's only on proof. Ann, Bob and Alex are Canvas users 1, 2 and 3."""

import zipfile

import pytest

from tests.classroom.students import COST, Student, all_feedback, edit, marked, rows_of, zipped

NOBODY = ["", "", ""]


def typing(student):
    return Student(student=student).answer("cost", COST)


@pytest.mark.parametrize(
    ("file", "typed", "expected"),
    [
        ("hw.ipynb", "bray", ["", "2", ""]),
        ("hw.ipynb", " BRay ", ["", "2", ""]),
        ("hw.ipynb", "2", ["", "2", ""]),
        ("Bob.ipynb", "bray", ["", "2", ""]),
        ("bray/hw.ipynb", "bray", ["", "2", ""]),
        ("1/hw.ipynb", "bray", NOBODY),
        ("Alex.ipynb", "bray", NOBODY),
        ("Ann Lee - hw1.ipynb", "bray", NOBODY),
        ("afox_hw1.ipynb", "bray", NOBODY),
        ("hw_1 fox.ipynb", "bray", ["", "2", ""]),
        ("Ann Lee/hw.ipynb", "bray", NOBODY),
        ("bray.ipynb", "", NOBODY),
        ("hw.ipynb", "Bob Ray", NOBODY),
        ("hw.ipynb", "bra", NOBODY),
        ("hw_1_91_x.ipynb", "", NOBODY),
        ("hw_1_91_x.ipynb", "bray", ["", "2", ""]),
        ("leeann_1_91_x.ipynb", "", ["2", "", ""]),
        ("leeann_LATE_1_91_5_2_x.ipynb", "", ["2", "", ""]),
        ("leeann_1_91_x.ipynb", "alee", ["2", "", ""]),
        ("leeann_1_91_x.ipynb", "Ann Lee", ["2", "", ""]),
        ("leeann_1_91_x.ipynb", "a typing slip", ["2", "", ""]),
        ("leeann_1_91_x.ipynb", "bray", NOBODY),
        ("leeann_1_91_x.ipynb", "Bob Ray", NOBODY),
        ("Bob Ray_2_assignsubmission_file/x.ipynb", "", NOBODY),
    ],
)
def test_a_file_fills_a_row_only_on_proof(grades, out, file, typed, expected):
    assert grades({file: typing(typed)}) == expected
    (row,) = rows_of(out / "marks.csv")
    assert (row["score"], "Say whose it is" in row["review"]) == ("2", expected == NOBODY)


def test_a_classmates_id_holds_only_the_sender_and_their_feedback_until_it_is_placed(grades, out):
    files = {"leeann_1_11_h.ipynb": typing("bray"), "raybob_2_12_h.ipynb": typing("bray")}
    assert grades(files) == ["", "2", ""]
    assert list(all_feedback(out)) == ["raybob_2_12_h.ipynb"]
    edit(out, {"leeann_1_11_h.ipynb": {"belongs_to": "ALEE"}})
    assert grades({}) == ["2", "2", ""]
    assert set(all_feedback(out)) == set(files)


def test_without_a_gradebook_one_id_from_two_senders_is_doubted(mark):
    files = {f"{name}_{k}_1{k}_h.ipynb": typing("s9") for k, name in enumerate("ab", 1)}
    rows = mark(files | {"c_3_13_h.ipynb": typing("s3")})
    assert ["its id is also in" in row["review"] for row in rows.values()] == [True, True, False]


def test_one_id_in_two_plain_files_is_proof_for_neither(grades, out):
    assert grades({"a": typing("alee"), "b": typing("alee")}) == NOBODY
    edit(out, {"b": {"belongs_to": "bray"}})
    assert grades({}) == ["2", "2", ""]


def test_a_plain_file_cannot_take_the_place_of_a_canvas_file(grades, out, two, three):
    files = {"leeann_1_11_h.ipynb": three, "raybob_2_12_h.ipynb": two, "late.ipynb": typing("alee")}
    assert grades(files) == ["", "2", ""]
    edit(out, {"late.ipynb": {"counts": "no"}})
    assert grades({}) == ["3", "2", ""]


def test_a_paper_that_is_placed_with_another_student_is_not_sent_back_to_its_sender(
    grades, out, two
):
    grades({"leeann_1_11_h.ipynb": two, "foxalex_3_13_h.ipynb": two})
    edit(out, {"leeann_1_11_h.ipynb": {"belongs_to": "bray"}})
    assert grades({}) == ["", "2", "2"]
    with zipfile.ZipFile(out / "feedback.zip") as archive:
        assert archive.namelist() == ["foxalex_3_13_h.ipynb"]
    assert "send-by-hand/Ray, Bob (canvas 2) 03_the_cost.html" in all_feedback(out)


def test_a_placement_with_nobody_in_the_gradebook_is_refused(grades, out, two):
    grades({"a": two})
    edit(out, {"a": {"belongs_to": "nobody"}})
    with pytest.raises(SystemExit, match="exactly one student"):
        grades({})


@pytest.mark.parametrize(("typed", "expected"), [("", ["2", "", ""]), ("afox", ["2", "", "2"])])
def test_a_groups_name_is_not_read_as_a_users_number(grades, two, typed, expected):
    assert grades({"leeann_1_11_h.ipynb": two, "team_2_3_9002_hw.ipynb": typing(typed)}) == expected


def test_a_group_that_is_graded_individually_fills_each_members_row(grades, two):
    assert grades({"leeann_1_50_h.ipynb": two, "raybob_2_50_h.ipynb": two}) == ["2", "2", ""]


@pytest.mark.parametrize("names", [("hw_27_1_ann", "hw_27_1_bob"), ("hw_1_91_ann", "hw_1_92_bob")])
def test_plain_names_that_look_like_canvas_are_separate_students(mark, names):
    rows = mark({name: typing(name[-3:]) for name in names})
    assert [(row["student"], row["review"]) for row in rows.values()] == [("ann", ""), ("bob", "")]


def test_one_late_students_download_is_known_to_be_from_canvas(tmp_path, out, two):
    files = {"ann_1_11_h.ipynb": two, "ann_1_12_h.ipynb": Student("01", student="")}
    rows = marked(zipped(tmp_path / "submissions (1).zip", files), out)
    assert [row["student"] for row in rows.values()] == ["ann", "ann"]


def test_anonymous_canvas_work_gets_its_feedback_and_its_grades_once_they_are_posted(
    mark, grades, out, tmp_path, capsys
):
    files = {"anon_aB3_11_h.ipynb": typing("alee"), "LATE_anon_x9_12_h.ipynb": typing("bray")}
    (tmp_path / "hidden.csv").write_text("Student,ID,SIS Login ID,Section,Hw (7)\nA,1,alee,,N/A\n")
    mark(files, "--gradebook", tmp_path / "hidden.csv")
    assert "grading is anonymous" in capsys.readouterr().out
    assert set(all_feedback(out)) == set(files)
    assert grades({}) == ["2", "2", ""]


@pytest.mark.parametrize(
    ("folder", "person", "filled"),
    [
        ("Team A", "Cy Cy", ""),
        ("Team Ann", "Ann", ""),
        ("Группа А", "Иван Петров", ""),
        ("Team B-王伟", "王伟", "2"),
        ("Mary-Jo Li", "Mary-Jo Li", "2"),
        ("Jose\u0301", "Jos\u00e9", "2"),
        ("Participant", "", "2"),
    ],
)
def test_a_moodle_number_fills_only_its_own_students_row(
    mark, out, tmp_path, two, folder, person, filled
):
    export = tmp_path / "export.csv"
    export.write_text(f"Identifier,Full name,Grade\nParticipant 13,{person},\n", "utf-8")
    mark({f"{folder}_13_assignsubmission_file/a": two}, "--gradebook", export)
    assert rows_of(out / "gradebook.csv")[0]["Grade"] == filled
