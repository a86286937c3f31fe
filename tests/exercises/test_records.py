"""What a record refuses, what is derived from it, and when its fingerprint changes."""

from dataclasses import replace

import numpy as np
import pytest

from course_utils.exercises import (
    Choice,
    Curve,
    Dots,
    Either,
    Function,
    Histogram,
    Line,
    Matching,
    Mistake,
    Number,
    Plot,
    Surface,
    Text,
    Tolerance,
    Values,
)
from course_utils.exercises.answer_keys import key_fingerprint

OPTIONS = {"a": ("Up", "It falls."), "b": ("Down", "It does.")}
NUMBER = Number("ten", question="?", answer=10, praise="Good.")
CHOICE = Choice("way", question="?", options=OPTIONS, answer="b")
TEXT = Text("memo", question="?", model="Open there.", points=3, scheme=[(1, "a"), (2, "b")])
VALUES = Values("pair", question="?", answer=[1, 2])
MATCHING = Matching("match", question="?", items={"A": ("Up", "."), "B": ("", ".")}, answer="21")
FUNCTION = Function("f", question="?", solution="def f(n):\n    return 2 * n", cases=[{"n": 3}])
PLOT = Plot("plot", question="?", solution="ax = 1", shows=[Line([0, 1])], labels={"x": "size"})
SLIP = Mistake("slip", "Look again.")


@pytest.mark.parametrize(
    ("exercise", "change", "words"),
    [
        (NUMBER, {"name": "Ten"}, "will not do as a name"),
        (NUMBER, {"name": "n" * 51}, "will not do as a name"),
        (NUMBER, {"mistakes": [SLIP, SLIP]}, "each id once"),
        (NUMBER, {"mistakes": [SLIP, "slip"]}, "mistakes as a list"),
        (NUMBER, {"hints": "Count."}, "hints as a list"),
        (NUMBER, {"libraries": "pandas"}, "libraries as a list"),
        (NUMBER, {"role": "test"}, "give a role"),
        (CHOICE, {"options": OPTIONS | {"C": ("Level", "No.")}}, "a small letter"),
        (CHOICE, {"options": OPTIONS | {"c": ("Level",)}}, "write each option"),
        (TEXT, {"points": 2}, "add up"),
        (VALUES, {"answer": 1}, "a list or a table"),
        (VALUES, {"mistakes": [Mistake("slip", ".", ["one"])]}, "a list or a table"),
        (MATCHING, {"mistakes": [Mistake("slip", ".", "C1")]}, "each sign as a pair"),
        (MATCHING, {"items": {"A": ("Up", "."), "B": ("Down",)}}, "write each item"),
        (FUNCTION, {"solution": "f = abs"}, "defines a function"),
        (FUNCTION, {"cases": []}, "a case to try"),
        (FUNCTION, {"tolerance": 0.05}, "Tolerance"),
        (PLOT, {"solution": ""}, "give a solution"),
        (PLOT, {"labels": {"colour": "red"}}, "any labels"),
        (PLOT, {"provided": ["dots"]}, "give a solution"),
        (PLOT, {"units": {"y": 1000}}, "units only for labels"),
        (PLOT, {"units": {"x": 12}}, "units only for labels"),
    ],
)
def test_a_faulty_record_is_refused(exercise, change, words):
    with pytest.raises(ValueError, match=words):
        replace(exercise, **change)


@pytest.mark.parametrize("exercise", [CHOICE, TEXT, VALUES, MATCHING, FUNCTION, PLOT])
def test_every_kind_has_its_name_checked(exercise):
    with pytest.raises(ValueError, match="will not do as a name"):
        replace(exercise, name="Two words")


def test_a_starter_that_is_not_python_is_refused():
    with pytest.raises(SyntaxError):
        replace(FUNCTION, starter="def f(")


def test_what_is_shown_comes_from_the_record():
    assert NUMBER.worked_code == "answer = 10"
    assert replace(NUMBER, solution="answer = 5 + 5").worked_code == "answer = 5 + 5"
    assert (NUMBER.reason, replace(NUMBER, explanation="Add.").reason) == ("Good.", "Add.")
    assert CHOICE.reason == "(b) It does.\n\nNot (a): It falls."
    assert (CHOICE.summary, MATCHING.summary) == ("(b) It does.", "A is 2, B is 1.")
    assert MATCHING.prompt == "?\n\n- **A** Up"
    assert FUNCTION.blank_code == "def f(n):\n    # Your code goes here.\n    return ..."


@pytest.mark.parametrize(
    ("exercise", "given", "saved"),
    [
        (NUMBER, "1,000", 1000),
        (NUMBER, "ten", "ten"),
        (NUMBER, (4, 300), "(4, 300)"),
        (NUMBER, [1, 2], None),
        (VALUES, print, None),
        (MATCHING, "x", None),
        (TEXT, "Some words.", "Some words."),
    ],
)
def test_an_answer_is_saved_as_plain_values(exercise, given, saved):
    assert exercise.recorded(given) == saved


@pytest.mark.parametrize(
    ("exercise", "change"),
    [
        (NUMBER, {"answer": -10}),
        (NUMBER, {"answer": 10.01}),
        (NUMBER, {"within": 1}),
        (CHOICE, {"answer": "a"}),
        (VALUES, {"answer": [2, 1]}),
        (VALUES, {"columns": ["size"]}),
        (MATCHING, {"answer": "12"}),
        (FUNCTION, {"solution": "def f(n):\n    return 3 * n"}),
        (FUNCTION, {"harder": {"More.": [{"n": 4}]}}),
        (FUNCTION, {"tolerance": Tolerance(0.1)}),
        (PLOT, {"shows": [Line([0, 2])]}),
        (PLOT, {"units": {"x": 1000}}),
    ],
)
def test_the_fingerprint_follows_the_right_answer_and_not_the_wording(exercise, change):
    before = key_fingerprint(exercise)
    assert key_fingerprint(replace(exercise, question="Another?", praise="Yes.")) == before
    assert key_fingerprint(replace(exercise, **change)) != before


def test_the_fingerprint_ignores_what_differs_between_machines():
    assert key_fingerprint(replace(VALUES, answer=[1e-17, 0.1 + 0.2])) == key_fingerprint(
        replace(VALUES, answer=[0, 0.3])
    )
    random = replace(FUNCTION, solution="def f(n):\n    return np.random.default_rng().random(n)")
    assert key_fingerprint(random) == key_fingerprint(replace(random))


def test_fingerprints_in_handouts_that_are_already_set_still_match():
    shows = [Either(Dots([1, 2], [3, 4]), Curve([2, 1])), Histogram([1, 2]), Surface(np.subtract)]
    exercises = [
        NUMBER,
        CHOICE,
        replace(VALUES, answer=[[-1, np.nan], [np.inf, -np.inf]]),
        replace(VALUES, answer=[-1, np.nan, 0.001]),
        replace(FUNCTION, cases=[{"n": 3}, {"n": -0.5}]),
        replace(PLOT, shows=shows),
    ]
    assert [key_fingerprint(each) for each in exercises] == [
        "bf1436fb98",
        "a459a5a395",
        "d9fd1707c1",
        "85e3eb88fe",
        "9368b65623",
        "750639e894",
    ]


def test_a_plot_may_ask_for_every_label_and_every_unit():
    labels, units = dict.fromkeys(["x", "y", "z", "title"], "."), {"x": 1e3, "y": 1e4, "z": 1e5}
    assert replace(PLOT, labels=labels, units=units).answer_key == [[[0, 1]], units]
