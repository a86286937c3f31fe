"""The names that a cell sets and uses are read without running it."""

import pytest
from nbformat import v4

from course_utils.notebook.names import assigns, defined_by, needed_by


@pytest.mark.parametrize(
    ("source", "sets", "needs"),
    [
        ("a = b + 1\nc = a", {"a", "c"}, {"b"}),
        ("a = a + 1", {"a"}, {"a"}),
        ("def f(x):\n    y = x + k\n    return y", {"f"}, {"k"}),
        ("import os.path, numpy as np\nfrom math import pi", {"os", "np", "pi"}, set()),
        ("print([k for k in ks])", set(), {"print", "ks"}),
        ("%matplotlib inline\na = b", {"a"}, {"b"}),
        ("a = (", set(), set()),
    ],
)
def test_what_a_cell_sets_and_needs(source, sets, needs):
    cell = v4.new_code_cell(source)
    assert (defined_by(cell), needed_by(cell)) == (sets, needs)


def test_text_that_looks_like_code_sets_nothing():
    assert defined_by(v4.new_raw_cell("a = 1")) == set()


def test_any_one_line_may_assign_a_name():
    assert assigns("working = 6\nanswer = working + 1", "answer")
    assert not assigns("print(answer)", "answer")
    assert not assigns("answer = (", "answer")
