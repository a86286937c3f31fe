"""Numbers, choices and writing in general. Each chapter's own are tested in chapters/."""

import json
from dataclasses import asdict

import numpy as np
import pandas as pd
import pytest

from course_utils import check
from course_utils.exercises import Choice, Mistake, Number, Text
from course_utils.exercises.catalogue import catalogue


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("one-step", 0.6208),
        ("one-step", 0.62),
        ("one-step", "0,621"),
        ("One_Step", np.float32(0.621)),
        ("estimate", np.array([44_000])),
        ("estimate", "$44,000"),
        ("units", "12,5"),
        ("read-the-slope", "−1.5"),
        ("find-the-slip", " (C) "),
    ],
)
def test_right_answers(name, answer):
    assert check(name, answer).passed


@pytest.mark.parametrize(
    ("name", "answer", "mistake"),
    [
        ("houston-estimate", 100, None),
        ("houston-estimate", 127, "close"),
        ("estimate", 40_000, None),
        ("estimate", -44_000, "wrong-sign"),
        ("estimate", (44, 0), "comma"),
        ("estimate", np.ones(3), "not-a-number"),
        ("estimate", True, "not-a-number"),
        ("gentoo-rows", 122, None),
        ("gentoo-rows", 118, None),
        ("units", "125,000", "people"),
        ("units", 130, None),
        ("read-the-scatter", 5_000, None),
        ("one-step", 0.58, "no-x"),
        ("one-step", np.nan, "not-finite"),
        ("indexing", 68.1, None),
        ("find-the-slip", 3, "not-a-letter"),
    ],
)
def test_a_diagnosis_is_given_only_where_it_is_true(name, answer, mistake):
    feedback = check(name, answer)
    assert (feedback.outcome, feedback.mistake) == ("not right yet", mistake)


@pytest.mark.parametrize("side", [-1, 1])
@pytest.mark.parametrize(
    ("name", "centre", "allowed", "mistake"),
    [
        ("estimate", 44_000, 132, None),
        ("estimate", 124_000, 372, "intercept-sign"),
        ("read-the-slope", -1.5, 0.06, None),
        ("read-the-slope", 4, 0.06, "intercept"),
        ("read-the-slope", -2 / 3, 0.06 * 4 / 9, "upside-down"),
    ],
)
def test_the_edges_of_the_tolerance(name, centre, allowed, mistake, side):
    inside, outside = (check(name, centre + side * allowed * k) for k in (0.99, 1.01))
    assert (inside.passed, inside.mistake) == (mistake is None, mistake)
    assert not outside.passed
    assert outside.mistake in (None, "close")


@pytest.mark.parametrize(
    ("answer", "mistake"), [(42_600, None), (42_700, "close"), (45_300, "close"), (45_400, None)]
)
def test_close_means_within_three_per_cent(answer, mistake):
    assert check("estimate", answer).mistake == mistake


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("cost", 1.5), "function itself"),
        (("cost", lambda X, y, theta: ...), "not tried yet"),
        (("estimate", ...), "not tried yet"),
        (("find-the-slip", "..."), "not tried yet"),
        (("gradeint", 1), 'Did you mean "gradient"'),
        (("estimate", 1, [[1, 2]]), "the same on any data"),
        (("slope-in-dollars", 1, [1, 2, 3]), "two columns"),
    ],
)
def test_everything_else_fails_with_a_reason(arguments, words):
    feedback = check(*arguments)
    assert not feedback.passed
    assert words in str(feedback)


class Unprintable:
    def __str__(self):
        raise RuntimeError("no words")


@pytest.mark.parametrize("name", {type(e): name for name, e in catalogue().items()}.values())
def test_check_never_raises(name):
    odd = [10**5000, np.inf, 1j, b"1", {}, [], [[1], [1, 2]], pd.NA, pd.DataFrame(), Unprintable()]
    for answer in odd:
        feedback = check(name, answer)
        assert not feedback.passed
        json.dumps(asdict(feedback), allow_nan=False)


def test_a_choice_explains_a_wrong_option_alone_and_a_right_one_with_the_rest():
    options = {"a": ("Up", "It falls."), "b": ("Down", "The slope is negative.")}
    choice = Choice("way", question="Which way?", options=options, answer="b")
    assert choice.prompt == "Which way?\n\n- **(a)** Up\n- **(b)** Down"
    assert choice.judge("A.")[:3] == ("not right yet", "It falls.", "chose-a")
    assert choice.judge(["b"])[:3] == (
        "correct",
        "(b) The slope is negative.\nNot (a): It falls.",
        None,
    )
    assert choice.judge("ab").mistake == choice.judge("c").mistake == "not-a-letter"
    with pytest.raises(ValueError, match="one of those letters"):
        Choice("way", question="Which way?", options=options, answer="c")


@pytest.mark.parametrize(
    ("given", "outcome", "mistake"),
    [
        ("word " * 4, "not right yet", "length"),
        ("word " * 5, "recorded", None),
        ("word " * 8, "recorded", None),
        ("word " * 9, "not right yet", "length"),
        ("This PROVES that size matters.", "not right yet", "proof"),
        (12, "not right yet", "not-text"),
    ],
)
def test_writing_is_recorded_and_never_passed(given, outcome, mistake):
    proof = Mistake("proof", "A line proves nothing.", r"\bproves?\b")
    verdict = Text("memo", question="?", model="", most_words=8, mistakes=[proof]).judge(given)
    assert (verdict.outcome, verdict.mistake) == (outcome, mistake)


@pytest.mark.parametrize(
    ("typed", "words"), [("1,208", "times too large"), ("0.001208", "times too small")]
)
def test_a_number_that_is_a_thousandfold_out_is_told_about_commas_and_points(typed, words):
    assert words in check("cost-by-hand", typed).message


def test_a_space_may_mark_the_thousands():
    assert check("estimate", "44 000").passed


def test_any_one_sign_shows_a_mistake_in_writing():
    proof = Mistake("proof", "A line proves nothing.", "proves", "certain")
    exercise = Text("memo", question="?", model="", mistakes=[proof])
    assert exercise.judge("It is certain that size matters.").mistake == "proof"


def test_one_number_with_a_stray_comma_is_read():
    assert check("estimate", (44_000,)).passed


def test_only_a_verdict_that_repeats_the_number_says_so():
    ten = Number("ten", question="?", answer=10, nudge="Count.")
    assert (ten.judge(1234.5).message, ten.judge(1234.5).quotes_answer) == (
        "It is not 1,234.5. Count.",
        True,
    )
    assert not any(ten.judge(given).quotes_answer for given in (10, -10, 10.2, "ten"))
