"""Which files get feedback, where it goes, and the reason that it gives for each mark."""

import io
import zipfile
from dataclasses import replace

import pytest

from course_utils.classroom.outputs.feedback import feedback_files, reason
from course_utils.classroom.papers import Answer
from tests.classroom.plain_papers import ANN, ANN_AGAIN, PDF, Class, decided, paper, unread

MOODLE = "Ann_1_assignsubmission_file"
BY_HAND = "send-by-hand/"


def sent(papers, decisions=(), **options):
    """Return the names in feedback/, and those in the zip."""
    files, _ = feedback_files(Class(papers, decisions, **options).results)
    packed = files.pop("feedback.zip", None)
    zipped = zipfile.ZipFile(io.BytesIO(packed)).namelist() if packed else []
    return [name.removeprefix("feedback/") for name in files], zipped


@pytest.mark.parametrize(
    ("file", "typed", "name", "is_zipped"),
    [
        (paper(ANN), {}, ANN, True),
        (paper(ANN), {"counts": "no", "comment": "Hi"}, None, False),
        (paper(ANN), {"belongs_to": "canvas 1"}, ANN, True),
        (paper(ANN), {"belongs_to": "canvas 2"}, f"{BY_HAND}Ray, Bob (canvas 2) sums.html", False),
        (paper(ANN, typed="bray"), {}, None, False),
        (paper("anon_x_5_h.ipynb"), {}, "anon_x_5_h.ipynb", True),
        (paper("anon_x_5_h.txt"), {}, f"{BY_HAND}anon_x_5_h.txt.html", False),
        (
            paper("anon_x_5_h.ipynb"),
            {"belongs_to": "alee"},
            f"{BY_HAND}Lee, Ann (canvas 1) sums.html",
            False,
        ),
        (paper("a/b.ipynb"), {}, "a-b.html", False),
        (paper("b.ipynb"), {"belongs_to": "alee"}, "Lee, Ann (canvas 1) sums.html", False),
        (paper("..."), {}, "unnamed.html", False),
        (unread(ANN), {}, ANN, True),
        (unread(), {}, None, False),
        (unread(), {"score": "0"}, f"{BY_HAND}{PDF}.html", False),
        (unread(), {"comment": "Hi"}, f"{BY_HAND}{PDF}.html", False),
        (unread("x.pdf"), {"comment": "Hi"}, None, False),
    ],
)
def test_where_feedback_goes(file, typed, name, is_zipped):
    decisions = [decided(file, subject, value) for subject, value in typed.items()]
    names = [name] if name else []
    assert sent([file], decisions) == (names, names if is_zipped else [])


def test_each_moodle_file_has_a_page_of_its_own_in_its_students_folder():
    file = unread(f"{MOODLE}/x.pdf")
    names = [f"{MOODLE}/feedback-sums.html", f"{MOODLE}/feedback-other-file.html"]
    assert sent([paper(f"{MOODLE}/h"), file], [decided(file, "comment", "Hi")], export="") == (
        names,
        names,
    )


def test_names_that_differ_only_in_capitals_do_not_share_a_file():
    names, _ = sent([paper("a"), paper("A")])
    assert len({name.casefold() for name in names}) == 2


def test_a_version_that_does_not_count_gets_none():
    assert sent([paper(ANN), paper(ANN_AGAIN)]) == ([ANN_AGAIN], [ANN_AGAIN])


WAITING = Answer(None, "it crashed", "Wait.")


@pytest.mark.parametrize(
    ("answer", "values", "said"),
    [
        (Answer(0, message="Why"), [], "Why"),
        (Answer(0, message="Why"), ["0"], "Why"),
        (Answer(0, message="Why"), ["1"], "Why\nYour teacher gave you part of the points."),
        (Answer(0, message="Why"), ["4"], "Your teacher changed this mark."),
        (Answer(4, message="Good"), ["1"], "Your teacher changed this mark."),
        (Answer(4, message="Good"), ["1", "2"], "Your teacher will look at this."),
        (WAITING, [], "Wait."),
        (WAITING, ["1"], "Your teacher marked this, because it crashed."),
    ],
)
def test_the_reason_for_a_mark(answer, values, said):
    own = replace(paper(ANN), answers={"sum": answer})
    (result,) = Class([own], [decided(own, "sum", value) for value in values]).results
    assert reason(result.marks["sum"]) == said


@pytest.mark.parametrize(
    ("value", "items", "shown", "is_wrong"),
    [
        ("2", [2, 0], [2, 0], True),
        ("6", [2, 4], [2, 4], False),
        ("2", [2], [], True),
        ("", [2, 0], [], False),
    ],
)
def test_a_memos_items_are_shown_only_if_they_fit_its_scheme(value, items, shown, is_wrong):
    own = paper(ANN, memo="words")
    mark = Class([own], [decided(own, "memo", value, items=items)]).results[0].marks["memo"]
    assert (mark.items, mark.is_wrong, reason(mark)) == (shown, is_wrong, "")
