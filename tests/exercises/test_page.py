"""A cell in a page of the website runs as it would in the notebook."""

import base64
import json

import pytest

from course_utils import paths
from course_utils.exercises.catalogue import catalogue
from course_utils.exercises.dependencies import Cell, parts_needed
from course_utils.exercises.page import prepare, reply, run_cell
from course_utils.notebook.files import read_notebook, tagged

SETUP = ["import numpy as np\nfrom course_utils import check, predict, solved", ""]
COST = "def f(X, y, theta):\n    return {}\n"
CHECK = 'check("cost", f)'
RIGHT = COST.format("np.mean((predict(X, theta) - y) ** 2) / 2") + CHECK


def test_a_cell_uses_the_chapter_and_earlier_answers_which_print_nothing():
    earlier = ["def half(x): return x / 2\nprint('old')\n1 / 0", "predict"]
    source = COST.format("half(np.mean((predict(X, theta) - y) ** 2))")
    request = {"name": "cost", "source": f"print(half(4))\n{source}{CHECK}"}
    found = json.loads(reply(json.dumps(request | {"above": [SETUP, earlier]})))
    assert (found["result"]["outcome"], found["result"]["given"]) == ("correct", source)
    assert found["printed"] == "2.0\n"


def test_a_cell_has_only_the_names_that_the_cells_above_set():
    assert "import numpy as np first" in run_cell("cost", RIGHT)["result"]["message"]


@pytest.mark.parametrize("broken", ["def half(x) return x / 2", "1 / 0\ndef half(x): return x / 2"])
def test_an_error_in_an_earlier_box_is_named_as_the_cause(broken):
    found = run_cell("cost", COST.format("half(1)") + CHECK, [[broken, "predict"]])
    assert "your code for Exercise 2." in found["result"]["message"]
    assert "which has an error" in found["result"]["message"]


def test_a_cell_that_uses_an_answer_runs_the_learners_own():
    source = "if solved('cost'):\n    print(f(np.ones((1, 1)), np.array([3.0]), np.zeros(1)))"
    assert run_cell("cell-1", source, [SETUP, [RIGHT, "cost"]])["printed"] == "4.5\n"
    blank = run_cell("cell-1", source, [SETUP, [COST.format("...") + CHECK, "cost"]])
    assert "Run it again once that has passed" in blank["printed"]


def test_a_cell_shows_its_own_figures_and_else_its_last_value():
    above = [["import matplotlib.pyplot as plt\nold, _ = plt.subplots()", ""]]
    found = run_cell("cell-1", "old\nplt.plot([1, 2])\nplt.show()", above, ["matplotlib"])
    [figure] = found["figures"]
    assert base64.b64decode(figure["png"]).startswith(b"\x89PNG")
    assert found["printed"] == ""
    assert run_cell("cell-1", "print(1)\n'<b>'")["printed"] == "1\n'<b>'\n"


def test_a_pass_outlasts_a_later_line_that_fails():
    found = run_cell("cost", f"{RIGHT}\nprint(nothing)", [SETUP])
    assert found["result"]["outcome"] == "correct"
    assert "not know the name nothing" in found["problem"]


def test_what_a_function_prints_is_shown_with_a_named_mistake():
    source = COST.format("print('peek') or np.mean((X @ theta - y) ** 2)") + CHECK
    result = run_cell("cost", source, [SETUP])["result"]
    assert result["mistake"] == "no-half"
    assert "    peek" in result["message"].splitlines()


@pytest.mark.parametrize(
    ("source", "start", "end"),
    [
        ("x = 1\nx / 0", "Your code stopped at line 2:\n    x / 0\n", "were\n    x = 1"),
        ("def f():\n    1 / 0\nf()", "Your code reached line 3:\n    f()\nThen", "by zero"),
        ("x = 1\nx = = 2", "Python could not read line 2:\n    x = = 2\n", "invalid syntax"),
        ("x = “a”", "Python could not read line 1:", "a hyphen or a space."),
        ("import nothing_here", "This site does not have a library called nothing_here", "."),
        ("raise SystemExit", "Your code stopped at line 1", "SystemExit"),
        ("while True: print('again')", "Your code had used 2.5 seconds", "than it needs to."),
        ("", "End your code with this line:", 'check("cost", my_cost)'),
    ],
)
def test_a_cell_with_no_verdict_is_told_why(source, start, end):
    found = run_cell("cost", source)
    assert found["problem"].startswith(start)
    assert found["problem"].endswith(end)
    assert len(found["printed"]) < 5100


@pytest.mark.slow
@pytest.mark.parametrize("path", paths.chapters(), ids=lambda path: path.stem)
def test_each_cell_that_a_page_runs_gives_what_the_notebook_saved(path):
    prepare(["matplotlib"])
    above = []
    for cell in read_notebook(path).cells:
        if cell.cell_type != "code":
            continue
        name = cell.metadata.exercise if tagged(cell, "answer") else ""
        if name or any(part.cell.name for part in parts_needed(cell.source, above)):
            found = run_cell(name, cell.source, above, libraries=["any"])
            assert "problem" not in found, cell.source
            saved = "".join(output.get("text", "") for output in cell.outputs)
            pictures = [out for out in cell.outputs if "image/png" in out.get("data", {})]
            assert (found["printed"], len(found["figures"])) == (saved, len(pictures)), cell.source
            assert name not in catalogue() or found["result"]["outcome"] in ("correct", "recorded")
        above.append(Cell(cell.source, name))
