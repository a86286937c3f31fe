from functools import cache

import pytest

from course_utils.classroom import mark_command
from course_utils.classroom.marking.worksheets import Course
from tests.classroom.students import COST, Student, canvas_export, hand_in, marked, rows_of

_course = cache(Course)
CLASS = [("Lee, Ann", "alee"), ("Ray, Bob", "bray"), ("Fox, Alex", "afox")]


@pytest.fixture(autouse=True)
def _read_the_course_once(monkeypatch):
    monkeypatch.setattr(mark_command, "Course", _course)


@pytest.fixture
def read_the_course_afresh(_read_the_course_once, monkeypatch):
    monkeypatch.setattr(mark_command, "Course", Course)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def mark(tmp_path, out):
    """Add files to the class's folder, mark it into `out`, and return the rows by file."""
    return lambda files, *options: marked(hand_in(tmp_path / "in", files), out, *options)


@pytest.fixture
def grades(mark, tmp_path, out):
    """As `mark`, with a gradebook out of `points`. Return the grades of Ann, Bob and Alex."""

    def grades(files, *options, points=""):
        (tmp_path / "export.csv").write_text(canvas_export(CLASS, points), "utf-8")
        mark(files, "--gradebook", tmp_path / "export.csv", *options)
        return [row["Hw (7)"] for row in rows_of(out / "gradebook.csv")[1:]]

    return grades


@pytest.fixture(scope="session")
def two():
    """Chapter 3 with no id, and two of its points."""
    return bytes(Student(student="").answer("cost", COST))


@pytest.fixture(scope="session")
def three():
    return bytes(Student(student="").answer("cost", COST).answer("quiz-3-2", 'answer = "a"'))
