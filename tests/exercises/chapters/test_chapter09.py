import numpy as np
import pytest

from course_utils import check


@pytest.mark.parametrize("rows", [None, 30])
def test_break_even(judged, read, rows):
    towns = read("franchise")[:rows]
    b, a = np.polyfit(towns["population"], towns["profit"], 1)
    wrong = {
        "table-units": [-a / b],
        "upside-down": [b / -a, b / -a * 10_000],
        "intercept": [-a * 10_000],
        "wrong-sign": [a / b * 10_000],
    }
    judged("break-even", -a / b * 10_000, wrong, towns if rows else None)


def test_break_even_is_called_an_extrapolation_only_where_it_is_one():
    assert "smaller than any town" in check("break-even", 32_654).message
    inside = check("break-even", 20_000, [[1, -1], [2, 0], [4, 2]])
    assert inside.message == "The line crosses zero at about 20,000 people."
