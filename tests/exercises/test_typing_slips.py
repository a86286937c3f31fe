"""What is typed with no quotes is read as it was meant."""

import ast
from types import SimpleNamespace

import IPython
import pytest

from course_utils.exercises.typing_slips import forgive_slips, quote_answer, running_cells


@pytest.mark.parametrize(
    ("name", "code", "meant"),
    [
        ("quiz-2-3", "answer = b", "b"),
        ("quiz-2-3", "# theta = 0\nanswer = a", "a"),
        ("quiz-2-3", "b='c'\nanswer = b", "c"),
        ("estimate", "a, b = 1, 2\nanswer = a", 1),
        ("estimate", "answer = e", 7),
        ("estimate", "answer = $44,000", "$44,000"),
    ],
)
def test_only_a_choices_letter_is_quoted(name, code, meant):
    names = {"e": 7, "check": lambda *_: None}
    exec(quote_answer(f'{code}\ncheck("{name}", answer)'), names)
    assert names["answer"] == meant


@pytest.mark.parametrize(
    "source", ["answer = $44,000", 'answer = 44000\ncheck("estimate", answer)']
)
def test_other_cells_and_sound_python_are_left_alone(source):
    assert quote_answer(source) == source


@pytest.fixture
def shell(monkeypatch):
    """As much of IPython's shell as the checker uses."""
    history = SimpleNamespace(input_hist_raw=[""])
    shell = SimpleNamespace(
        history_manager=history, ast_transformers=[], input_transformers_cleanup=[]
    )
    monkeypatch.setattr(IPython, "get_ipython", lambda: shell)
    forgive_slips()
    return shell


def test_a_cell_is_corrected_before_it_runs(shell):
    (correct,) = shell.input_transformers_cleanup
    lines = ["answer = $5\n", 'check("estimate", answer);\n']
    assert correct(lines) == ['answer = "$5"\n', 'check("estimate", answer)\n']


@pytest.mark.parametrize(
    ("cell", "displayed"),
    [
        ("check('cost', f)", 0),
        ("check('cost', f)\nx = 1", 1),
        ("x = 1\nprint(check('cost', f))", 1),
        ("check('cost', f)\nx = 1\ncheck('cost', g)\ncheck('cost', h)", 2),
        ("f(1)\nresult = check('cost', f)\nprint(f)", 0),
    ],
)
def test_a_verdict_that_would_be_lost_is_displayed(shell, cell, displayed):
    (transformer,) = shell.ast_transformers
    code = ast.unparse(transformer.visit(ast.parse(cell)))
    assert code.count("display(") == code.count("display(check(") == displayed


def test_a_check_alone_in_its_cell_is_saved_with_the_code_that_ran_before(shell):
    history, lone = shell.history_manager.input_hist_raw, 'check("estimate", answer)'
    history += ["x = 1", "answer = 5", lone, lone]
    assert running_cells() == (lone, "answer = 5")
    history.append(f"answer = 6\n{lone}")
    assert running_cells() == (f"answer = 6\n{lone}", None)


def test_the_check_that_is_saved_is_the_latest(shell):
    shell.history_manager.input_hist_raw += ["answer = 5", 'check("estimate", answer)']
    assert running_cells() == ('check("estimate", answer)', "answer = 5")
