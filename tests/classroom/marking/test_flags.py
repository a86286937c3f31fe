"""What is noticed between the papers of a project, and what is rightly not."""

import pytest
from nbformat import v4

from course_utils import my_franchise
from course_utils.exercises import Number
from course_utils.exercises.catalogue import catalogue
from tests.chapters import chapter, project
from tests.classroom.students import COST, POINTS_3, Student

NO_ID = "It has no student id. Say whose it is. "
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
    rows = mark({"a": doing("s1"), "b": Student("project_1", student=""), "c": old})
    assert [row["review"].removeprefix(NO_ID) for row in rows.values()] == [
        "",
        "No id was typed, so it is marked on the example franchise.",
        "Its class code is 'autumn', not 'spring'.",
    ]
    assert [bool(row["review"]) for row in mark({}, "--class-code", "Autumn").values()] == [1, 1, 0]


def test_a_look_at_another_franchise_does_not_change_whose_paper_it_is(mark):
    paper = doing("s1")
    paper.notebook.cells.append(v4.new_code_cell('example = my_franchise(1, "")'))
    row = mark({"a": paper})["a"]
    assert (row["typed_id"], row["review"]) == ("s1", "")


@pytest.mark.parametrize("path", [chapter(5), project(1)], ids=lambda p: p.stem)
def test_the_worked_edition_is_flagged_with_or_without_its_stamp(mark, path):
    stamped = Student(path.stem, "worked")
    rows = mark({"copied": stamped, "from-the-repository": path.read_bytes()})
    assert "It is the worked edition" in rows["copied"]["review"]
    assert "It has the model's own answers" in rows["from-the-repository"]["review"]


def test_identical_files_are_flagged_unless_they_are_blank_or_one_students(mark, two, three):
    blank = bytes(Student(student=""))
    files = {"a_1_11_h.ipynb": two, "b_2_12_h.ipynb": two}
    files |= {"c_3_13_h.ipynb": blank, "d_4_14_h.ipynb": blank}
    files |= {"e_5_15_h.ipynb": three, "e_5_16_h.ipynb": three}
    flagged = {
        name: row["review"] for name, row in mark(files).items() if "identical" in row["review"]
    }
    assert flagged == {
        "a_1_11_h.ipynb": "It is identical to 1 other file: b_2_12_h.ipynb.",
        "b_2_12_h.ipynb": "It is identical to 1 other file: a_1_11_h.ipynb.",
    }


def test_a_paper_whose_record_lost_a_question_gets_no_grade(grades, out):
    ann, bob, alex = (
        Student(student=each).answer("cost", COST) for each in ("alee", "bray", "afox")
    )
    del bob.notebook.metadata.where_to_open_next.handout["exercises"][:2]
    assert grades({"a": ann, "b": bob, "c": alex}, points=POINTS_3) == ["2", "", "2"]
