"""A batch as it arrives: broken files, litter, odd names and limits."""

import pytest

from course_utils.classroom.marking import inbox
from tests.classroom.students import Student, hand_in, marked, zipped


def test_broken_files_and_litter_cost_nobody_else_a_mark(mark, two, tmp_path):
    broken = {"cut.ipynb": two[:500], "empty.ipynb": b"", "a.pdf": b"%PDF", "z.zip": b"PK\3\4"}
    broken |= {"deep.ipynb": b"[" * 100_000, "odd.ipynb": b'{"cells": [3]}', "no": b'{"cells": []}'}
    litter = {"__MACOSX/._a.ipynb": b"\0", ".DS_Store": b"", ".ipynb_checkpoints/a.ipynb": two}
    rows = mark({"a.ipynb": two} | broken | litter)
    assert rows.pop("a.ipynb")["score"] == "2"
    found = {name: (row["score"], bool(row["review"])) for name, row in rows.items()}
    assert found == dict.fromkeys(broken, ("", True))
    assert (tmp_path / "in" / "cut.ipynb").read_bytes() == two[:500]


def test_a_huge_number_stops_nothing(mark):
    assert mark({"a": Student().type("cost", "x = 0x" + "f" * 5000)})["a"]["score"] == "0"


def test_no_name_in_a_zip_leads_out_of_the_folder_or_onto_another(tmp_path, two):
    names = ["../../a.ipynb", "/a.ipynb", "..\\a.ipynb", "A.ipynb", "a.ipynb", "x" * 300]
    names += ["../b_1_assignsubmission_file/../../../c.ipynb"]
    out = tmp_path / "deep" / "out"
    assert len(marked(zipped(tmp_path / "a.zip", dict.fromkeys(names, two)), out)) == len(names)
    written = {path for path in tmp_path.rglob("*.html") if path.name != "class.html"}
    assert len({str(path).casefold() for path in written}) == len(names)
    assert all(path.is_relative_to(out / "feedback") for path in written)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1250"])
def test_a_zip_that_does_not_flag_its_names_is_read_as_utf8_or_refused(
    tmp_path, out, two, encoding
):
    name = "Łucja".encode(encoding)
    stand_in = b"#" * len(name)
    archive = zipped(tmp_path / "a.zip", {f"{stand_in.decode()}_5_assignsubmission_file/a": two})
    archive.write_bytes(archive.read_bytes().replace(stand_in + b"_5", name + b"_5"))
    if encoding == "utf-8":
        assert [row["student"] for row in marked(archive, out).values()] == ["Łucja"]
    else:
        with pytest.raises(SystemExit, match="not in UTF-8"):
            marked(archive, out)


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
