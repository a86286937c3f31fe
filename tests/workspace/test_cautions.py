"""A learner's cell gets the old lines that it needs, and a caution if a name has changed."""

import pytest

from course_utils.notebook.stamps import fingerprints
from course_utils.workspace.cautions import CLASHES, DIFFERS, NEEDED
from course_utils.workspace.merging import merge
from tests.workspace.small import code, notebook


def merged(old_above, mine, new_above, new_below="y"):
    """Return how many cautions there are, and the cells between the course's two."""
    old = notebook(code(old_above, "above"), code("y", "below"))
    new = notebook(code(new_above, "above"), code(new_below, "below"))
    given = fingerprints(old.cells)
    old.cells[1:1] = [code(source) for source in mine]
    doubtful = merge(old, new, given).doubtful
    first, *between, last = [cell.source for cell in new.cells]
    assert (first, last) == (new_above, new_below)
    return doubtful, between


@pytest.mark.parametrize(
    ("mine", "first", "last", "notes"),
    [
        ("print(x)", "x, y = 10, 2", "y", [DIFFERS.format("`x`", "x = 1")]),
        ("print(y)", "x, y = 10, 2", "y", []),
        ("print(x)", "x, y, *rest = 1, 2, 3, 4", "y", []),
        ("x = 5\nprint(x)", "x, y = 10, 2", "y", []),
        ("for x in [5]: print(x)", "x, y = 10, 2", "y", []),
        ("z = 5", "x, y, z = 1, 2, 3", "y + z", [CLASHES.format("`z`")]),
        ("z = 5", "x, y, z = 1, 2, 3", "z = 4\ny + z", []),
        ("z = 5", "x, y = 1, 2", "y + z", []),
        ("y = 5", "x, y, z = 1, 2, 3", "y", []),
        ("y = 5", "x, y, z = 1, 2, 3", "y + z", [CLASHES.format("`y`")]),
        ('check("units", x)', "x, y = 10, 2", "y", []),
    ],
)
def test_a_cell_is_pointed_out_if_one_of_its_names_now_means_something_else(
    mine, first, last, notes
):
    assert merged("x = 1\ny = 2", [mine], first, last) == (len(notes), [*notes, mine])


def test_a_caution_quotes_each_old_line_once_and_in_the_order_that_they_ran():
    note = DIFFERS.format("`a` and `b` and `c`", "b = c = 2\na = b + 1")
    found = merged("a = 0\nb = c = 2\na = b + 1", ["a + b + c"], "a = b = c = 9")
    assert found == (1, [note, "a + b + c"])


def test_an_import_that_is_written_differently_needs_no_caution():
    assert merged("from m import a", ["a"], "from m import a, b") == (0, ["a"])


def test_a_name_that_the_learner_sets_again_further_down_needs_no_caution():
    _, between = merged("y = 1", ["z = 5", "z = 6"], "y, z = 1, 2", "y + z")
    assert between == ["z = 5", CLASHES.format("`z`"), "z = 6"]


@pytest.mark.parametrize(
    ("old", "new", "restored"),
    [
        ("a = 1\nb = 2\nc = a + 1", "y = 0", ["a = 1", "c = a + 1"]),
        ("a = 1\nb = 2\nc = a + 1", "a = 1", ["c = a + 1"]),
        ("c = 1\nc = 2", "y = 0", ["c = 2"]),
        ("c = 1\nc = c + 1", "y = 0", ["c = 1", "c = c + 1"]),
        ("c = 1", "if y:\n    c = 1", ["c = 1"]),
    ],
)
def test_the_lines_that_a_cell_needs_are_restored_once(old, new, restored):
    expected = ["\n".join([NEEDED, *restored]), "print(c)", "c * 2"]
    assert merged(old, ["print(c)", "c * 2"], new) == (0, expected)


def test_a_line_that_stood_below_a_cell_is_not_restored_above_it():
    assert merged("y = 0", ["print(c)", "c = 1"], "y = 0") == (0, ["print(c)", "c = 1"])
