"""What `check` saves beside a verdict, and where it finds an exercise."""

from importlib import import_module

import numpy as np
import pytest

import course_utils
from course_utils import check, cost, exercises, paths, predict
from course_utils.exercises import load_exercises, solved
from course_utils.exercises.feedback import RESULT, Feedback
from course_utils.exercises.record import OwnData

catalogue = import_module("course_utils.exercises.catalogue")  # A function has the same name.
ADDED = """
from course_utils.exercises import Choice, Number, from_data

@from_data(None)
def length(mine):
    return Number("length", question="?", answer=len(mine.student) if mine else 0, chapter=1)

options = {"a": ("Up", "It falls."), "b": ("Down", "It does.")}
EXERCISES = [length, Choice("way", question="?", options=options, answer="b", chapter=1)]
"""


@pytest.fixture(autouse=True)
def carried(monkeypatch):
    monkeypatch.setattr(catalogue, "_carried", {})
    monkeypatch.setattr(exercises, "latest", {})
    load_exercises(catalogue.packed(ADDED))


def test_a_saved_result_leaves_out_what_the_marker_does_not_need():
    assert check("way", "a")._repr_mimebundle_()[RESULT] == {
        "version": 1,
        "name": "way",
        "outcome": "not right yet",
        "message": "It falls.",
        "mistake": "chose-a",
        "given": "a",
        "shown": "(a)",
    }


def test_a_choice_for_marks_is_recorded_alike_whether_it_is_right_or_wrong():
    wrong, right = (check("way", letter, for_marks=True).saved() for letter in "ab")
    assert wrong | {"given": "b", "shown": "(b)"} == right
    assert (right["outcome"], right["mistake"]) == ("recorded", None)
    assert check("way", "z", for_marks=True).mistake == "not-a-letter"
    assert check("way", "...", for_marks=True).outcome == "not tried yet"


def test_a_number_for_marks_gets_no_verdict_unless_it_cannot_be_read():
    for answer in [0, 0.0, "0", 3, -1]:
        feedback = check("length", answer, for_marks=True)
        assert (feedback.outcome, feedback.mistake) == ("recorded", None)
    unreadable = {"ten": "not-a-number", (1, 5): "comma", float("nan"): "not-finite"}
    for answer, mistake in unreadable.items():
        assert check("length", answer, for_marks=True).mistake == mistake


def test_a_check_on_a_students_own_data_says_whose_it_was():
    feedback = check("length", 3, OwnData("ada", "spring"))
    assert (feedback.passed, feedback.franchise) == (True, ["ada", "spring"])
    assert not check("length", 3).passed


@pytest.mark.parametrize("blank", [..., None, "", "\n...\n"])
def test_a_blank_is_not_tried_but_zero_is_an_answer(blank):
    assert check("length", blank).outcome == "not tried yet"
    assert check("length", 0).passed


def test_solved_follows_the_latest_check(capsys):
    assert not solved("way")
    assert "Run it again" in capsys.readouterr().out
    check("way", "b")
    assert (solved("way"), capsys.readouterr().out) == (True, "")
    check("way", "a")
    assert not solved("way")


def test_a_name_like_no_other_still_gets_advice():
    assert "If your teacher added it" in check("zzzzqqq", 1).message


def helper(X, theta):
    return predict(X, theta)


def gradient(X, y, theta):
    """Have the name of one of the course's functions, and be the learner's own."""
    return np.mean((X @ theta - y) ** 2) / 2


@pytest.mark.parametrize(
    ("answer", "borrowed"),
    [
        (cost, ["cost"]),
        (lambda X, y, t: course_utils.cost(X, y, t) * np.ones(()), ["cost"]),
        (lambda X, y, t: np.mean((helper(X, t) - y) ** 2) / 2, ["predict"]),
        (lambda X, y, t: gradient(X, y, t) + 0 * np.gradient([1, 2])[0], None),
    ],
)
def test_the_courses_functions_that_an_answer_uses_are_saved(answer, borrowed):
    feedback = check("cost", answer)
    assert (feedback.passed, feedback.borrowed) == (True, borrowed)


def test_indented_lines_of_a_message_are_shown_as_code():
    page = Feedback("way", "correct", 'For\n    x = "1"')._repr_html_()
    assert '<p><strong>✓ way: correct.</strong></p><p>For</p><pre>    x = "1"</pre>' in page


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("1 / 0", "could not be read. ZeroDivisionError"),
        ("x = 1", "a list of exercises"),
        (f"{ADDED}EXERCISES.append(1)", "a list of exercises"),
        (ADDED.replace(", chapter=1)]", ")]"), "Say where 'way' is to be asked"),
        (ADDED.replace('"way"', '"cost"'), "Two exercises are called 'cost'"),
    ],
)
def test_a_teachers_faulty_file_is_refused(source, words, tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(source, encoding="utf-8")
    monkeypatch.setattr(paths, "ADDED_EXERCISES", tmp_path)
    monkeypatch.setattr(catalogue, "added", catalogue.added.__wrapped__)
    with pytest.raises(ValueError, match=words):
        catalogue._installed.__wrapped__()
