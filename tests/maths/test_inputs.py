import numpy as np
import pandas as pd
import pytest

import course_utils as cu

X, Y, THETA = [[1, 1], [1, 2], [1, 4]], [2, 3, 7], [1, 2]
CALLS = {
    "cost": (cu.cost, 1.5),
    "gradient": (cu.gradient, [5 / 3, 13 / 3]),
    "descent": (lambda X, y, t: cu.gradient_descent(X, y, t, 0.1, 1).theta, [5 / 6, 47 / 30]),
    "exact": (lambda X, y, t: cu.least_squares(X, y), [0, 12 / 7]),
    "surface": (lambda X, y, t: cu.cost_surface(X, y, [1], [2])[0, 0], 1.5),
}


def read_only(values):
    array = np.array(values, float)
    array.flags.writeable = False
    return array


@pytest.mark.parametrize("name", CALLS)
@pytest.mark.parametrize("table", [list, np.array, pd.DataFrame, read_only])
@pytest.mark.parametrize(
    "vector",
    [
        list,
        read_only,
        pd.DataFrame,
        pd.Categorical,
        np.ma.array,
        lambda v: np.array(v, np.uint8)[:, None],
        lambda v: pd.Series(v, index=range(9, 9 + len(v)), dtype="Int64"),
    ],
)
def test_every_container_gives_the_same_answer_and_is_not_written_to(name, table, vector):
    call, expected = CALLS[name]
    assert call(table(X), vector(Y), vector(THETA)) == pytest.approx(expected)


@pytest.mark.parametrize("name", CALLS)
@pytest.mark.parametrize(
    ("X", "y", "cause"),
    [
        (X, [2, np.nan, 7], "y has a missing value .* row 1"),
        (X, [2, None, 7], "y has a missing value"),
        (X, pd.Series([2, pd.NA, 7]), "y has a missing value"),
        ([[1, 1], [1, 2], [1, np.inf]], Y, "X has an infinite value in row 2"),
        (X, np.ma.masked_equal([2, -99, 7], -99), "y has a missing value"),
        (np.ma.masked_equal(X, 4), Y, "X has a missing value"),
        (list(np.ma.masked_equal(X, 4)), Y, "X has a missing value"),
        (X, ["2", "3", "7"], "y holds text"),
        (X, [1j, 2, 3], "real numbers"),
        (X, pd.date_range("2020-01-01", periods=3), "real numbers"),
        (X, [1e200, 2, 3], "too large"),
        (np.empty((0, 2)), [], "no rows"),
        (X, [2, 3], "3 rows but y has 2 values"),
        ([[1, 1], [1], [1, 4]], Y, "unequal length"),
        (X, X, "y has shape"),
    ],
)
def test_bad_data_is_named(name, X, y, cause):
    with pytest.raises(ValueError, match=cause):
        CALLS[name][0](X, y, THETA)


@pytest.mark.parametrize(
    ("X", "theta", "advice"),
    [
        ([1, 2, 4], THETA, r"1 column but theta has 2 values\. Add the column of ones"),
        ([1, 2, 4], [[1], [2]], "Add the column of ones"),
        (cu.design_matrix(X), THETA, "two columns of ones"),
        (X, [1, 2, 3], "one value for each column"),
    ],
)
def test_a_theta_that_does_not_fit_gets_advice(X, theta, advice):
    with pytest.raises(ValueError, match=advice):
        cu.cost(X, Y, theta)
