"""Reading a typed number, and what counts as a fair rounding."""

import numpy as np
import pytest

from course_utils.exercises.numerals import agrees, allowance, numbers, plain


@pytest.mark.parametrize(
    ("typed", "value"),
    [("1,234.5", 1234.5), ("0,125", 0.125), ("12,50", 12.5), ("−$3 000", -3000), (" 1e3 ", 1000)],
)
def test_a_number_is_read_as_it_was_meant(typed, value):
    assert numbers(typed) == value


@pytest.mark.parametrize("typed", ["ten", "1 2", True, np.True_, np.complex64(1), None, [1, "a"]])
def test_anything_else_is_not_a_number(typed):
    assert numbers(typed) is None


@pytest.mark.parametrize(
    ("exact", "fair", "unfair"),
    [
        (1.0449, [1.0449, 1.0419, 1.0479, 1.04, 1], [1.0416, 1.0482, 1.05, 1.1, 1.01, 1.001]),
        (-1_044_900, [-1_040_000, -1_000_000], [-1_050_000, -1_000_100, 1_044_900]),
        (0.0125, [0.012, 0.013], [0.01, 0.0121, 0.014]),
        (0, [0, 1e-13], [1.5e-12, 0.001, np.nan]),
        (1e-20, [1e-20], [0, 2e-20]),
        (np.nan, [np.nan], [0]),
    ],
)
def test_two_or_three_digits_will_do_and_so_will_a_near_miss(exact, fair, unfair):
    assert agrees(fair, exact).all()
    assert not agrees(unfair, exact).any()


def test_a_fixed_allowance_includes_its_ends_and_replaces_rounding():
    given = [340, 341.99, 342, 346, 346.01]
    assert agrees(given, 344, within=2).tolist() == [False, False, True, True, False]


def test_no_allowance_still_excuses_the_last_digit_of_a_float():
    assert agrees(0.1 + 0.2, 0.3, within=0)
    assert agrees(1e9 + 1e-6, 1e9, within=0)
    assert not agrees(0.300001, 0.3, within=0)


def test_a_smaller_wrong_value_has_a_smaller_allowance():
    assert allowance([-5, 10, 40], [np.nan, 1, -10], within=2).tolist() == [1, 2, 2]
    assert allowance(5, 0, within=2) == 2
    assert allowance(5, 10, within=None) is None


def test_a_saved_number_has_nine_digits():
    assert [plain(2 / 3), plain(np.nan)] == [0.666666667, "nan"]
