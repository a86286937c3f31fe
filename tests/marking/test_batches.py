"""A batch as Canvas and Moodle give it, what goes back to them, and the teacher's own marks."""

import json
import zipfile

import nbformat
import pytest
from bs4 import BeautifulSoup

from course_utils import paths
from course_utils.marking import inbox, sheets
from tests.marking.students import COST, Student, edit, hand_in, marked, rows_of

MEMO = 'answer = """<script>alert(1)</script> $5 and $6\n\n' + "Open it. " * 25 + '"""'
CANVAS = "Student,ID,SIS Login ID,Section,Homework 1 (77),Quiz (78),Current Score\n"
CANVAS += ",,,,Manual Posting,,\nPoints Possible,,,,{points},5.00,(read only)\n"


@pytest.fixture(scope="module")
def two():
    return bytes(Student().answer("cost", COST))


@pytest.fixture(scope="module")
def three():
    return bytes(Student().answer("cost", COST).answer("quiz-3-2", 'answer = "a"'))


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, bytes(content))
    return path


def test_broken_files_and_litter_cost_nobody_else_a_mark(mark, two, tmp_path):
    broken = {"cut.ipynb": two[:500], "empty.ipynb": b"", "a.pdf": b"%PDF", "z.zip": b"PK\3\4"}
    broken |= {"deep.ipynb": b"[" * 100_000, "odd.ipynb": b'{"cells": [3]}', "no": b'{"cells": []}'}
    litter = {"__MACOSX/._a.ipynb": b"\0", ".DS_Store": b"", ".ipynb_checkpoints/a.ipynb": two}
    rows = mark({"a.ipynb": two} | broken | litter)
    assert rows.pop("a.ipynb")["score"] == "2"
    assert {
        name: (row["score"], bool(row["review"])) for name, row in rows.items()
    } == dict.fromkeys(broken, ("", True))
    assert (tmp_path / "in" / "cut.ipynb").read_bytes() == two[:500]


def test_canvas_gets_a_notebook_under_each_latest_files_name(tmp_path, out, two, three):
    files = {"doejane_LATE_4101_902_hw-1.ipynb": two, "doejane_4101_99_hw.ipynb": three}
    files |= {"röe_rick_4102_903_x_1_2.ipynb": Student("09").answer("memo", MEMO)}
    rows = marked(zipped(tmp_path / "submissions.zip", files), out)
    assert [row["student"] for row in rows.values()] == ["doejane", "doejane", "röe_rick"]
    assert "counts in its place" in rows["doejane_4101_99_hw.ipynb"]["review"]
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


@pytest.mark.parametrize("names", [("hw_27_1_ann", "hw_27_1_bob"), ("hw_1_91_ann", "hw_1_92_bob")])
def test_plain_names_that_look_like_canvas_are_separate_students(mark, two, names):
    rows = mark(dict.fromkeys(names, two))
    assert [row["review"] for row in rows.values()] == ["", ""]


def test_no_name_in_a_zip_leads_out_of_the_folder_or_onto_another(tmp_path, two):
    names = ["../../a.ipynb", "/a.ipynb", "..\\a.ipynb", "A.ipynb", "a.ipynb", "x" * 300]
    names += ["../b_1_assignsubmission_file/../../../c.ipynb"]
    out = tmp_path / "deep" / "out"
    assert len(marked(zipped(tmp_path / "a.zip", dict.fromkeys(names, two)), out)) == len(names)
    written = {path for path in tmp_path.rglob("*.html") if path.name != "class.html"}
    assert len({str(path).casefold() for path in written}) == len(names)
    assert all(path.is_relative_to(out / "feedback") for path in written)


def test_a_students_words_stay_words(mark, out):
    rows = mark({"=1+1<img src=x>.ipynb": Student("09").answer("memo", MEMO)})
    assert [row["student"] for row in rows.values()] == ["'=1+1<img src=x>"]
    pages = [BeautifulSoup(path.read_bytes(), "html.parser") for path in out.rglob("*.html")]
    assert [page.select("script, img, link") for page in pages] == [[], []]
    report = BeautifulSoup((out / "class.html").read_bytes(), "html.parser")
    assert report.select_one(".writing .words").text.startswith("<script>alert(1)</script> $5")
    assert sum(int(row.td.text) for row in report.select(".writing aside tr")) == 10


def test_the_report_counts_mistakes_and_names_a_slide(mark, out, two):
    slip = Student().answer("cost", COST.removesuffix(" / 2"))
    mark({"a": slip, "b": slip, "c": slip, "d": two})
    report = BeautifulSoup((out / "class.html").read_bytes(), "html.parser")
    many, mistake, meaning, slide = (cell.text for cell in report.select(".mistakes td"))
    assert (many, mistake) == ("3", "no-halfcost")
    assert meaning.startswith("This is the mean squared error")
    assert slide.endswith("“Write the cost” (slides/03_the_cost.html#/cost)")
    (bar,) = [row for row in report.select(".chart tr:has(td)") if row.small.text == "cost"]
    assert [span["style"] for span in bar.select("span")[:2]] == ["width: 25.0%", "width: 75.0%"]


def test_limits_are_refused_and_one_huge_file_is_only_listed(mark, monkeypatch, out, two):
    monkeypatch.setattr(inbox, "MOST_FILES", 2)
    rows = mark({"a": two, "huge": b" " * 50_000_001})
    assert "over the limit of 50 MB" in rows["huge"]["review"]
    before = (out / "marks.csv").read_bytes()
    with pytest.raises(SystemExit, match="past the limit of 2 files"):
        mark({"b": two})
    assert (out / "marks.csv").read_bytes() == before


def test_what_cannot_be_marked_or_written_is_refused(tmp_path, two):
    source = hand_in(tmp_path / "in", {"a": two})
    hand_in(tmp_path, {"mine/marks.csv": b"mine", "cut.zip": b"PK"})
    for start, end, said in [
        (source, source / "marks", "apart from the submissions"),
        (source, tmp_path / "mine", "not one that this command made"),
        (tmp_path / "cut.zip", tmp_path / "out", "not a folder or a whole zip"),
    ]:
        with pytest.raises(SystemExit, match=said):
            marked(start, end)
    assert [path.name for path in source.iterdir()] == ["a"]
    assert (tmp_path / "mine" / "marks.csv").read_bytes() == b"mine"


@pytest.mark.parametrize(
    ("saved_as", "typed"), [({}, "7.5"), ({"separator": ";", "encoding": "cp1252"}, "7,5")]
)
def test_what_the_teacher_types_survives(mark, out, tmp_path, saved_as, typed):
    mark({"zoé": Student("09").answer("memo", MEMO), "cut.ipynb": b"{"})
    typed_in = {"memo": typed, "comment": "Très bien", "seat": "4"}
    edit(out, {"zoé": typed_in, "cut.ipynb": {"score": "3"}}, **saved_as)
    mark({})
    (tmp_path / "in" / "zoé").rename(tmp_path / "in" / "renamed")
    (out / "marks.csv").unlink()
    rows = mark({})
    kept = [rows["renamed"][name] for name in ("score", "review", *typed_in)]
    assert kept == ["7.5", "", "7.5", "Très bien", "4"]
    assert (rows["cut.ipynb"]["score"], rows["cut.ipynb"]["review"]) == ("3", "")
    assert "Très bien" in (out / "feedback" / "renamed.html").read_text("utf-8")
    edit(out, {"renamed": {"memo": ""}})
    assert mark({})["renamed"]["score"] == "0"


def test_a_mark_is_not_carried_over_to_a_different_answer(mark, out):
    mark({"a": Student("09").answer("memo", MEMO)})
    edit(out, {"a": {"memo": "9"}})
    row = mark({"a": Student("09").answer("memo", MEMO.replace("Open", "Shut"))})["a"]
    assert (row["memo"], "you gave 9 to an earlier version" in row["review"]) == ("", True)


@pytest.mark.parametrize(
    ("change", "said"),
    [({"cost": "3"}, "from 0 to 2"), ({"cost": "good"}, "from 0 to 2"), ({"file": "b"}, "be lost")],
)
def test_a_slip_in_marks_csv_stops_the_run_and_loses_nothing(mark, out, two, change, said):
    mark({"a": two})
    edit(out, {"a": change})
    before = (out / "marks.csv").read_bytes()
    with pytest.raises(SystemExit, match=said):
        mark({})
    assert (out / "marks.csv").read_bytes() == before
    assert json.loads((out / ".course-marks.json").read_bytes())["version"] == 1


def test_a_canvas_gradebook_is_filled_and_no_grade_is_lost(mark, out, tmp_path, two, three, capsys):
    files = {"a_1_11_h.ipynb": two, "b_2_12_h.ipynb": three, "c_3_13_h.ipynb": b"{"}
    files |= {"e_5_15_h.ipynb": two, "e_5_16_stray.ipynb": Student("01"), "f_6_17_h.ipynb": two}
    out_of = int(mark(files)["a_1_11_h.ipynb"]["out_of"])
    before = ["", "1.00", "4.00", "9.00", "", "EX"]
    export = CANVAS.format(points=f"{10 * out_of}.00")
    export += "".join(f'"=Doe, {k}",{k},x{k},S,{old},2.00,50\n' for k, old in enumerate(before, 1))
    (tmp_path / "export.csv").write_text(export, encoding="utf-8")
    with pytest.raises(SystemExit, match=r"--column: \['Homework 1 \(77\)', 'Quiz \(78\)'\]"):
        mark({}, "--gradebook", tmp_path / "export.csv")
    mark({}, "--gradebook", tmp_path / "export.csv", "--column", "homework 1")
    rows = rows_of(out / "gradebook.csv")[2:]
    assert [row["Homework 1 (77)"] for row in rows] == ["20", "30", "4.00", "9.00", "20", "EX"]
    assert {(row["Student"][:2], row["Quiz (78)"]) for row in rows} == {("'=", "2.00")}
    assert "b from 1.00 to 30" in capsys.readouterr().out
    assert (tmp_path / "export.csv").read_text("utf-8") == export


def test_a_translated_moodle_worksheet_keeps_its_form(mark, out, tmp_path, three):
    out_of = int(mark({"Jö_512_assignsubmission_file/a": three}).popitem()[1]["out_of"])
    export = "ID;Name;Bewertung;Bestwertung;Feedback als Kommentar\r\n"
    export += f"Teilnehmer/in512;Jö;{{}};{out_of / 2:.2f};- gut\r\n".replace(".", ",")
    export += "Teilnehmer/in513;Al;4,00;9,00;\r\n"
    (tmp_path / "export.csv").write_bytes(export.format("").encode("utf-8-sig"))
    mark({}, "--gradebook", tmp_path / "export.csv", "--column", "Bewertung")
    assert (out / "gradebook.csv").read_bytes() == export.format("1,5").encode("utf-8-sig")


def test_a_slip_in_a_slide_script_does_not_stop_the_marking(mark, out, monkeypatch, tmp_path):
    monkeypatch.setattr(paths, "SLIDES", hand_in(tmp_path / "slides", {"talk.md": b"@nonsense"}))
    monkeypatch.setattr(sheets, "_slides", sheets._slides.__wrapped__)
    assert mark({"a": Student().answer("cost", COST.removesuffix(" / 2"))})["a"]["cost"] == "0"
    assert "talk.md" in (out / "class.html").read_text("utf-8")


def test_what_is_typed_for_one_student_never_reaches_another(mark, out, tmp_path, two, three):
    mark({"ann_1_11_h.ipynb": b"", "bob_2_12_h.ipynb": b""})
    edit(out, {"ann_1_11_h.ipynb": {"score": "8", "comment": "Private"}})
    mark({})
    (tmp_path / "in" / "ann_1_11_h.ipynb").unlink()
    row = mark({"ann_1_13_h.ipynb": two})["bob_2_12_h.ipynb"]
    assert (row["score"], row["comment"]) == ("", "")

    plain, marks = hand_in(tmp_path / "plain", {"hw": two}), tmp_path / "marks"
    marked(plain, marks)
    edit(marks, {"hw": {"comment": "Private"}})
    rows = marked(hand_in(plain, {"ann": two, "hw": three}), marks)
    assert [row["comment"] for row in rows.values()] == ["Private", ""]
    assert [row["comment"] for row in marked(plain, marks).values()] == ["Private", ""]


def test_a_sheet_that_was_left_open_can_be_saved_again(mark, out):
    paper = Student("09").answer("memo", MEMO)
    mark({"a": paper, "b": paper})
    left_open = (out / "marks.csv").read_bytes()
    for typed in [{"a": {"memo": "9"}}, {"a": {"memo": "9"}, "b": {"memo": "4"}}]:
        (out / "marks.csv").write_bytes(left_open)
        edit(out, typed)
        rows = mark({})
    assert [(row["score"], row["review"]) for row in rows.values()] == [("9", ""), ("4", "")]


def test_a_typed_mark_follows_the_same_answer_into_a_resubmission(mark, out, two):
    paper = Student("09").answer("memo", MEMO)
    mark({"a_1_11_h.ipynb": paper, "b_2_12_h.ipynb": two})
    edit(out, {"a_1_11_h.ipynb": {"memo": "9"}})
    assert mark({"a_1_20_h.ipynb": paper})["a_1_20_h.ipynb"]["memo"] == "9"


def test_a_broken_resubmission_waits_and_a_blank_or_a_stray_costs_nothing(mark, out, tmp_path, two):
    files = {f"{name}_{k}_1{k}_h.ipynb": two for k, name in enumerate("abcd", 1)}
    files |= {"a_1_21_h.ipynb": two[:99], "b_2_22_h.ipynb": Student()}
    files |= {"c_3_23_x.ipynb": Student("01"), "d_4_24_x.ipynb": Student("01")}
    export = tmp_path / "export.csv"
    export.write_text("Student,ID,Section,Hw (7)\n" + "".join(f"S,{k},,\n" for k in range(1, 5)))
    for typed, grades in [({}, ["", "2", "2", "2"]), ({"score": "9"}, ["9", "2", "2", "2"])]:
        mark(files)
        edit(out, {"a_1_21_h.ipynb": typed})
        mark({}, "--gradebook", export, "--chapters", 3)
        assert [row["Hw (7)"] for row in rows_of(out / "gradebook.csv")] == grades


def test_a_comment_does_not_pass_to_an_identical_file_when_its_own_is_replaced(
    mark, out, two, three
):
    mark({"ann": two, "bob": two})
    edit(out, {"ann": {"comment": "Private"}})
    assert [row["comment"] for row in mark({"ann": three}).values()] == ["Private", ""]


def test_students_with_a_folder_each_are_told_apart(mark, two):
    rows = mark({"ann/homework.ipynb": two, "bob/homework.ipynb": two})
    assert [row["student"] for row in rows.values()] == ["ann/homework", "bob/homework"]


def test_a_memo_keeps_a_line_that_looks_like_a_magic(mark, out):
    memo = 'answer = """The 95\n% range excludes a loss.\n' + "Open it. " * 25 + '"""'
    mark({"ann.ipynb": Student("09").type("memo", memo)})
    assert "% range excludes a loss." in (out / "class.html").read_text(encoding="utf-8")


@pytest.fixture
def grade(mark, out, tmp_path):
    """Mark files of student 1 beside another's, type some marks, and return student 1's grade."""

    def grade(files, typed, *options):
        (tmp_path / "export.csv").write_text("Student,ID,Section,Hw (7)\nA,1,,\nB,2,,\n")
        mark(files)
        edit(out, typed)
        mark({}, "--gradebook", tmp_path / "export.csv", *options)
        return rows_of(out / "gradebook.csv")[0]["Hw (7)"]

    return grade


NO, ZERO, EIGHT = {"counts": "No"}, {"score": "0"}, {"score": "8"}


@pytest.mark.parametrize(
    ("spare", "typed", "expected"),
    [
        ("a_1_20_h.pdf", [{}, {}], "3"),
        ("a_1_20_h.pdf", [{}, ZERO], "3"),
        ("a_1_20_h.pdf", [{}, EIGHT], ""),
        ("a_1_20_h.pdf", [NO, EIGHT], "8"),
        ("a_1_20_h.pdf", [ZERO, {}], "0"),
        ("a_1_10_h.ipynb", [{}, ZERO], "3"),
        ("a_1_10_h.ipynb", [ZERO, {}], "0"),
        ("a_1_10_h.ipynb", [NO, {}], "2"),
        ("a_1_10_h.ipynb", [{}, {"counts": "yes"}], "2"),
    ],
)
def test_a_spare_file_replaces_a_grade_only_if_asked(grade, two, three, spare, typed, expected):
    files = {"a_1_11_h.ipynb": three, spare: two if "ipynb" in spare else b"%PDF"}
    typed = dict(zip(files, typed, strict=True))
    assert grade(files | {"b_2_12_h.ipynb": two}, typed) == expected
    assert grade({}, {}) == expected


def test_what_is_said_of_a_spare_copy_stays_with_it(mark, out, tmp_path, two):
    mark({"a_1_10_h.ipynb": two, "a_1_11_h.ipynb": two, "b_2_12_h.ipynb": two})
    edit(out, {"a_1_10_h.ipynb": {"score": "0", "comment": "A duplicate"}})
    mark({})
    (tmp_path / "in" / "a_1_10_h.ipynb").unlink()
    row = mark({})["a_1_11_h.ipynb"]
    assert (row["score"], row["comment"]) == ("2", "")


def test_of_two_files_in_a_folder_a_blank_is_passed_over_or_else_the_teacher_chooses(
    grade, two, three, capsys
):
    assert grade({"1/blank.ipynb": Student(), "1/new.ipynb": three}, {}) == "3"
    assert grade({"1/old.ipynb": two}, {}) == ""
    assert "until you type no under `counts`" in capsys.readouterr().out
    assert grade({}, {"1/old.ipynb": NO}) == "3"


def test_if_only_half_hand_in_a_notebook_the_teacher_says_what_was_set(grade, two, capsys):
    files = {"a_1_11_h.ipynb": two, "b_2_12_h.ipynb": two, "b_2_13_h.ipynb": Student("01")}
    assert grade(files, {}) == ""
    assert "Say what you set" in capsys.readouterr().out
    assert grade({}, {}, "--chapters", 1, 3) == "2"
    assert "1 lacking one of the notebooks: a" in capsys.readouterr().out


def test_one_late_students_download_is_known_for_canvas(tmp_path, out, two):
    files = {"ann_1_11_h.ipynb": two, "ann_1_12_h.ipynb": Student("01")}
    rows = marked(zipped(tmp_path / "submissions (1).zip", files), out)
    assert [row["student"] for row in rows.values()] == ["ann", "ann"]


@pytest.mark.parametrize(
    ("folder", "person", "filled"),
    [
        ("Team A", "Cy Cy", ""),
        ("Группа А", "Иван Петров", ""),
        ("Team B-王伟", "王伟", "2"),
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


def test_a_copy_in_a_later_batch_takes_nothing_from_the_original(tmp_path, out, two, three):
    first = hand_in(tmp_path / "first", {"ann": two, "bob": three})
    marked(first, out)
    edit(out, {"ann": {"cost": "1", "comment": "Private"}})
    marked(first, out)
    late = marked(hand_in(tmp_path / "late", {"di": two}), out)["di"]
    assert (late["cost"], late["comment"]) == ("2", "")
    assert marked(first, out)["ann"]["comment"] == "Private"


def test_a_blank_memo_with_an_attachment_leaves_the_grade_alone(grade):
    files = {"a_1_11_h.ipynb": Student("09"), "a_1_20_memo.docx": b"PK"}
    assert grade(files | {"b_2_12_h.ipynb": Student("09")}, {}) == ""
    assert grade({}, {"a_1_11_h.ipynb": {"memo": "7"}}) == "7"


def test_a_mark_is_set_aside_when_the_same_code_gives_another_value(mark, out):
    student = Student()
    student.names["total"] = 14.5
    mark({"a": student.answer("cost-by-hand", "answer = total / 6")})
    edit(out, {"a": {"cost-by-hand": "0.5"}})
    student.names["total"] = 7.25
    row = mark({"a": student.answer("cost-by-hand", "answer = total / 6")})["a"]
    assert (row["cost-by-hand"], "you gave 0.5 to an earlier" in row["review"]) == ("1", True)


def test_a_sheet_that_was_left_open_can_take_its_edits_back(mark, out):
    mark({"a": Student("09").answer("memo", MEMO)})
    edit(out, {"a": {"comment": "Good"}})
    before, left_open = mark({})["a"], (out / "marks.csv").read_bytes()
    edit(out, {"a": {"memo": "9", "score": "12", "comment": "Meant for another"}})
    assert mark({})["a"]["score"] == "12"
    (out / "marks.csv").write_bytes(left_open)
    assert mark({})["a"] | {"run": ""} == before | {"run": ""}


def test_two_columns_with_one_heading_stop_the_run(mark, out, two):
    mark({"a": two})
    header, row = (out / "marks.csv").read_text("utf-8").splitlines()
    (out / "marks.csv").write_text(f"{header},,\n{row},late,ill\n", "utf-8")
    with pytest.raises(SystemExit, match="a heading of its own"):
        mark({})


def test_a_name_whose_letters_a_spreadsheet_lost_is_still_found(mark, out, two):
    mark({"Łukasz": two})
    edit(out, {"Łukasz": {"file": "?ukasz", "cost": "1"}})
    assert mark({})["Łukasz"]["cost"] == "1"


def test_a_typed_mark_follows_an_id_into_a_file_that_replaces_the_old(mark, out, tmp_path):
    ann = Student("project_2", student="ann").answer("p2-memo", MEMO)
    mark({"ann": ann})
    edit(out, {"ann": {"p2-memo": "7"}})
    ann.notebook.metadata["saved"] = "again"
    assert mark({"copy": ann})["copy"]["p2-memo"] == ""
    (tmp_path / "in" / "ann").unlink()
    rows = mark({"ann-2": ann})
    assert [rows[name]["p2-memo"] for name in ("ann-2", "copy")] == ["7", ""]


def test_a_comment_does_not_pass_to_a_later_batchs_file_of_the_same_name(tmp_path, out, two, three):
    first = hand_in(tmp_path / "first", {"hw.ipynb": two[:99], "bob": three})
    marked(first, out)
    edit(out, {"hw.ipynb": {"comment": "Private"}})
    late = hand_in(tmp_path / "late", {"hw.ipynb": two})
    assert [marked(late, out)["hw.ipynb"]["comment"] for _ in range(2)] == ["", ""]
    assert marked(first, out)["hw.ipynb"]["comment"] == "Private"


def test_a_yes_for_two_files_is_asked_about(grade, two, three):
    files = {"a_1_10_h.ipynb": two, "a_1_11_h.ipynb": three, "b_2_12_h.ipynb": two}
    assert grade(files, {"a_1_10_h.ipynb": {"counts": "yes"}}) == "2"
    assert grade({}, {"a_1_11_h.ipynb": {"counts": "yes"}}) == ""
    assert grade({}, {"a_1_10_h.ipynb": NO}) == "3"


def test_a_file_that_is_damaged_and_then_restored_has_lost_nothing(mark, out):
    ann = bytes(Student("project_2", student="ann").answer("p2-memo", MEMO))
    mark({"ann": ann})
    edit(out, {"ann": {"p2-memo": "7", "comment": "Good"}})
    mark({"ann": ann[:99]})
    row = mark({"ann": ann})["ann"]
    assert (row["p2-memo"], row["comment"]) == ("7", "Good")


def test_a_typed_id_alone_carries_no_comment(tmp_path, out):
    ann, bob = Student("project_2", student="ann"), Student("project_2", student="ann")
    marked(hand_in(tmp_path / "first", {"ann": ann}), out)
    edit(out, {"ann": {"comment": "Private"}})
    late = hand_in(tmp_path / "late", {"bob": bob.answer("p2-memo", MEMO)})
    assert marked(late, out)["bob"]["comment"] == ""


def test_a_no_follows_its_file_to_a_new_name_at_once(mark, out, tmp_path, two):
    mark({" spare": two})
    edit(out, {" spare": NO})
    (tmp_path / "in" / " spare").rename(tmp_path / "in" / "renamed")
    assert mark({})["renamed"]["counts"] == "no"


def test_a_first_releases_chapter_can_be_what_was_set(grade):
    cell = nbformat.v4.new_code_cell('answer = "a"\ncheck("quiz-3-2", answer)')
    old = json.dumps(nbformat.v4.new_notebook(cells=[cell])).encode()
    assert grade({"a_1_11_h.ipynb": old, "b_2_12_h.ipynb": old}, {}, "--chapters", 3) == "1"
