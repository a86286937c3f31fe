"""The copy of the gradebook changes only the grades that are settled."""

import pytest

from tests.classroom.students import POINTS_3, rows_of

CANVAS = "Student,ID,SIS Login ID,Section,Homework 1 (77),Quiz (78),Current Score\n"
CANVAS += ",,,,Manual Posting,,\n    Points Possible,,,,100.00,5.00,(read only)\n"
JO = "Jö_512_assignsubmission_file/a"


def test_a_canvas_gradebook_is_filled_and_no_grade_is_lost(mark, out, tmp_path, two, three, capsys):
    files = {"a_1_11_h.ipynb": two, "b_2_12_h.ipynb": three, "c_3_13_h.ipynb": b"{"}
    files |= {"e_5_15_h.ipynb": two, "f_6_17_h.ipynb": two}
    before = ["", "1.00", "4.00", "9.00", "", "EX"]
    rows = [f'"=Doe, {k}",{k},x{k},S,{old},2.00,50\n' for k, old in enumerate(before, 1)]
    export = tmp_path / "export.csv"
    text = CANVAS.replace("100.00", f"{10 * POINTS_3}.00") + "".join(rows)
    export.write_text(text, encoding="utf-8")
    with pytest.raises(SystemExit, match=r"--column: \['Homework 1 \(77\)', 'Quiz \(78\)'\]"):
        mark(files, "--gradebook", export)
    mark({}, "--gradebook", export, "--column", "homework 1")
    filled = rows_of(out / "gradebook.csv")[2:]
    assert [row["Homework 1 (77)"] for row in filled] == ["20", "30", "4.00", "9.00", "20", "EX"]
    assert {(row["Student"][:2], row["Quiz (78)"]) for row in filled} == {("'=", "2.00")}
    assert "Doe, 2 from 1.00 to 30" in capsys.readouterr().out
    assert export.read_text("utf-8") == text
    mark({})
    assert not (out / "gradebook.csv").exists()


def test_a_translated_moodle_worksheet_keeps_its_form(mark, out, tmp_path, three, capsys):
    export = "ID;Name;Bewertung;Bestwertung;Feedback als Kommentar\r\n"
    half = f"{POINTS_3 / 2:.2f}".replace(".", ",")
    export += "Teilnehmer/in512;Jö;{};" + half + ";- gut\r\nTeilnehmer/in513;Al;4,00;9,00;\r\n"
    (tmp_path / "export.csv").write_bytes(export.format("").encode("utf-8-sig"))
    mark({JO: three}, "--gradebook", tmp_path / "export.csv", "--column", "Bewertung")
    assert (out / "gradebook.csv").read_bytes() == export.format("1,5").encode("utf-8-sig")
    assert "Upload it before feedback.zip" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("export", "said"),
    [
        (b'ID;Name;Note;Skala\nTeilnehmer/in512;Jo;;"Gut\nSehr gut"\n', "on a scale"),
        (b'ID;Name;Note;Skala\nTeilnehmer/in512;Jo;;"1\n2\n3"\n', "on a scale"),
        ("ID;Name;Note\nTeilnehmer/in512;Jö;\n".encode("cp1252"), "not in UTF-8"),
        (b"Student,ID,Section,Note (1)\nPoints Possible,,,1E+01\nJo,1,,\n", "not a number"),
        (b"name,Note\nJo,3\n", "not a Canvas gradebook"),
        (b"", "not a Canvas gradebook"),
    ],
)
def test_an_export_that_cannot_be_filled_rightly_is_refused(mark, tmp_path, three, export, said):
    (tmp_path / "export.csv").write_bytes(export)
    with pytest.raises(SystemExit, match=said):
        mark({JO: three}, "--gradebook", tmp_path / "export.csv", "--column", "Note")
