"""A label may write its unit in any usual way, and is never taken for another unit."""

import pytest

from course_utils.exercises.labels import stated_units

WAYS = {
    1_000: [
        "x1000",
        "1,000s",
        "$k",
        "1k",
        "thousands of people",
        "1e3",
        "×10³",
        "$000s",
        "$'000",
        "1.000",
    ],
    10_000: [
        "x10000 USD",
        "$10,000s",
        "10 k",
        "10Ks",
        "tens of thousands",
        "10s of thousands",
        "10**4",
        "10_000s",
        "10.000",
        "10'000",
        "10\u202f000",
        r"\$10{,}000",
        "$0,000s",
        "ten-thousands",
        "10 × 1,000",
        "0.01 million",
        "$ × 10⁻⁴",
        "2020, 1 = 10,000",
    ],
    100_000: [
        "[100 000]",
        "100k",
        "100s of thousands",
        "hundred thousand",
        "x 1e5",
        "$10^{5}$",
        "1,00,000",
    ],
    1_000_000: ["1,000,000s", "millions", "1e6"],
    None: ["", "people", "2000", "log10", "10 mil", "dizaines de milliers", "万", "often", "kiosk"],
}


@pytest.mark.parametrize(("unit", "way"), [(unit, way) for unit in WAYS for way in WAYS[unit]])
def test_a_label_gives_one_unit(unit, way):
    assert stated_units(f"Population ({way})") == {unit} - {None}
