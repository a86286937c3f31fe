"""What holds for all three projects: the same data everywhere, and no marked choice given away."""

import ast
from hashlib import sha256
from pathlib import Path

import numpy as np
import pytest
from numpy.polynomial import Polynomial

from course_utils.exercises import franchises
from course_utils.exercises.franchises.draws import Draws
from course_utils.exercises.franchises.portable import Fit, polynomials

DRAWING = ["draws", "portable", "project1", "project2", "project2_repairs", "project3"]
# Each of these rounds once by a standard, or does no arithmetic.
PORTABLE = {
    *("fsum", "sqrt", "round", "all", "any", "abs", "min", "where", "maximum", "sort", "argsort"),
    *("array", "asarray", "frombuffer", "arange", "zeros", "ones", "empty", "append", "delete"),
    *("concatenate", "vstack", "apply_along_axis"),
}


def unportable(source):
    """List whatever in some code could round differently on another machine."""
    found = []
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Attribute(value=ast.Name("np" | "math"), attr=name) if name not in PORTABLE:
                found.append(name)
            case ast.ImportFrom(module=module) if module.startswith(("math", "numpy", "scipy")):
                found += [each.name for each in node.names if each.name not in PORTABLE]
            case ast.Attribute(attr="sum" | "mean" | "std" | "var" | "dot" | "prod" as name):
                found.append(name)
            case ast.Name("sum" | "pow" as name):
                found.append(name)
            case ast.BinOp(op=ast.MatMult() | ast.Pow()) if ast.unparse(node) != "2 ** 32":
                found.append(ast.unparse(node))
    return found


@pytest.mark.parametrize("module", DRAWING)
def test_drawing_uses_nothing_that_rounds_differently_elsewhere(module):
    source = Path(franchises.__file__).with_name(f"{module}.py").read_text("utf-8")
    assert unportable(source) == []


@pytest.mark.parametrize(
    "code", ["np.linalg.qr(a)", "a @ b", "a.std()", "np.exp(a)", "from math import cos", "a**0.3"]
)
def test_what_rounds_differently_is_noticed(code):
    assert unportable(code)


def test_the_maths_behind_the_draws_is_right_and_the_same_to_the_last_bit():
    draws = Draws("bits")
    x, y, new = draws.even(1, 300, 24), 9 + draws.bell(24), draws.even(20, 280, 5)
    curves, ranges = polynomials(x, y, new, 9), Fit(x, y, log_x=True, log_y=True).at(new)
    np.testing.assert_allclose(curves, [Polynomial.fit(x, y, d)(new) for d in range(1, 10)], 1e-10)
    bits = np.vstack([curves, ranges]).astype("<f8").tobytes()
    assert sha256(bits).hexdigest()[:16] == "fd99aaf2b5cb46b8"
