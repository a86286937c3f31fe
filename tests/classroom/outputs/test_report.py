"""The report says who is struggling, and what to teach again."""

import pytest

from course_utils import my_franchise, paths
from course_utils.exercises.catalogue import catalogue
from tests.classroom.marking.test_withheld import choosing
from tests.classroom.students import COST, POINTS_3, Student, edit, hand_in, memo, soup

NO_HALF = COST.removesuffix(" / 2")


def reteach(out):
    """Return each question's label, its count, and the words of its mistakes."""
    rows = [row.select("td") for row in soup(out / "class.html").select(".mistakes tr:has(td)")]
    return [
        (question.contents[0].partition(":")[0], many.text, [li.text for li in what.select("li")])
        for question, many, what in rows
    ]


def test_named_and_unnamed_mistakes_are_counted_and_linked_to_their_slide(mark, out):
    papers = {name: Student().answer("cost", NO_HALF) for name in "abc"}
    papers |= {name: Student().answer("cost-by-hand", "answer = 777") for name in "de"}
    mark(papers | {"f": Student().answer("cost", COST)}, "--site", "https://example.org/course/")
    (first, many, (half,)), second = reteach(out)
    assert (first, many, half[:39]) == (
        "Exercise 3.4",
        "3",
        "3 Your result is the mean squared error",
    )
    assert second == ("Exercise 3.3", "2", ["2 Wrong in a way that has no name."])
    link = soup(out / "class.html").select_one(".mistakes a")
    assert link["href"] == "https://example.org/course/slides/03_the_cost.html#/cost"
    assert link.text.endswith("Write the cost")


def test_partial_credit_is_still_the_same_mistake_and_full_credit_is_none(mark, out):
    mark({name: Student().answer("cost", NO_HALF) for name in "abc"})
    edit(out, {"a": {"cost": "1"}, "b": {"cost": "2"}})
    mark({})
    ((_, many, (half,)),) = reteach(out)
    assert (many, half[:39]) == ("2", "2 Your result is the mean squared error")
    rows = soup(out / "class.html").select(".chart tr:has(td)")
    (bar,) = [row for row in rows if row.td.text.startswith("Exercise 3.4")]
    assert [span["style"] for span in bar.select("span")[:2]] == ["width: 50.0%", "width: 50.0%"]


def test_what_follows_from_a_wrong_diagnosis_is_put_under_it(mark, out):
    paper = choosing(2, "s2", "diagnosis = 'd'").answer("p2-diagnosis", "answer = 'd'")
    mark({"a": paper})
    ((label, many, (mistake,)),) = reteach(out)
    assert (label, many) == ("Question 3", "1")
    assert "Also wrong as a result: Question 4 (1), Question 5 (1), Question 6 (1)" in mistake


def test_a_function_that_calls_a_wrong_one_is_put_under_it_and_a_new_slip_is_not(mark, out):
    gradient = "def my_gradient(X, y, theta):\n    return X.T @ (X @ theta - y)"
    descent = catalogue()["descent"].worked_code.replace(" gradient(", " my_gradient(")
    follows = Student("05").answer("gradient", gradient).answer("descent", descent)
    own = "def my_descent(X, y, theta, alpha, steps):\n    return theta"
    mark({"a": follows, "b": Student("05").answer("gradient", gradient).answer("descent", own)})
    first, second = reteach(out)
    assert (first[:2], second[:2]) == (("Exercise 5.3", "2"), ("Exercise 5.5", "1"))
    assert first[2][0].endswith("Also wrong as a result: Exercise 5.5 (1)")


def test_a_choice_is_explained_on_the_students_franchise_and_not_the_examples(mark, out):
    example = catalogue()["p1-decision"]
    others = {name: example.remake(my_franchise(1, name, "spring")) for name in "abcdefgh"}
    student = next(name for name, own in others.items() if own.answer != example.answer)
    paper = Student("project_1", student=student)
    mark({"a": paper.answer("p1-decision", f"answer = {example.answer!r}")})
    assert reteach(out)[0][2] == [f"1 {others[student].options[example.answer][1]}"]


def test_students_are_listed_from_the_lowest_score_with_those_who_handed_in_nothing(grades, out):
    ann = Student(student="alee").answer("cost", COST)
    grades({"a": ann, "b": Student(student="bray").answer("cost", NO_HALF)})
    page = soup(out / "class.html")
    rows = [[cell.text for cell in row.select("td")] for row in page.select(".students tr:has(td)")]
    assert [row[:2] for row in rows] == [
        ["Ray, Bob", f"0 / {POINTS_3}"],
        ["Lee, Ann", f"2 / {POINTS_3}"],
    ]
    assert ["Exercise 3.4: write the cost" in row[2] for row in rows] == [True, False]
    assert page.select_one(".absent").text == "Handed in nothing (1): Fox, Alex"


def test_a_memo_that_waits_does_not_make_a_student_look_weak(mark, out):
    waiting = Student("09", student="waiting").answer("memo", memo())
    mark({"a": waiting, "b": Student("09", student="weak").answer("quiz-9-1")})
    names = soup(out / "class.html").select(".students td:first-child")
    assert [name.text for name in names] == ["weak", "waiting"]


@pytest.mark.usefixtures("read_the_course_afresh")
def test_a_slip_in_a_slide_script_does_not_stop_the_marking(mark, out, monkeypatch, tmp_path):
    monkeypatch.setattr(paths, "SLIDES", hand_in(tmp_path / "slides", {"talk.md": b"@nonsense"}))
    assert mark({"a": Student().answer("cost", NO_HALF)})["a"]["cost"] == "0"
    assert "talk.md" in (out / "class.html").read_text("utf-8")
