"""A label may write its unit in any usual way, and is never taken for another unit."""

import re

import pytest

from course_utils.exercises.labels import UNITS

WAYS = {
    1_000: ["x1000", "1,000s", "$k", "1k", "thousands of people", "1e3", "×10³"],
    10_000: [
        "x10000 USD",
        "$10,000s",
        "10 k",
        "10Ks",
        "tens of thousands",
        "10s of thousands",
        "10**4",
    ],
    100_000: ["[100 000]", "100k", "100s of thousands", "hundred thousand", "x 1e5", "$10^{5}$"],
    None: ["", "1,000,000s", "millions", "people", "1e6"],
}


@pytest.mark.parametrize(("unit", "way"), [(unit, way) for unit in WAYS for way in WAYS[unit]])
def test_a_label_gives_one_unit(unit, way):
    found = [each for each in UNITS if re.search(UNITS[each], f"Population ({way})", re.IGNORECASE)]
    assert found == [unit] * bool(unit)
