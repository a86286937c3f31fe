"""A check judges its own cell's answer, shows it, and calls the exercise what its heading does."""

import pytest
from nbclient import NotebookClient
from nbformat import v4

from course_utils import check
from course_utils.exercises.feedback import RESULT
from course_utils.exercises.leftovers import checks_leftover
from course_utils.exercises.page import run_cell

EARLIER = 'answer = 0.3\ncheck("estimate", answer)'
CHECK = 'check("one-step", answer)'


@pytest.mark.parametrize(
    "cells",
    [
        [f"alpha = 0.3\n{CHECK}"],
        [f'Answer = "a"\n{CHECK}'],
        [CHECK],
        [CHECK, CHECK],
        [f"{CHECK}\nanswer = 1"],
        [f"def f():\n    answer = 1\n{CHECK}"],
        [f"x = [answer for answer in (1, 2)]\n{CHECK}"],
        [f"%matplotlib inline\nalpha = 1\n{CHECK}"],
        ["answer = = 1", CHECK],
    ],
)
def test_an_earlier_exercises_answer_is_left_over(cells):
    assert checks_leftover("one-step", [EARLIER, *cells])


@pytest.mark.parametrize(
    "setting",
    [
        "answer = 0.3",
        "first, (answer, *rest) = 1, (2, 3)",
        "for answer in range(3): pass",
        "with open('f') as answer: pass",
        "from math import pi as answer",
        "print(answer := 2)",
        "def f():\n    global answer\n    answer = 1\nf()",
        "%time answer = 1",
        "%%time\nanswer = 1",
    ],
)
def test_an_answer_may_be_set_in_any_way_and_in_any_cell(setting):
    whole = f"{setting}\n{CHECK}"
    mistyped = 'check("one-stpe", answer)'
    for cells in ([whole], [whole, whole], [setting, CHECK, CHECK], [setting, mistyped, CHECK]):
        assert not checks_leftover("one-step", [EARLIER, *cells])


def test_a_function_may_answer_two_exercises_and_a_value_needs_no_name():
    assert not checks_leftover("cost", ['def f(): pass\ncheck("gradient", f)', 'check("cost", f)'])
    assert not checks_leftover("one-step", [EARLIER, 'check("one-step", 42)'])


def test_a_page_does_not_judge_an_earlier_boxs_answer():
    found = run_cell("one-step", f"alpha = 0.3\n{CHECK}", [[EARLIER, "estimate"]])["result"]
    assert (found["outcome"], found["mistake"]) == ("not tried yet", "leftover")
    assert run_cell("one-step", f"answer = 7\n{CHECK}", [[EARLIER, "estimate"]])["result"]["given"]


@pytest.mark.slow
def test_in_a_real_kernel():
    cells = [
        "from course_utils import check, solved\nimport matplotlib.pyplot as plt",
        'answer = "c"\ncheck("quiz-2-1", answer)',
        'Answer = "c"\ncheck("quiz-2-3", answer)',
        'answer = "c"',
        'check("quiz-2-3", answer)',
        'exec("answer = 7")\ncheck("one-step", answer)',
        'fig, ax = plt.subplots()\ncheck("draw-the-scatter", ax)',
        'plt.scatter([1], [2])\ncheck("draw-a-line", ax)',
        "fig, ax = plt.subplots()",
        'plt.scatter([1], [2])\ncheck("draw-a-line", ax)',
    ]
    notebook = v4.new_notebook(cells=[v4.new_code_cell(cell) for cell in cells])
    NotebookClient(notebook, kernel_name="python3").execute()
    bundles = [output.get("data", {}) for cell in notebook.cells for output in cell.outputs]
    _, misnamed, split, unseen, _, drawn, other = (b["text/plain"] for b in bundles if RESULT in b)
    assert misnamed.startswith(
        "○ Quiz question 3: not tried yet.\nThis cell never sets answer before its check. "
        "It sets Answer. answer is left over from Quiz question 1, so it was not judged."
    )
    assert "\nYour answer: (c)\n" in split
    assert unseen.startswith("✗ Exercise 5.1: not right yet.\nYour answer: 7\n")
    assert "never sets ax before its check. ax is left over from Exercise 1." in drawn
    assert "never sets ax before its check. The ax of another cell was judged." in other


@pytest.mark.parametrize(
    ("name", "given", "shown"),
    [
        ("estimate", "$44,000", "44,000"),
        ("estimate", (44, 0), "(44, 0)"),
        ("estimate", "many", "many"),
        ("quiz-2-3", "(B)", "(b)"),
        ("two-parameter-step", (0.5, 2), "[0.5, 2]"),
        ("two-parameter-step", [[1, 2]] * 50, "a table of shape (50, 2), starting 1, 2, 1, 2"),
    ],
)
def test_a_verdict_shows_the_value_as_it_was_read(name, given, shown):
    assert repr(check(name, given)).splitlines()[1] == f"Your answer: {shown}"
