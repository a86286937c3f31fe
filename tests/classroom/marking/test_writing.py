"""Writing is marked from its Markdown cell, and from the code cell of format 2."""

from hashlib import sha256

import pytest
from nbformat import v4

from course_utils.classroom.papers import WRITING
from course_utils.classroom.store import load_batch
from tests.classroom.students import Student
from tests.notebook.old_writing import BLANK, PROSE


@pytest.fixture
def read(mark, out):
    def read(student):
        mark({"a": student})
        return load_batch(out).papers[0].answers["memo"]

    return read


def in_format_2(source):
    student = Student("09")
    metadata = {"exercise": "memo", "tags": ["answer"]}
    cells = student.notebook.cells
    cells[cells.index(student.cell("memo"))] = v4.new_code_cell(source, metadata=metadata)
    return student


@pytest.mark.parametrize("keeps_tags", [True, False])
@pytest.mark.parametrize("prose", ["", PROSE])
def test_the_prose_is_the_answer_and_a_placeholder_is_none(read, prose, keeps_tags):
    student = Student("09").type("memo", prose)
    if not keeps_tags:
        student.cell("memo").metadata.clear()
    answer = read(student)
    assert (answer.given, answer.tried) == (prose, bool(prose))
    assert answer.why == (WRITING if prose else "")


def test_writing_that_goes_on_in_new_cells_is_read_whole_and_changes_the_digest(read):
    student = Student("09").type("memo", "One.")
    before, cells = read(student), student.notebook.cells
    at = cells.index(student.cell("memo")) + 1
    cells[at:at] = [v4.new_markdown_cell("Two."), v4.new_raw_cell("Three.")]
    after = read(student)
    assert after.given == "One.\n\nTwo.\n\nThree."
    assert after.digest != before.digest


@pytest.mark.parametrize(
    ("prose", "remark"),
    [
        ("Expect $44,000. " * 20, "That is 40 words."),
        ("Open in 1 town.", "That is 4 words. Write between 40 and 150."),
        ("Open it. " * 20, "That is 40 words. There are no numbers in it."),
    ],
)
def test_the_marker_is_told_the_length_and_any_proved_mistake(read, out, prose, remark):
    assert read(Student("09").type("memo", prose)).points is None
    assert f"The checker: {remark}" in (out / "class.html").read_text("utf-8")


@pytest.mark.parametrize(("source", "tried"), [(BLANK, False), (BLANK.replace("...", PROSE), True)])
def test_a_paper_of_format_2_keeps_the_digest_of_its_cell(read, source, tried):
    answer = read(in_format_2(source))
    assert answer.digest == sha256(source.encode()).hexdigest()[:16]
    assert (answer.tried, answer.given.strip()) == (tried, PROSE * tried)


@pytest.mark.parametrize("source", [f"# Go west.\n{BLANK}", BLANK.replace("...", 'Go west."""')])
def test_format_2_with_comments_or_broken_quotes_waits_with_its_text(read, source):
    answer = read(in_format_2(source))
    assert (answer.points, "Go west." in answer.given) == (None, True)
