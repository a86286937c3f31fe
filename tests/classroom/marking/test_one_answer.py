"""Each rule for one answer's mark, on cells made by hand."""

from dataclasses import replace

import pytest

from course_utils import check, my_franchise
from course_utils.classroom.marking import judging
from course_utils.classroom.marking.cells import Cell
from course_utils.classroom.marking.judging import Work, mark
from course_utils.classroom.papers import WRITING
from course_utils.content.franchises import for_marking
from course_utils.exercises.catalogue import catalogue
from tests.classroom.students import COST, memo

NUMBER, RIGHT = "cost-by-hand", 7.25 / 6
WORDS = "Open it. " * 15
MINE = for_marking(my_franchise(1, "ann", "c"))
OWNER = ["ann", "c"]


def cell(name, code, result=None, **more):
    """Return an answer's cell. A `result` is from this very cell, unless it has a "cell"."""
    source = f'{code}\ncheck("{name}", {catalogue()[name].variable})'
    results = {} if result is None else {name: {"cell": source, "message": "Saved"} | result}
    return Cell(source, results=results, **more)


def passed(given, **more):
    return {"outcome": "correct", "given": given, **more}


def marked(name, *cells, mine=None, given=()):
    return mark(catalogue()[name], Work(list(cells), mine, lambda text: text in given))


def saved(name, answer, *data):
    return {
        k: v for k, v in check(name, answer, *data).saved().items() if k not in ("cell", "given")
    }


GOOD = saved("cost", lambda X, y, theta: ((X @ theta - y) ** 2).mean() / 2)
UNTRIED, FAILED = {"outcome": "not tried yet"}, {"outcome": "not right yet", "mistake": "m"}


@pytest.mark.parametrize(
    ("name", "answer", "points", "why", "needs_run"),
    [
        (NUMBER, cell(NUMBER, "answer = 1.208"), 1, "", False),
        (NUMBER, cell(NUMBER, "answer = 1.208", UNTRIED), 1, "", False),
        (NUMBER, cell(NUMBER, "answer = 9", passed(9)), 0, "", False),
        (NUMBER, cell(NUMBER, "answer = 1.208", passed(9)), None, judging.CHANGED, True),
        (NUMBER, cell(NUMBER, "answer = a", passed(RIGHT, cell="b")), None, judging.CHANGED, True),
        (NUMBER, cell(NUMBER, "answer = a / 6", passed(RIGHT)), 1, "", False),
        (NUMBER, cell(NUMBER, "answer = a / 6", passed(9)), 0, "", False),
        (NUMBER, cell(NUMBER, "answer = a / 6", passed(None)), None, judging.UNSUPPORTED, True),
        (NUMBER, cell(NUMBER, "answer = a / 6"), None, judging.UNCHECKED, True),
        (NUMBER, cell(NUMBER, "answer = a / 6", error="E"), None, "its cell stopped with E", False),
        (NUMBER, cell(NUMBER, "answer = a / 6", UNTRIED), 0, "", False),
        (
            NUMBER,
            cell(NUMBER, "answer = a / 6", UNTRIED | {"cell": "b"}),
            None,
            judging.CHANGED,
            True,
        ),
        (NUMBER, cell(NUMBER, "answer = a / 6", {}), None, "its saved result is damaged", True),
        (NUMBER, cell(NUMBER, "answer = 1.208", is_code=False), None, judging.NOT_CODE, False),
        (NUMBER, Cell("", made_for=NUMBER, is_code=False), 0, "", False),
        (NUMBER, Cell("other"), 0, "its cell is missing", False),
        ("cost", cell("cost", COST, GOOD), 2, "", False),
        ("cost", cell("cost", COST, GOOD | {"given": COST}), 2, "", False),
        ("cost", cell("cost", COST, GOOD | {"borrowed": ["predict", "unknown"]}), 2, "", False),
        (
            "cost",
            cell("cost", COST, GOOD | {"borrowed": ["fit"]}),
            None,
            judging.BORROWED.format("fit"),
            False,
        ),
        (
            "cost",
            cell("cost", "", GOOD | {"given": COST}),
            None,
            "its function was changed after it was checked",
            True,
        ),
        ("cost", cell("cost", COST, GOOD | {"evidence": None}), None, judging.UNSUPPORTED, True),
        ("cost", cell("cost", COST, GOOD | FAILED), 0, "", False),
        ("cost", cell("cost", COST, FAILED | {"unknown_name": "other"}), 0, "", False),
        (
            "cost",
            cell("cost", "b = 1", FAILED | {"unknown_name": "b"}),
            None,
            "it was checked before the cell with b was run",
            True,
        ),
        ("memo", cell("memo", f"answer = {memo()!r}"), None, WRITING, False),
        ("memo", cell("memo", "answer = 'Now'", passed("Before", cell="b")), None, WRITING, False),
        ("memo", cell("memo", "answer = a + b", passed(WORDS)), None, WRITING, False),
    ],
)
def test_an_answers_points_and_why_it_waits(name, answer, points, why, needs_run):
    found = marked(name, answer)
    assert (found.points, found.why, found.needs_run) == (points, why, needs_run)


def test_a_number_with_no_record_of_its_cell_counts_only_if_it_is_written_out():
    for code, points in [("answer = 1.208", 1), ("answer = a", None)]:
        answer = replace(cell(NUMBER, code), results={NUMBER: passed(1.208)})
        assert marked(NUMBER, answer).points == points


@pytest.mark.parametrize("is_code", [True, False])
def test_a_cell_as_it_was_handed_out_is_no_answer(is_code):
    old = cell("cost", "def older_starter(): ...", is_code=is_code)
    assert not marked("cost", old, given=[old.source]).tried
    assert not marked("cost", cell("cost", catalogue()["cost"].blank_code)).tried


def test_a_failure_keeps_its_message_and_mistake():
    found = marked("cost", cell("cost", COST, FAILED))
    assert (found.message, found.mistake, found.tried) == ("Saved", "m", True)
    assert marked(NUMBER, cell(NUMBER, "answer = 2.417")).mistake == "no-half"


def test_the_solutions_own_helper_is_allowed():
    result = saved("descent", catalogue()["descent"].right[0]) | {"borrowed": ["gradient"]}
    assert (
        marked("descent", cell("descent", "a = 1", result)).points == catalogue()["descent"].points
    )


def test_a_helper_that_the_solution_calls_is_allowed_even_if_it_does_all_the_work(monkeypatch):
    exercise = replace(catalogue()["cost"], name="wrapper", solution="def f(X): return fit(X)")
    monkeypatch.setattr(judging, "catalogue", lambda: {"wrapper": exercise})
    assert not judging._does_the_work("fit", "wrapper")


def test_only_a_projects_answer_may_not_call_the_courses_fit():
    imports, code = Cell("from course_utils import fit"), "answer = fit(a)"
    assert marked(NUMBER, imports, cell(NUMBER, code, passed(RIGHT))).points == 1
    assert marked(NUMBER, imports, cell(NUMBER, code, passed(RIGHT)), mine=MINE).points is None
    function = cell("cost", f"{COST}\nfit(a)", GOOD)
    assert marked("cost", imports, function, mine=MINE).points == 2


@pytest.mark.parametrize(("franchise", "points"), [(OWNER, 2), (["ann", "d"], None), (None, None)])
def test_a_projects_answer_counts_only_if_it_was_checked_on_its_own_franchise(franchise, points):
    name = "p1-mean-profit"
    result = passed(catalogue()[name].remake(MINE).answer, franchise=franchise)
    assert marked(name, cell(name, "answer = a", result), mine=MINE).points == points


def test_a_recorded_table_is_judged_on_its_evidence():
    name, key = "p1-load", catalogue()["p1-load"].remake(MINE)
    for evidence, points in [(str(key.answer.tolist()), key.points), ("[[1, 2]]", 0)]:
        result = {"outcome": "recorded", "evidence": evidence, "franchise": OWNER}
        assert marked(name, cell(name, "towns = a", result), mine=MINE).points == points


def test_text_near_a_blank_is_shown_unless_it_is_the_courses_or_another_answer():
    blank = cell(NUMBER, "answer = ...", beside=("given", "check('other', a)"), prose=("far",))
    assert not marked(NUMBER, blank, given=["given"]).tried
    found = marked(NUMBER, blank)
    assert (found.points, found.why, found.given) == (None, judging.ELSEWHERE, "given")
    assert marked("memo", Cell("other", prose=("far",))).given == "far"
    assert marked("memo", cell("memo", "answer = (")).given.startswith("answer = (")


def test_of_several_cells_blanks_are_passed_over_and_a_difference_waits():
    right, wrong = cell(NUMBER, "answer = 1.208"), cell(NUMBER, "answer = 9")
    blank = cell(NUMBER, "answer = ...", beside=("a note",))
    shown = cell(NUMBER, "answer = 1.208", passed(1.208))
    forged = cell(NUMBER, "answer = 9", passed(9))
    cases = [
        ((right, blank), 1),
        ((right, wrong), None),
        ((wrong, shown), 1),
        ((forged, right), None),
    ]
    assert [marked(NUMBER, *cells).points for cells, _ in cases] == [each for _, each in cases]
    assert marked(NUMBER, wrong, wrong, cell(NUMBER, "answer = 8")).given == "8"


def test_an_answers_digests_follow_what_a_mark_depends_on():
    def identity(name, **more):
        found = marked(name, cell(name, "answer = a", **more), mine=MINE)
        return found.digest, found.data

    for name, differs in [(NUMBER, True), ("memo", False)]:
        assert (identity(name) != identity(name, saved="other")) == differs
        assert (identity(name) != identity(name, checked_as=[("bob", "c")])) == differs
    blank = [cell(NUMBER, "answer = ...", beside=(each,)) for each in "ab"]
    assert marked(NUMBER, blank[0]).digest != marked(NUMBER, blank[1]).digest
