"""Answers that rest on a marked choice get their verdicts from the marker."""

import pytest

from course_utils.classroom.store import load_batch
from course_utils.exercises.catalogue import catalogue
from tests.classroom.students import Student
from tests.content.test_projects import FIRST, LATER

PASTED = {"same-as-model", "same-as-classmate"}  # These papers are made of the model's code.


def choosing(project, student, code):
    """Make a choice in some code, and do the later questions faultlessly on the strength of it."""
    paper = Student(f"project_{project}", student=student)
    for name in FIRST[project]:
        paper.answer(name)
    for name in LATER[project]:
        paper.answer(name, f"{code}\n{catalogue()[name].worked_code}")
        assert paper.saved(name)["outcome"] == "recorded"
    return paper


@pytest.mark.slow
@pytest.mark.parametrize(
    ("project", "right", "wrong", "named", "options"),
    [
        (2, "diagnosis = mine._truth.diagnosis", "diagnosis = 'd'", "as it was typed", []),
        (2, "diagnosis = mine._truth.diagnosis", "diagnosis = 'd'", "as it was typed", ["--run"]),
        (
            3,
            "errors = [hidden_error(x, y, d, 5) for d in range(1, 10)]",
            "errors = [0]",
            "a curve that is too simple",
            [],
        ),
    ],
)
def test_only_the_right_choice_earns_their_marks(mark, out, project, right, wrong, named, options):
    papers = {"right": choosing(project, "s1", right), "wrong": choosing(project, "s2", wrong)}
    rows = mark(papers, *options)
    marks = {file: [row[name] for name in LATER[project]] for file, row in rows.items()}
    assert marks["right"] == [str(catalogue()[name].points) for name in LATER[project]]
    assert set(marks["wrong"]) == {"0"}
    assert {flag.kind for paper in load_batch(out).papers for flag in paper.flags} <= PASTED
    feedback = (out / "feedback" / "wrong.html").read_text("utf-8")
    assert feedback.count(named) == {2: 6, 3: 1}[project]
