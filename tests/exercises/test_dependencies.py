"""A page runs only the parts of the cells above that a cell needs."""

import ast

import pytest

from course_utils.exercises.dependencies import Cell, libraries_needed, parts_needed
from course_utils.exercises.names import names_of


@pytest.mark.parametrize(
    ("source", "sets", "uses", "later"),
    [
        ("a += b", "a", "a b", ""),
        ("for i in rows: total = total + i", "i total", "rows total", ""),
        ("a = [k * b for k in a if k > c]", "a", "a b c", ""),
        ("def f(x, n=start):\n    z = x + k\n    return z", "f", "start", "k"),
        ("def f(x):\n    return lambda t: t + x + k", "f", "", "k"),
        ("class A(Base):\n    def f(self): return k", "A", "Base", "k"),
        ("with open(name) as file: text = file.read()", "file text", "open name", ""),
    ],
)
def test_what_code_sets_and_uses(source, sets, uses, later):
    names = names_of(ast.parse(source).body)
    expected = [set(each.split()) for each in (sets, uses, later)]
    assert [names.sets, names.uses, names.uses_when_called] == expected


@pytest.mark.parametrize(
    ("above", "source", "needed"),
    [
        (["a = 1", "b = 2", "c = a"], "c", ["a = 1", "c = a"]),
        (["a = 1", "a = 2"], "a", ["a = 2"]),
        (["a = 1", "if b: a = 2"], "a", ["a = 1", "if b:\n    a = 2"]),
        (["a = {}", "a[1] = 2"], "a", ["a = {}", "a[1] = 2"]),
        (["import os, re"], "re", ["import re"]),
        (["from math import *"], "pi", ["from math import *"]),
        (["f = lambda: g", "g = 1"], "f()", ["f = lambda: g", "g = 1"]),
        (["X = 1"], "def f(X): return X", []),
        (["a = ("], "a", []),
        (["a = 1\ncheck('one', a)"], "a", ["a = 1"]),
        (["a = 1\ncheck('one', a)", "a = 2"], "solved('one')", ["a = 1", "check('one', a)"]),
    ],
)
def test_the_parts_that_a_cell_needs(above, source, needed):
    parts = parts_needed(source, [Cell(each) for each in above])
    assert [ast.unparse(part.statements) for part in parts] == needed


@pytest.mark.parametrize(
    ("source", "libraries"),
    [
        ("cost(np.ones(2))", set()),
        ("towns.head()", {"pandas"}),
        ("plots.describe", {"pandas", "matplotlib"}),
        ("import math\nfrom sklearn.linear_model import Ridge", {"sklearn"}),
    ],
)
def test_a_library_is_needed_only_by_code_that_reaches_it(source, libraries):
    setup = "import numpy as np, seaborn\nfrom course_utils import cost, load_franchise, plots"
    assert libraries_needed(source, [Cell(f"{setup}\ntowns = load_franchise()")]) == libraries
