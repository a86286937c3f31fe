import numpy as np
import pytest

from course_utils.exercises import Matching, Mistake

ITEMS = {letter: (f"set {letter}", f"Look at {letter}.") for letter in "ABCD"}
MATCH = Matching(
    "match", question="?", items=ITEMS, answer="3142", mistakes=[Mistake("fan", "It fans.", "C2")]
)


@pytest.mark.parametrize(
    "given",
    [
        "3142",
        3142,
        " 3, 1, 4, 2",
        [3, 1, 4, 2],
        ("3", "1", "4", "2"),
        list(np.array([3, 1, 4, 2])),
        "b-1 a-3 c-4 d-2",
        {"D": 2, "A": 3, "B": 1, "C": 4},
    ],
)
def test_every_way_to_write_it(given):
    assert (MATCH.judge(given).outcome, MATCH.recorded(given)) == ("correct", "3142")


def test_only_the_wrong_ones_are_explained():
    said = "You have 2 of the 4 right.\nA is not 1. Look at A.\nB is not 3. Look at B."
    assert MATCH.judge("1342")[:3] == ("not right yet", said, "mismatched")
    said = "You have 2 of the 4 right.\nC is not 2. It fans.\nD is not 4. Look at D."
    assert MATCH.judge("3124")[:3] == ("not right yet", said, "fan")


@pytest.mark.parametrize("given", ["314", "31422", "CADB", [2, 0, 3, 1], [3.1, 4.2], print])
def test_anything_else_is_told_the_form(given):
    assert MATCH.judge(given).mistake == "not-digits"


def test_a_record_needs_a_digit_for_each_letter():
    with pytest.raises(ValueError, match="a digit for each"):
        Matching("match", question="?", items=ITEMS, answer="312")


def test_a_set_has_no_order_and_is_not_read():
    assert MATCH.judge({3142}).mistake == "not-digits"


def test_a_mistake_may_be_about_any_digit():
    mistakes = [Mistake("first", "Not first.", "A1"), Mistake("last", "Not last.", "B9")]
    exercise = Matching("match", question="?", items=ITEMS, answer="3142", mistakes=mistakes)
    assert [exercise.judge(each).mistake for each in ("1142", "3942")] == ["first", "last"]
