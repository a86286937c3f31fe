"""What a learner meets on opening a function with `??`."""

import ast
import inspect

import nbformat
import pytest

from course_utils import cost, gradient, gradient_descent, minibatch_descent, predict
from tests.chapters import chapter


def first_lines(function):
    """Return the lines of the inner function that comes straight after the docstring."""
    _docstring, first, *_ = ast.parse(inspect.getsource(function)).body[0].body
    assert isinstance(first, ast.FunctionDef)
    return [line.strip() for line in ast.unparse(first.body).splitlines()]


def solution_lines(number, name):
    """Return the lines of a function in a chapter's worked edition."""
    cells = [cell for cell in nbformat.read(chapter(number), 4).cells if cell.cell_type == "code"]
    [source] = [cell.source for cell in cells if f"def {name}(" in cell.source]
    [solution] = [node for node in ast.parse(source).body if getattr(node, "name", "") == name]
    return [line.strip() for line in ast.unparse(solution.body).splitlines()]


@pytest.mark.parametrize(
    ("function", "number", "name"),
    [(predict, 2, "my_predict"), (cost, 3, "my_cost"), (gradient, 5, "my_gradient")],
)
def test_a_formula_starts_with_the_chapters_lines(function, number, name):
    assert first_lines(function) == solution_lines(number, name)


def test_descent_starts_with_the_chapters_loop():
    *loop, _return = solution_lines(5, "my_descent")
    assert first_lines(gradient_descent) == [*loop, "yield theta"]


def test_minibatch_descent_starts_with_the_chapters_momentum_on_a_batch():
    start, _for, velocity, step, _return = solution_lines(13, "my_momentum")
    lines = first_lines(minibatch_descent)
    assert lines[0] == start
    assert lines[2:] == [velocity.replace("X, y", "X[rows], y[rows]"), step, "yield theta"]
