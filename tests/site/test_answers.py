"""The forms that stand for answer cells on the site, and the words around them."""

import re

import pytest

from course_utils.exercises import Matching, Number, Values
from course_utils.exercises.catalogue import catalogue
from course_utils.notebook.editions import edition_of, read_chapters
from course_utils.notebook.files import tagged
from course_utils.site.answers import BY_HAND, form, kind_of, libraries_for
from course_utils.site.chapters import chapter_page, for_page
from course_utils.site.verdicts import intervals
from tests.chapters import chapter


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
        "gentoo-rows": "code",
        "match-the-lookalikes": "matching",
        "cost": "code",
        "memo": "writing",
        "two-parameter-step": "code",
        "load-the-towns": "code",
        "draw-a-line": "code",
        "penguin-recipe": "code",
    }.items(),
)
def test_an_exercise_is_answered_where_it_can_be(name, kind):
    assert kind_of(catalogue()[name]) == kind


@pytest.mark.parametrize(
    ("solution", "listed", "needs"),
    [
        ("answer = [1]  # As pandas would give.", [], set()),
        ("import seaborn\nanswer = [1]", [], {"seaborn"}),
        ("answer = [1]", ["SciPy", "scikit-learn"], {"scipy", "sklearn"}),
    ],
)
def test_a_box_loads_the_libraries_that_its_record_lists_or_uses(solution, listed, needs):
    exercise = Values("mine", question="?", answer=[1], solution=solution, libraries=listed)
    assert libraries_for(exercise, []) == needs


def page_of(number, libraries):
    worked = read_chapters()[chapter(number).stem]
    return chapter_page("page", worked, edition_of(worked, "learner"), libraries)


def test_a_site_that_lacks_a_library_says_so_and_keeps_its_other_boxes():
    page = page_of(5, {"numpy"})
    assert page.count("needs matplotlib and pandas, which this site does not have") == 1
    assert 'data-name="gradient" data-kind="code" data-libraries=""' in page
    assert "does not have" not in page_of(5, {"numpy", "pandas", "matplotlib"})


def test_a_result_that_rests_on_an_answer_is_never_shown_as_the_learners():
    page = page_of(6, {"pandas", "matplotlib"})
    before, _, _ = page.partition("tolerance 0.1000000")
    summary = re.findall("<summary>(.*?)</summary>", before)[-1]
    assert summary == "Show the result with the course's own answers"
    assert before.rindex("Run this with my work") > before.rindex('solved("stop-when-level")')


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
