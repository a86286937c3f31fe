"""A code for "missing" is asked about, and a real value is not."""

import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import load_breast_cancer, load_diabetes, load_wine

from course_utils import fit
from course_utils.paths import DATA


def question(values):
    """Return what `fit` asks about an output column, or "" if it fits."""
    try:
        fit({"x": np.arange(len(values)), "y": values}, "x", "y")
    except ValueError as error:
        return str(error)
    return ""


def readings(random, rows):
    """Draw a column of a common kind: a level, a skewed amount, a temperature or a count."""
    kinds = [
        random.normal(100, 15, rows).round(1),
        random.lognormal(4, 0.6, rows).round(),
        random.normal(5, 8, rows).round(1),
        random.poisson(6, rows).astype(float),
    ]
    return kinds[random.integers(len(kinds))]


@pytest.mark.parametrize("code", [-200, -999, -9999, 9999, -99.9, -32768])
def test_a_repeated_code_is_found_however_many_rows_have_it(code):
    for seed in range(60):
        random = np.random.default_rng(seed)
        values = readings(random, 200)
        values[: random.choice([2, 20, 180])] = code
        assert f"missing=[{code}]" in question(values), seed


def test_real_values_are_not_asked_about():
    for seed in range(100):
        random = np.random.default_rng(seed)
        rows = random.choice([8, 40, 500])
        honest = [
            readings(random, rows),
            readings(random, rows) * (random.random(rows) < 0.3) + np.eye(rows)[0],  # Many zeros.
            random.normal(0, 150, rows).round(-2) + np.eye(rows)[0],  # Profits, in round numbers.
            np.minimum(random.uniform(18, 110, rows).round(), 99),  # A capped age.
            np.resize([0, 1, 10, 100, 1000], rows),  # Doses.
            np.resize([0, 999], rows),
        ]
        assert [question(values) for values in honest] == [""] * len(honest), seed


def test_no_column_of_a_real_table_is_asked_about():
    loaders = (load_breast_cancer, load_diabetes, load_wine)
    tables = [load(as_frame=True).frame for load in loaders]
    tables += [pd.read_csv(file) for file in DATA.glob("*.csv")]
    columns = [each for table in tables for _, each in table.select_dtypes("number").items()]
    assert {question(column.to_numpy()) for column in columns} == {""}


def test_two_codes_are_named_together():
    assert "missing=[-999, -99]" in question([1, 2, 3, 5, -99, -99, -999, -999])


def test_only_the_columns_in_use_matter():
    table = {"x": [1, 2, 3, 4, 5], "y": [3, 5, 7, 9, 11], "z": [1, 2, 4, -999, -999]}
    assert fit(table, "x", "y").theta == pytest.approx([1, 2])
    with pytest.raises(ValueError, match="'z' has -999 in 2 rows"):
        fit(table, "z", "y")
