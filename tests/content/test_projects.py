"""What holds for all three projects: the same data everywhere, and no marked choice given away."""

import ast
from hashlib import sha256
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
from numpy.polynomial import Polynomial

from course_utils import check, my_franchise
from course_utils.content import franchises
from course_utils.content.franchises.draws import Draws
from course_utils.content.franchises.portable import Fit, polynomials
from course_utils.exercises.catalogue import catalogue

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


FIRST = {2: ["p2-rmse", "p2-range"], 3: ["p3-load", "p3-line-error", "p3-k-fold"]}
LATER = {
    2: [
        *("p2-repair", "p2-residuals-again", "p2-leave-one-out"),
        *("p2-estimate", "p2-low-end", "p2-after-rent"),
    ],
    3: ["p3-unseen", "p3-estimate", "p3-after-rent"],
}
# Each option of the choice, as the solutions' code takes it.
TRIES = {
    2: [{"diagnosis": letter} for letter in "abcd"],
    3: [{"errors": np.arange(9) != k} for k in range(9)],
}


def working(project, mine, choice):
    """Answer the later questions on the strength of a choice, whether or not it is right."""
    names, answers = {"np": np, "pd": pd, "plt": plt, "mine": mine, **choice}, {}
    for name in FIRST[project] + LATER[project]:
        exec(catalogue()[name].worked_code, names)
        answers[name] = names[catalogue()[name].variable]
    plt.close("all")
    return {name: answers[name] for name in LATER[project]}


@pytest.mark.parametrize("project", [2, 3])
@pytest.mark.parametrize("student", ["s1", "s2", "s3"])
def test_with_a_class_code_every_option_gets_the_same_verdicts(project, student):
    mine = my_franchise(project, student, "spring")
    told = {
        (feedback.outcome, feedback.message, feedback.mistake)
        for choice in TRIES[project]
        for name, given in working(project, mine, choice).items()
        for feedback in [check(name, given, mine)]
    }
    assert [outcome for outcome, *_ in told] == ["recorded"]


@pytest.mark.parametrize("project", [2, 3])
def test_with_no_class_code_each_answer_gets_its_verdict(project):
    mine = my_franchise(project, "s1")
    tries = [working(project, mine, choice).items() for choice in TRIES[project]]
    told = [{check(name, given, mine).outcome for name, given in each} for each in tries]
    assert {"correct"} in told
    assert {"not right yet"} in told
    assert not any("recorded" in each for each in told)


@pytest.mark.parametrize("choice", TRIES[2])
def test_with_a_class_code_a_slip_is_named_whichever_repair_was_made(choice):
    mine = my_franchise(2, "s1", "spring")
    answers = working(2, mine, choice)
    table, ax = answers["p2-repair"], answers["p2-residuals-again"]
    ax.set_xlabel("")
    slips = [
        ("p2-estimate", answers["p2-estimate"] / mine.dollar_unit, "table-units"),
        ("p2-estimate", "a lot", "not-a-number"),
        ("p2-residuals-again", ax, "no-labels"),
        ("p2-repair", table.to_numpy(), "not-a-table"),
        ("p2-repair", table[::-1], "wrong-order"),
        ("p2-repair", table.assign(profit=1.0), None),
    ]
    told = [check(name, given, mine) for name, given, _ in slips]
    assert [(each.outcome, each.mistake) for each in told] == [
        ("not right yet", s[2]) for s in slips
    ]


@pytest.mark.parametrize(
    ("project", "its_own"), [(1, {"guess", "steps"}), (2, set()), (3, {"unseen"})]
)
def test_a_franchise_offers_only_what_its_learner_is_told(project, its_own):
    told = {"student", "class_code", "kind", "brief", "csv_file", "csv_text"}
    told |= {"people_unit", "dollar_unit", "offers", "rents"}
    offered = {name for name in dir(my_franchise(project, "s1")) if not name.startswith("_")}
    assert offered == told | its_own
