"""The forms that stand for answer cells on the site, and the words around them."""

import re

import pytest

from course_utils.exercises import Function, Line, Matching, Number, Plot, Values
from course_utils.exercises.catalogue import catalogue
from course_utils.notebook.editions import edition_of, read_chapters
from course_utils.notebook.files import tagged
from course_utils.site.answers import BY_HAND, form, kind_of
from course_utils.site.sources import for_page
from course_utils.site.verdicts import intervals


@pytest.fixture(scope="module")
def cells():
    editions = [edition_of(worked, "learner") for worked in read_chapters().values()]
    shown = [cell for edition in editions for cell in edition.cells if not tagged(cell, "writing")]
    return [cell.source for cell in shown]


@pytest.mark.parametrize(
    ("name", "kind"),
    {
        "spot-the-code": "choice",
        "one-step": "number",
        "gentoo-rows": "number",
        "match-the-lookalikes": "matching",
        "cost": "code",
        "memo": "writing",
        "two-parameter-step": "code",
        "load-the-towns": "notebook",
        "draw-a-line": "notebook",
        "kiosk-range": "notebook",
        "sklearn-theta": "notebook",
    }.items(),
)
def test_an_exercise_is_answered_where_it_can_be(name, kind):
    assert kind_of(catalogue()[name]) == kind


@pytest.mark.parametrize(
    ("kind", "fields", "needs"),
    [
        (Values, {"answer": [1], "libraries": ["pandas", "SciPy"]}, "pandas and SciPy"),
        (Values, {"answer": [1], "columns": ["size"]}, "pandas"),
        (Plot, {"shows": [Line([0, 1])]}, "matplotlib"),
        (Function, {"cases": [{"x": 1}], "formula": abs}, "a library"),
    ],
)
def test_a_page_names_the_libraries_that_a_record_lists_or_implies(kind, fields, needs):
    exercise = kind("mine", question="?", solution="def f(x): return x", **fields)
    assert f"This exercise needs {needs}, which" in form(exercise, "")


def test_a_library_that_a_solution_only_mentions_is_not_needed():
    solution = "answer = [1]  # As pandas would give."
    assert kind_of(Values("mine", question="?", answer=[1], solution=solution)) == "code"


def test_a_matching_too_large_to_list_is_judged_as_code():
    items = dict.fromkeys("ABCDEF", ("words", "clue"))
    assert kind_of(Matching("six", question="?", items=items, answer="123456")) == "code"


def test_only_a_number_that_the_notebook_finds_by_code_says_how_to_find_it_here():
    assert BY_HAND in form(catalogue()["indexing"], "")
    assert BY_HAND not in form(catalogue()["estimate"], "")


def test_a_number_has_a_stretch_for_each_verdict():
    table = intervals(Number("ten", question="?", answer=10, within=1))
    edges = [-11, -9, 0.00997, 0.01 / 0.997, 9, 11, 9970, 10_000 / 0.997]
    assert [start for start, _ in table[1:]] == pytest.approx(edges)
    assert [verdict.mistake for _, verdict in table] == [
        *(None, "wrong-sign", None, "thousandfold"),
        *(None, None, None, "thousandfold", None),
    ]
    assert [verdict.outcome == "correct" for _, verdict in table] == [0, 0, 0, 0, 0, 1, 0, 0, 0]


def test_a_comment_gives_the_page_its_own_words_for_the_paragraph_above():
    cell = "Before.\n\nPress Shift+Enter\nnow.\n<!-- On the website: Press\nCheck. -->\n\nAfter."
    assert for_page(cell) == "Before.\n\nPress\nCheck.\n\nAfter."


def test_no_page_asks_for_what_only_a_notebook_can_do(cells):
    keys = re.compile(r"(?i)shift ?\+ ?enter|ctrl ?\+|double-click|run this cell|run all above")
    assert [found for cell in cells for found in keys.findall(for_page(cell))] == []
