"""A cell that runs in a page of the website is told what is true there."""

import json

import pytest

from course_utils.exercises.page import reply, run_cell

READS_TOWNS = 'def f(X, y, theta):\n    return towns\ncheck("cost", f)'


def test_a_name_that_only_the_notebook_has_is_explained_in_a_verdict():
    result = run_cell("cost", READS_TOWNS, chapter=["towns"])["result"]
    assert "towns is in the chapter's notebook, but not in this page" in result["message"]
    assert (result["unknown_name"], result["cell"]) == ("towns", READS_TOWNS)
    assert "not know the name towns" in run_cell("cost", READS_TOWNS)["result"]["message"]


def test_what_a_learner_prints_is_never_reworded():
    printed = "Python does not know the name towns. Really."
    source = READS_TOWNS.replace("return towns", f"print({printed!r})")
    assert printed in run_cell("cost", source, chapter=["towns"])["result"]["message"]


def test_a_cell_uses_earlier_cells_and_the_chapters_maths():
    request = {
        "name": "cost",
        "source": "print(half(4))\ncheck('cost', lambda X, y, t: half(2 * cost(X, y, t)))",
        "earlier": [["a", "print('old')\ncheck('a', 1)\ndef half(x): return x / 2\n1 / 0"]],
        "chapter": ["cost"],
    }
    found = json.loads(reply(json.dumps(request)))
    assert (found.pop("result")["outcome"], found) == ("correct", {"printed": "2.0\n"})


@pytest.mark.parametrize(
    ("source", "start", "end"),
    [
        ("x = 1\nx / 0", "Your code stopped at line 2:\n    x / 0\n", "were\n    x = 1"),
        ("def f():\n    1 / 0\nf()", "Your code reached line 3:\n    f()\nThen", "by zero"),
        ("x = 1\nx = = 2", "Python could not read line 2:\n    x = = 2\n", "invalid syntax"),
        ("x = “a”", "Python could not read line 1:", "a hyphen or a space."),
        ("import nothing_here", "This page has NumPy, but not nothing_here", "the notebook."),
        ("", "End your code with this line:", 'check("cost", my_cost)'),
    ],
)
def test_a_cell_with_no_verdict_is_told_why(source, start, end):
    problem = run_cell("cost", source)["problem"]
    assert problem.startswith(start)
    assert problem.endswith(end)


def test_each_line_of_a_cell_runs_once():
    source = "print(1)\nprint(2)\ncheck('cost', cost)"
    assert run_cell("cost", source, chapter=["cost"])["printed"] == "1\n2\n"


def test_a_chapters_own_names_are_not_taken_from_the_package():
    source = "print(paths)\ncheck('cost', 1)"
    assert "paths is in the chapter's" in run_cell("cost", source, chapter=["paths"])["problem"]
