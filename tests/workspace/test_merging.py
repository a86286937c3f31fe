"""Each of a learner's cells finds its place in a new edition, and none is lost."""

from copy import deepcopy

import nbformat
import pytest
from hypothesis import given
from hypothesis import strategies as st
from nbformat import v4

from course_utils.notebook.stamps import fingerprints
from course_utils.workspace.merging import (
    CHANGED,
    RETIRED,
    SET_ASIDE,
    UNCHECKED,
    Carried,
    merge,
)
from tests.workspace.small import code, notebook, text

CHECK = 'check("units", answer)'
BLANK, ANSWER = f"answer = ...\n{CHECK}", f"answer = 7\n{CHECK}"
QUESTION = "### Exercise 1.1\n\nHow many?"


def blank(name="units"):
    source = BLANK.replace("units", name)
    return code(source, f"{name}-answer", exercise=name, tags=["answer"])


def settings():
    return code("FILE = 1\nX = 2", "settings", tags=["parameters"])


def edited(cell, source):
    cell = deepcopy(cell)
    cell.source = source
    return cell


class Merged:
    """What `merge` makes of the cells as they were handed out, as they are, and as they are new."""

    def __init__(self, first, mine, new):
        result = deepcopy(notebook(*new))
        old = notebook()
        old.cells = deepcopy(mine)
        self.carried = merge(old, result, fingerprints(first))
        assert old.cells == mine
        assert len({cell.id for cell in result.cells}) == len(result.cells)
        nbformat.validate(result)
        self.cells = result.cells
        self.sources = [cell.source for cell in result.cells]
        self.types = [cell.cell_type for cell in result.cells]


def test_an_answer_goes_into_its_blank_with_its_outputs_wherever_that_now_is():
    answer = code(ANSWER, tags=["mine"])
    answer.outputs = [v4.new_output("stream", text="Printed")]
    merged = Merged([text("A"), blank()], [answer, text("A")], [text("A"), text("B"), blank()])
    assert merged.cells[2] == blank() | {"source": ANSWER, "outputs": answer.outputs}
    assert (merged.sources, merged.carried) == (["A", "B", ANSWER], Carried(answers=1))


def test_a_second_answer_goes_below_the_first():
    second = f"answer = 8\n{CHECK}"
    mine = [text(QUESTION), code(ANSWER), code(second)]
    merged = Merged([text(QUESTION), blank()], mine, [text(QUESTION), blank(), text("End")])
    assert merged.sources == [QUESTION, ANSWER, second, "End"]
    assert merged.carried == Carried(answers=2)


def test_an_answer_that_lost_its_check_gets_the_last_line_of_its_blank():
    longer = edited(blank(), f"# Write here.\n{BLANK}")
    assert Merged([blank()], [edited(blank(), "answer = 7")], [longer]).sources == [ANSWER]


def test_code_in_an_exercise_is_an_answer_only_if_it_is_in_the_answers_cell():
    loader = code("load()", "loader", exercise="units", tags=["loader"])
    mine = [edited(loader, "load(1)"), blank()]
    assert Merged([loader, blank()], mine, [loader, blank()]).sources == ["load(1)", BLANK]


def test_a_note_that_quotes_a_check_is_not_an_answer():
    merged = Merged([blank()], [blank(), text(ANSWER)], [blank()])
    assert (merged.sources, merged.carried) == ([BLANK, ANSWER], Carried(others=1))


def test_an_answer_never_replaces_other_work_that_is_in_its_blank():
    untagged = code("work = 1", "units-answer")
    merged = Merged([blank()], [untagged, code(ANSWER)], [blank()])
    assert merged.sources == ["work = 1", ANSWER]


@pytest.mark.parametrize(
    ("mine", "expected"),
    [
        ([code("answer = 7"), code(CHECK)], [ANSWER]),
        ([text("answer = 7"), code(CHECK)], [CHECK, "answer = 7"]),
        ([code("other = 7"), code(CHECK)], [CHECK, "other = 7"]),
        ([code("answer = 0"), code(CHECK)], [CHECK]),
    ],
)
def test_only_the_learners_own_code_for_an_answer_is_joined_to_its_check(mine, expected):
    merged = Merged([code("answer = 0"), blank()], mine, [blank()])
    assert [each for each in merged.sources if "earlier edition" not in each] == expected


def test_an_empty_cell_or_one_that_the_course_now_has_is_not_carried():
    mine = [code(" \n"), code("x = 1"), text("Mine")]
    merged = Merged([], mine, [text("A"), code("x = 1"), text("B")])
    assert (merged.sources, merged.carried) == (["A", "x = 1", "Mine", "B"], Carried(others=1))


@pytest.mark.parametrize(
    ("now", "position"),
    [
        (text("Quite new", "same-id"), 3),
        (text("a b c d"), 3),
        (text("a b c d e"), 3),
        (text("a b c"), 3),
        (text("a b c e"), 1),
        (text("Quite new"), 1),
    ],
)
def test_an_own_cell_follows_the_one_above_it_by_id_or_by_most_of_its_words(now, position):
    above = text("a b c d", "same-id")
    merged = Merged([above], [above, text("Mine")], [text("Title"), text("Then"), now, text("End")])
    assert merged.sources.index("Mine") == position


def test_a_note_below_an_unanswered_exercise_follows_that_exercise():
    earlier = code(f"# An earlier release had other words here.\n{CHECK}", "earlier")
    merged = Merged([earlier], [earlier, text("Mine")], [text("Title"), blank(), text("End")])
    assert merged.sources == ["Title", BLANK, "Mine", "End"]


def test_an_edit_replaces_a_cell_that_the_course_has_not_changed():
    first = [text("Title"), code("x = 1", "x")]
    merged = Merged(first, [code("x = 5", "x")], first)
    assert (merged.sources, merged.carried) == (["Title", "x = 5"], Carried(others=1))


def test_an_edit_to_code_that_the_course_has_changed_is_kept_but_does_not_run():
    merged = Merged([code("x = 1", "x")], [code("x = 5", "x")], [code("x = 2", "x")])
    assert merged.sources == ["x = 2", SET_ASIDE, "x = 5"]
    assert (merged.types[2], merged.carried) == ("raw", Carried(others=1, set_aside=1))


def test_an_edit_to_prose_that_the_course_has_changed_is_kept_with_its_picture():
    mine = text("Mine", "p") | {"attachments": {"a.png": {"image/png": "AA"}}}
    merged = Merged([text("Old", "p")], [nbformat.from_dict(mine)], [text("New", "p")])
    assert (merged.sources, merged.carried) == (["New", CHANGED, "Mine"], Carried(others=1))
    assert merged.cells[2].attachments == mine["attachments"]


def test_code_that_was_turned_into_prose_does_not_replace_the_code():
    first = [code("x = 1", "x")]
    assert Merged(first, [text("Mine", "x")], first).sources == ["x = 1", CHANGED, "Mine"]


@pytest.mark.parametrize("mine", ["FILE = 3\nX = 4", "FILE = 3\nX = 4\nY = 5"])
def test_the_learners_settings_replace_the_new_ones_once(mine):
    again = "FILE = 6\nX = 7\nY = 8"
    merged = Merged([], [code(mine), code(again)], [text("Title"), settings(), text("End")])
    assert merged.sources == ["Title", mine, again, "End"]
    assert merged.cells[1].id == "settings"


def test_a_cell_that_has_only_some_of_the_settings_replaces_nothing():
    assert Merged([], [code("X = 4")], [settings()]).sources == ["FILE = 1\nX = 2", "X = 4"]


@pytest.mark.parametrize("mine", ["FILE = C:\\sales.csv", "answer = 1"])
def test_no_answer_replaces_settings_that_were_mistyped(mine):
    first = [settings(), blank(), blank("cost")]
    cost = ANSWER.replace("units", "cost")
    merged = Merged(first, [edited(settings(), mine), code(ANSWER), code(cost)], first)
    assert merged.sources == [mine, ANSWER, cost]


def test_an_answer_that_repeats_the_settings_still_goes_into_its_blank():
    answer = f"FILE = 3\nX = 4\n{ANSWER}"
    first = [settings(), blank()]
    assert Merged(first, [settings(), code(answer)], first).sources == [settings().source, answer]


@pytest.mark.parametrize(
    ("above", "expected"),
    [
        ([text(QUESTION)], [RETIRED, QUESTION]),
        ([text(QUESTION), text("<details>A hint")], [RETIRED, QUESTION]),
        ([code("plot()"), text(QUESTION)], [RETIRED, "plot()", QUESTION]),
        ([code("still_here()"), text(QUESTION)], [RETIRED, QUESTION]),
        ([blank("cost"), text(QUESTION)], [RETIRED, QUESTION]),
        ([text("Prose"), text(QUESTION)], [RETIRED, QUESTION]),
        ([text(QUESTION), text("Prose")], []),
        ([], []),
    ],
)
def test_an_answer_that_the_chapter_no_longer_asks_for_brings_its_question(above, expected):
    after = text("**Question 2.** Another")
    merged = Merged([*above, blank(), after], [*above, code(ANSWER), after], [code("still_here()")])
    assert merged.sources == ["still_here()", *expected, ANSWER]
    assert (merged.types[-1], merged.carried) == ("code", Carried(answers=1))


def test_a_retired_question_does_not_split_another_exercise():
    hint, fold = text("Hint", exercise="cost"), text("Solution", exercise="cost")
    mine = [hint, text(QUESTION), code(ANSWER)]
    merged = Merged(mine[:2], mine, [hint, fold, text("End")])
    assert merged.sources == ["Hint", "Solution", RETIRED, QUESTION, ANSWER, "End"]


def test_an_answer_that_can_no_longer_be_checked_is_kept_whole_and_does_not_run():
    answer = edited(blank("gone"), '# My working\nanswer = b\ncheck("gone", answer)')
    merged = Merged([text(QUESTION)], [text(QUESTION), answer], [text("Title")])
    assert merged.sources == ["Title", RETIRED, QUESTION, UNCHECKED, answer.source]
    assert (merged.types[-1], merged.carried) == ("raw", Carried(answers=1))


def test_a_withdrawn_exercise_of_format_1_is_known_without_any_tag():
    answer = 'answer = 40**4\ncheck("grid-size", answer)'
    merged = Merged([], [code(answer)], [text("Title")])
    assert (merged.sources, merged.types[-1]) == (["Title", UNCHECKED, answer], "raw")


def test_an_answer_whose_exercise_was_mistyped_still_runs():
    mistyped = edited(blank(), ANSWER.replace("units", "untis"))
    merged = Merged([blank()], [mistyped], [blank()])
    assert (merged.sources, merged.types) == ([BLANK, mistyped.source], ["code", "code"])


FIRST = [text("Title", "title"), settings(), text(QUESTION, "q"), blank(), code("x = 1", "x")]
TYPED = ["answer = 7", ANSWER, CHECK, "FILE = (", "FILE = 3\nX = 4", 'check("cost", x)', "x = 5"]


@given(
    st.lists(
        st.tuples(st.sampled_from(FIRST), st.sampled_from([None, *TYPED]), st.booleans()),
        max_size=8,
    ),
    st.lists(st.sampled_from(FIRST), min_size=1, unique_by=lambda cell: cell.id),
)
def test_whatever_was_typed_is_there_once_afterwards(edits, new):
    mine, marks = [], []
    for number, (cell, source, drop_tags) in enumerate(edits):
        if source:
            marks.append(f"# Edit {number}.")
            cell = edited(cell, f"{source}  {marks[-1]}")
            cell.metadata = {} if drop_tags else cell.metadata
        mine.append(cell)
    whole = "\n".join(Merged(FIRST, mine, new).sources)
    assert [whole.count(mark) for mark in marks] == [1] * len(marks)
