"""What is read out of a handed-in notebook."""

import json

import pytest

from course_utils.classroom.marking.cells import read_submitted
from course_utils.classroom.marking.inbox import Unreadable
from course_utils.exercises.feedback import RESULT
from course_utils.notebook.stamps import STAMP, fingerprint


def cell(source, *outputs, kind="code", **metadata):
    return {"cell_type": kind, "source": source, "outputs": outputs, "metadata": metadata}


def result(**fields):
    return {"data": {RESULT: {"version": 1, "name": "x", "outcome": "correct"} | fields}}


def read(*cells, given=""):
    metadata = {STAMP: {"cells": fingerprint(given)}}
    return read_submitted(json.dumps({"cells": cells, "metadata": metadata}).encode()).cells


@pytest.mark.parametrize(
    ("content", "said"),
    [(b"PK\3", "zip"), (b" ", "empty"), (b'{"cel', "cut short"), (b"%PDF", "not a notebook")],
)
def test_why_a_file_cannot_be_read(content, said):
    with pytest.raises(Unreadable, match=said):
        read_submitted(content)


def test_a_cell_knows_the_students_own_text_beside_it_and_in_all_markdown():
    texts = ["far", "above", "given", "below", "<details>fold", ""]
    far, above, given, below, fold, empty = (cell(each, kind="markdown") for each in texts)
    cells = cell("a"), far, above, cell("b"), fold, empty, below, given, cell("c"), cell("d")
    a, b, c, d = read(*cells, given="given")
    assert [each.beside for each in (a, b, c, d)] == [("far",), ("above", "below"), ("d",), ("c",)]
    assert b.prose == ("far", "above", "below")


@pytest.mark.parametrize(
    ("raw", "exercises"),
    [
        (cell("", exercise="x", tags=["answer"]), [["x"]]),
        (cell("load()", exercise="x", tags=["loader"]), [[]]),
        (cell("check('y', a)", exercise="x", tags=["answer"]), [["y"]]),
        (cell("a", result()), [["x"]]),
        (cell("a", result(version=2)), [[]]),
        (cell("words", kind="markdown", exercise="x", tags=["answer"]), [["x"]]),
        (cell("a = 1\ncheck('x', a)", kind="raw"), [["x"]]),
        (cell("check('x', a)\nis the last line", kind="markdown"), []),
    ],
)
def test_which_exercises_a_cell_answers(raw, exercises):
    assert [each.exercises for each in read(raw)] == exercises


def test_a_cells_outputs():
    (found,) = read(
        cell(
            ["a\r\n", "b"],
            {"text": ["one ", "two"]},
            {"data": {"text/plain": "table", "text/html": "<table>"}},
            {"data": {"text/plain": "<Figure>", "image/png": "AAAA"}},
            {"data": {"image/png": "é"}},
            result(franchise=["ann", "c"]),
            result(franchise=["bob", "c"], outcome="not tried yet"),
            result(franchise=["odd"]),
            {"ename": "KeyError"},
        )
    )
    assert (found.source, found.printed, found.error) == ("a\nb", "one two\ntable", "KeyError")
    assert (list(found.figures.values()), found.checked_as) == (["AAAA"], [("ann", "c")])


def test_a_split_answer_keeps_the_figures_of_both_cells():
    pictures = [{"data": {"image/png": each}} for each in ("AAAA", "BBBB")]
    (found,) = read(cell("ax = 1", pictures[0]), cell("check('x', ax)", pictures[1]))
    assert list(found.figures.values()) == ["AAAA", "BBBB"]
