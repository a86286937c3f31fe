import numpy as np
import pytest

from course_utils import check


@pytest.mark.parametrize("rows", [None, 12])
def test_slope_in_dollars(judged, read, rows):
    towns = read("franchise")[:rows]
    b, a = np.polyfit(towns["population"], towns["profit"], 1)
    wrong = {
        "table-units": [b * 2.5],
        "estimate": [a + b * 2.5, (a + b * 2.5) * 10_000],
        "input-in-people": [b * 25_000 * 10_000],
        "thousands": [b * 25 * 10_000],
    }
    judged("slope-in-dollars", b * 2.5 * 10_000, wrong, towns if rows else None)


def test_other_towns_have_another_answer_and_other_praise():
    towns = [[1, 1], [2, 3], [3, 5]]
    assert not check("slope-in-dollars", 29_826, towns).passed
    assert "at $20,000 each, make $50,000" in check("slope-in-dollars", 50_000, towns).message


def test_houston_estimate(judged, read):
    b, a = np.polyfit(*read("houston").to_numpy().T, 1)
    wrong = {
        "wrong-theta": [np.polyval(np.polyfit(*read("franchise").to_numpy().T, 1), 800)],
        "no-intercept": [b * 800],
        "converted": [a + b * 800 / 10_000],
        "intercept-sign": [-a + b * 800],
    }
    judged("houston-estimate", a + b * 800, wrong)
