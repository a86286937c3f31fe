"""A decision belongs to one student's one answer. Typing in marks.csv makes one."""

import shutil
from pathlib import Path

import pytest

from tests.classroom.students import (
    COST,
    POINTS_3,
    Student,
    all_feedback,
    edit,
    hand_in,
    marked,
    memo,
    rows_of,
)


def writing(student="ann", words="Open it"):
    return Student("09", student=student).answer("memo", memo(words))


@pytest.mark.parametrize(
    ("saved_as", "typed"),
    [({}, "7.5"), ({"separator": ";"}, "7,5"), ({"separator": "\t", "encoding": "utf-16"}, "7.50")],
)
def test_what_is_typed_stays_with_the_student(mark, out, tmp_path, saved_as, typed):
    mark({"zoé": writing(), "cut.ipynb": b"{"})
    typed_in = {"memo": typed, "comment": "Très bien", "seat": "-4"}
    edit(out, {"zoé": typed_in, "cut.ipynb": {"score": "3"}}, **saved_as)
    mark({})
    (tmp_path / "in" / "zoé").rename(tmp_path / "in" / "renamed")
    (out / "marks.csv").unlink()
    rows = mark({})
    kept = [rows["renamed"][name] for name in ("score", "review", *typed_in)]
    assert kept == ["7.5", "", "7.5", "Très bien", "-4"]
    assert rows["cut.ipynb"]["score"] == "3"
    assert "Très bien" in all_feedback(out)["renamed.html"]
    edit(out, {"renamed": {"memo": ""}})
    assert mark({})["renamed"]["score"] == "0"


@pytest.mark.parametrize("names", [("ann_1_11_h.ipynb", "bob_2_12_h.ipynb"), ("ann", "bob")])
@pytest.mark.parametrize("order", [1, -1])
def test_two_identical_files_keep_their_own_decisions_at_any_folder(
    tmp_path, out, two, names, order
):
    hand_in(tmp_path / "in" / "week", dict.fromkeys(names, two))
    first, second = [tmp_path / "in" / "week", tmp_path / "in"][::order]
    ann, _ = marked(first, out)
    edit(out, {ann: {"score": "9", "comment": "Private"}})
    rows = marked(second, out).values()
    assert [(row["score"], row["comment"]) for row in rows] == [("9", "Private"), ("2", "")]
    assert ["Private" in text for _, text in sorted(all_feedback(out).items())] == [True, False]


def test_one_students_folder_is_not_taken_for_the_whole_class(tmp_path, out, two):
    marked(hand_in(tmp_path / "1", {"ann/hw": two}), out)
    edit(out, {"ann/hw": {"comment": "Private"}})
    assert marked(hand_in(tmp_path / "2", {"bob/hw": two}), out)["bob/hw"]["comment"] == ""


def test_a_decision_on_one_file_is_no_reminder_on_the_students_other_file(mark, out):
    mark({"a": writing(), "b": Student(student="ann")}, "--chapters", 3, 9)
    edit(out, {"a": {"memo": "9", "comment": "Good"}})
    assert [row["review"] for row in mark({}, "--chapters", 3, 9).values()] == ["", ""]


@pytest.mark.parametrize("ids", [("ann", "bob"), ("", "")])
def test_late_files_of_one_name_inherit_nothing(tmp_path, out, ids, capsys):
    first = hand_in(tmp_path / "1", {"hw.ipynb": writing(ids[0])})
    second = hand_in(
        tmp_path / "2", {"hw.ipynb": writing(ids[1]).answer("quiz-9-1", 'answer = "z"')}
    )
    marked(first, out)
    edit(out, {"hw.ipynb": {"memo": "9", "comment": "Private"}})
    late = marked(second, out)["hw.ipynb"]
    assert (late["memo"], late["comment"]) == ("", "")
    assert "Private" not in all_feedback(out)["hw.html"]
    assert "not applied: 2 decisions" in capsys.readouterr().out
    assert "Private" in (out / "class.html").read_text("utf-8")
    again = marked(first, out)["hw.ipynb"]
    assert (again["memo"], again["comment"]) == ("9", "Private")


def test_a_resubmission_keeps_the_marks_of_unchanged_answers_only(mark, out):
    first = writing().answer("quiz-9-1", 'answer = "y"')
    mark({"a": first})
    edit(out, {"a": {"memo": "9", "quiz-9-1": "0.5", "comment": "On the first"}})
    row = mark({"a": first.answer("memo", memo("Shut it"))})["a"]
    assert (row["memo"], row["quiz-9-1"], row["comment"]) == ("", "0.5", "")
    assert row["review"].count("was for an earlier version, and is not applied") == 2


def test_a_mark_is_set_aside_when_the_same_code_gives_another_value(mark, out):
    student = Student()
    student.names["total"] = 14.5
    mark({"a": student.answer("cost-by-hand", "answer = total / 6")})
    edit(out, {"a": {"cost-by-hand": "0.5"}})
    student.names["total"] = 7.25
    row = mark({"a": student.answer("cost-by-hand", "answer = total / 6")})["a"]
    assert (row["cost-by-hand"], "earlier version" in row["review"]) == ("1", True)


def test_a_copied_choice_that_is_redone_with_the_same_letter_is_marked_afresh(mark, out):
    own = Student("project_1", student="s2").answer("p1-decision")
    letter = own.saved("p1-decision")["given"]
    copied = Student("project_1", student="s2").answer("p1-decision", f'answer = "{letter}"')
    copied.saved("p1-decision")["franchise"] = ["friend", "spring"]
    assert copied.cell("p1-decision").source == own.cell("p1-decision").source
    mark({"a": copied})
    edit(out, {"a": {"p1-decision": "0"}})
    assert mark({})["a"]["p1-decision"] == "0"
    assert mark({"a": own})["a"]["p1-decision"] == "3"


def test_placing_a_paper_with_someone_else_moves_no_decision_and_holds_the_grade(grades, out):
    grades({"a": Student(student="alee")})
    edit(out, {"a": {"quiz-3-2": "1", "comment": "Dear Ann"}})
    assert grades({}) == ["1", "", ""]
    edit(out, {"a": {"belongs_to": "bray"}})
    assert grades({"b": Student(student="alee")}) == ["0", "", ""]
    assert "Dear Ann" not in "".join(all_feedback(out).values())
    assert "was for another student" in rows_of(out / "marks.csv")[0]["review"]
    edit(out, {"a": {"quiz-3-2": "0.5", "comment": "Dear Bob"}})
    assert grades({}) == ["0", "0.5", ""]


def test_marks_typed_with_a_placing_or_under_a_mistyped_id_go_with_the_paper(mark, grades, out):
    mark({"a": Student(student="alee1"), "b": Student(student="afox")})
    edit(out, {"a": {"cost": "1"}})
    grades({})
    edit(out, {"a": {"belongs_to": "alee"}, "b": {"belongs_to": "bray", "cost": "2"}})
    assert grades({}) == ["1", "2", ""]


def test_decisions_hold_when_a_gradebook_is_added_and_taken_away(mark, grades, out):
    mark({"a": writing("bray")})
    edit(out, {"a": {"memo": "9"}})
    assert grades({}) == ["", "9", ""]
    edit(out, {"a": {"memo": "8"}})
    assert mark({})["a"]["memo"] == "8"


def test_what_is_said_of_a_spare_copy_stays_with_it(mark, out, two):
    mark({"a_1_10_h.ipynb": two, "a_1_11_h.ipynb": two, "b_2_12_h.ipynb": two})
    edit(out, {"a_1_10_h.ipynb": {"score": "0", "comment": "A duplicate"}})
    row = mark({})["a_1_11_h.ipynb"]
    assert (row["score"], row["comment"]) == ("2", "")


@pytest.mark.parametrize("handed_back_as", ["marks.csv", "decisions/bob.csv"])
def test_two_markers_copies_combine_and_a_clash_waits(mark, out, handed_back_as):
    mark({name: writing(name, name) for name in "abcd"})
    copy = (out / "marks.csv").read_bytes()
    edit(out, {"a": {"memo": "9"}, "c": {"memo": "5"}, "d": {"memo": "7"}})
    mark({}, "--marker", "Kim")
    own = (out / "marks.csv").read_bytes()
    (out / "marks.csv").write_bytes(copy)
    edit(out, {"b": {"memo": "4"}, "c": {"memo": "6"}, "d": {"memo": "7,0"}})
    if handed_back_as != "marks.csv":
        (out / "marks.csv").rename(out / handed_back_as)
        (out / "marks.csv").write_bytes(own)
    rows = mark({}, "--marker", "bob")
    assert [row["memo"] for row in rows.values()] == ["9", "4", "", "7"]
    assert all(each in rows["c"]["review"] for each in ("differ", "5 (Kim", "6 (bob"))
    edit(out, {"c": {"memo": "5"}})
    assert [(mark({})["c"][each]) for each in ("memo", "review")] == ["5", ""]


def test_two_markers_folders_combine_by_copying_their_decisions(mark, out, tmp_path):
    mark({name: writing(name, name) for name in "ab"})
    other = shutil.copytree(out, tmp_path / "other")
    edit(out, {"a": {"memo": "9"}})
    edit(other, {"b": {"memo": "4"}})
    mark({})
    marked(tmp_path / "in", other)
    shutil.copytree(other / "decisions", out / "decisions", dirs_exist_ok=True)
    assert [row["memo"] for row in mark({}).values()] == ["9", "4"]


def test_an_old_untouched_sheet_withdraws_nothing(mark, out):
    mark({"a": writing()})
    old = (out / "marks.csv").read_bytes()
    edit(out, {"a": {"memo": "9", "comment": "Good"}})
    before = mark({})
    (out / "marks.csv").write_bytes(old)
    assert mark({}) == before


@pytest.mark.parametrize(
    ("file", "change", "said"),
    [
        ("a", {"cost": "3"}, "from 0 to 2"),
        ("a", {"cost": "-1"}, "from 0 to 2"),
        ("a", {"cost": "good"}, "from 0 to 2"),
        ("a", {"score": f"{POINTS_3}.5"}, f"from 0 to {POINTS_3}"),
        ("a", {"counts": "maybe"}, "yes or no"),
        ("a", {"file": "b.pdf"}, "be lost"),
        ("a", {"row_id": ""}, "be lost"),
        ("b.pdf", {"score": "80"}, f"from 0 to {POINTS_3}"),
        ("b.pdf", {"cost": "1"}, "no such question"),
    ],
)
def test_a_slip_in_marks_csv_stops_the_run_and_changes_nothing(mark, out, two, file, change, said):
    mark({"a": two, "b.pdf": b"%PDF"})
    edit(out, {"a": {"comment": "Good"}} | {file: change})
    before = {path: path.read_bytes() for path in out.rglob("*") if path.is_file()}
    with pytest.raises(SystemExit, match=said):
        mark({})
    assert {path: path.read_bytes() for path in out.rglob("*") if path.is_file()} == before


def test_capitals_and_spaces_in_the_headings_change_nothing(mark, out):
    mark({"a": writing()})
    edit(out, {"a": {"memo": "9", "comment": "Good"}})
    header, row = (out / "marks.csv").read_text("utf-8").splitlines()
    (out / "marks.csv").write_text(f"{header.upper().replace(',', ', ')}\n{row}\n", "utf-8")
    assert [mark({})["a"][each] for each in ("score", "comment")] == ["9", "Good"]


def test_two_columns_with_one_heading_stop_the_run(mark, out, two):
    mark({"a": two})
    header, row = (out / "marks.csv").read_text("utf-8").splitlines()
    (out / "marks.csv").write_text(f"{header},,\n{row},late,ill\n", "utf-8")
    with pytest.raises(SystemExit, match="a heading of its own"):
        mark({})


@pytest.mark.parametrize("encoding", ["cp1250", "cp1252", "ascii"])
def test_a_sheet_that_is_not_utf8_never_garbles_a_comment(mark, out, encoding):
    def save(changes):
        edit(out, changes)
        text = (out / "marks.csv").read_text("utf-8")
        (out / "marks.csv").write_bytes(text.encode(encoding, "replace"))

    mark({"Łukasz": Student().answer("cost", COST)})
    edit(out, {"Łukasz": {"comment": "Świetnie, dziękuję"}})
    mark({})
    save({"Łukasz": {"cost": "1"}})
    assert [mark({})["Łukasz"][each] for each in ("cost", "comment")] == ["1", "Świetnie, dziękuję"]
    if encoding != "ascii":
        save({"Łukasz": {"comment": "Dobrý"}})
        with pytest.raises(SystemExit, match="Save the file as CSV UTF-8"):
            mark({})


def test_no_separator_or_formula_in_a_cell_is_left_open_to_a_spreadsheet(mark, out):
    comment = "- good; =1+1\n@all"
    mark({"a": Student(student="x;=1+1;")})
    edit(out, {"a": {"comment": comment}})
    mark({})
    text = (out / "marks.csv").read_bytes().decode()
    assert '"x;\'=1+1;"' in text
    assert "\"'- good;' =1+1\n'@all\"" in text
    edit(out, {"a": {"comment": mark({})["a"]["comment"] + "!"}})
    mark({})
    assert f"{comment}!" in all_feedback(out)["a.html"]


def test_a_sheet_that_is_open_in_excel_is_named_and_its_marks_are_kept(mark, out, monkeypatch):
    mark({"a": writing()})
    edit(out, {"a": {"memo": "9"}})
    replace = Path.replace

    def locked(self, target):
        if target.name == "marks.csv":
            raise PermissionError
        return replace(self, target)

    with monkeypatch.context() as patch, pytest.raises(SystemExit, match="marks.csv.*close it"):
        patch.setattr(Path, "replace", locked) or mark({})
    assert mark({})["a"]["score"] == "9"
    assert not list(out.glob(".writing*"))


def test_a_damaged_or_later_decision_is_named(mark, out):
    mark({"a": writing()})
    edit(out, {"a": {"memo": "9"}})
    mark({})
    (file,) = (out / "decisions").iterdir()
    line = file.read_bytes()
    for content, said in [
        (line[:40], "a damaged line"),
        (line.replace(b": 2,", b": 3,"), "later release"),
    ]:
        file.write_bytes(content)
        with pytest.raises(SystemExit, match=said):
            mark({})
