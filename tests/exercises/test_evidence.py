"""A marker gives points for saved evidence only if all of it is a right answer's."""

import json

import matplotlib.pyplot as plt
import pytest

from course_utils.exercises import Dots, Function, Line, Number, Plot, Values

plt.switch_backend("agg")
HALVE = Function(
    "halve",
    question="?",
    solution="def halve(n):\n    return n / 2",
    also_right=[lambda n: n // 2],
    cases=[{"n": 3}, {"n": 5}],
    harder={"Try a large one.": [{"n": 101}]},
)
PLOT = Plot(
    "a-plot",
    question="?",
    solution="ax = 1",
    shows=[Dots([0, 1, 2], [1, 4, 5]), Line([1, 2])],
    labels={"x": "size"},
)


@pytest.mark.parametrize("answer", [lambda n: n / 2, lambda n: n // 2])
def test_the_evidence_of_each_right_function_is_confirmed(answer):
    assert HALVE.confirms(HALVE.judge(answer).evidence)


@pytest.mark.parametrize(
    "results", [[1.5, 0, 0], [0, 2.5, 50.5], [1.5, 2.5, 0], [1.5, 2, 50], [None, None, None]]
)
def test_every_case_must_be_right_and_by_the_same_formula(results):
    assert not HALVE.confirms(json.dumps(results))


@pytest.mark.parametrize("results", [[], [1.5], [1.5, 2.5, 50.5, 0]])
def test_evidence_with_too_few_or_too_many_results_is_refused(results):
    assert not HALVE.confirms(json.dumps(results))


def test_a_pass_from_before_a_harder_case_was_added_still_counts():
    assert HALVE.confirms(json.dumps([1.5, 2.5]))


def test_every_value_must_be_right():
    values = Values("pair", question="?", answer=[1, 2])
    assert values.confirms(values.judge([1, 2]).evidence)
    assert [each for each in ["[1,3]", "[1]", "[1,2,2]", "[]"] if values.confirms(each)] == []


def test_an_answer_that_has_no_evidence_is_never_confirmed():
    assert not Number("one", question="?", answer=1).confirms("1")


@pytest.fixture
def drawing():
    figure, ax = plt.subplots()
    ax.scatter([0, 1, 2], [1, 4, 5])
    ax.plot([0, 2], [1, 5])
    ax.set_xlabel("size")
    yield json.loads(PLOT.judge(ax).evidence)
    plt.close(figure)


@pytest.mark.parametrize(
    ("change", "mistake"),
    [
        ({}, None),
        ({"dots": [[]]}, "no-dots"),
        ({"lines": [[[0, 1], [2, 6]]]}, "wrong-line"),
        ({"labels": {"x": "Größe"}}, None),
        ({"labels": {}}, "no-labels"),
    ],
)
def test_a_saved_drawing_needs_every_part_and_label(drawing, change, mistake):
    evidence = json.dumps(drawing | change)
    assert PLOT.confirms(evidence) == (mistake is None)
    assert PLOT.judge_evidence(evidence).mistake == mistake
