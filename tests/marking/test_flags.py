"""What is noticed between the papers of a project, and what is rightly not."""

import pytest
from nbformat import v4

from course_utils import my_franchise
from course_utils.exercises import Number
from course_utils.exercises.catalogue import catalogue
from tests.marking.students import Student

NUMBERS = [n for n, e in catalogue().items() if n.startswith("p1-") and type(e) is Number]


def doing(student, numbers_of=None, scale=1):
    """Type in the right numbers for a franchise, which need not be the student's own."""
    paper, source = Student("project_1", student=student), numbers_of or student
    for name in NUMBERS:
        answer = catalogue()[name].remake(my_franchise(1, source, "spring")).answer
        paper.answer(name, f"answer = {scale * answer:.4g}")
    return paper


def test_each_student_is_marked_on_their_own_franchise(mark, out):
    honest = {f"{k}.ipynb": doing(f"s{k}") for k in range(3)}
    rows = mark(honest | {"lost.ipynb": doing("s8", scale=1.37), "copier.ipynb": doing("s9", "s1")})
    full = str(sum(catalogue()[name].points for name in NUMBERS))
    assert [(row["student"], row["score"]) for row in rows.values()] == [
        *((f"s{k}", full) for k in range(3)),
        ("s9", "0"),
        ("s8", "0"),
    ]
    assert {file: row["review"] for file, row in rows.items() if row["review"]} == {
        "copier.ipynb": "5 of its answers fit the franchise in 1.ipynb, and not its own."
    }
    assert "1.ipynb" not in (out / "feedback" / "copier.html").read_text("utf-8")


def test_one_id_in_two_files_is_flagged_in_both_and_costs_neither_a_mark(mark):
    rows = mark({"a": doing("Ann Lee"), "b": doing(" ann  LEE")})
    assert [row["review"] for row in rows.values()] == [f"The same id is in {x}." for x in "ba"]
    assert rows["a"]["score"] == rows["b"]["score"] != "0"


def test_a_friends_file_with_the_id_changed_earns_nothing(mark):
    paper = doing("s1")
    for cell in paper.notebook.cells:
        cell.source = cell.source.replace("'s1'", "'s2'")
    row = mark({"a": paper})["a"]
    assert (row["typed_id"], row["score"]) == ("s2", "0")
    assert row["review"].endswith("it was checked under another id.")


@pytest.mark.parametrize("options", [[], ["--run"]])
def test_a_friends_code_with_the_id_changed_is_flagged_whether_or_not_it_is_run(mark, out, options):
    honest, copied = (
        Student("project_1", student=name).answer("p1-load").answer("p1-mean-profit")
        for name in ("s3", "friend")
    )
    for cell in copied.notebook.cells:
        cell.source = cell.source.replace("'friend'", "'s2'")
    # A blank that was run before the id was typed is no answer.
    blank = Student("project_1", student="").answer("p1-slope", "answer = ...").cell("p1-slope")
    honest.cell("p1-slope").update(blank)
    rows = mark({"copied": copied, "honest": honest}, *options)
    assert rows["copied"]["review"].startswith(
        "It has answers that were saved under the id 'friend'"
    )
    assert (rows["honest"]["score"], rows["honest"]["review"]) == ("3", "")
    assert "friend" not in (out / "feedback" / "copied.html").read_text("utf-8")


def test_no_id_and_another_terms_code_are_flagged(mark):
    old = Student("project_1", student="s3")
    for cell in old.notebook.cells:
        cell.source = cell.source.replace('"spring"', '"autumn"')
    rows = mark({"a": doing("s1"), "b": Student("project_1"), "c": old})
    assert [row["review"][:26] for row in rows.values()] == [
        "",
        "No id was typed, so it is ",
        "Its class code is 'autumn'",
    ]
    assert [bool(row["review"]) for row in mark({}, "--class-code", "Autumn").values()] == [1, 1, 0]


def test_the_report_explains_a_choice_on_the_students_franchise_and_not_the_examples(mark, out):
    example = catalogue()["p1-decision"]
    student = next(
        name
        for name in "abcdefgh"
        if example.remake(my_franchise(1, name, "spring")).answer != example.answer
    )
    paper = Student("project_1", student=student)
    mark({"a": paper.answer("p1-decision", f"answer = {example.answer!r}")})
    report = (out / "class.html").read_text("utf-8")
    assert "wrong choice" in report
    assert example.options[example.answer][1] not in report


def test_a_look_at_another_franchise_does_not_change_whose_paper_it_is(mark):
    paper = doing("s1")
    paper.notebook.cells.append(v4.new_code_cell('example = my_franchise(1, "")'))
    row = mark({"a": paper})["a"]
    assert (row["typed_id"], row["review"]) == ("s1", "")
