from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

from course_utils import design_matrix, least_squares, load_houston, load_penguins, standardise


def in_fractions(X, y):
    """Solve the normal equations by elimination, with no rounding at all."""
    table = np.vectorize(Fraction)(np.column_stack([X, y]).astype(object))
    system = table[:, :-1].T @ table
    for j in range(len(system)):
        system[j] /= system[j, j]
        for i in set(range(len(system))) - {j}:
            system[i] -= system[i, j] * system[j]
    return system[:, -1].astype(float)


def test_published_lines(franchise):
    houses, birds = load_houston(), load_penguins().dropna(subset="body_mass_g")
    assert least_squares(*franchise) == pytest.approx([-3.895780878, 1.193033644], rel=1e-5)
    assert least_squares(design_matrix(houses["size"]), houses["price"]) == pytest.approx(
        [-16.54711608, 0.1824043104]
    )
    X = design_matrix(birds["flipper_length_mm"])
    assert least_squares(X, birds["body_mass_g"]) == pytest.approx([-5780.831358, 49.685566])


def test_a_nearly_singular_polynomial_is_solved_and_not_refused():
    x = np.linspace(-9, -3, 60)
    X, y = x[:, None] ** np.arange(11), np.sin(x) + np.cos(40 * x) / 100
    assert np.linalg.cond(X) > 1e14
    assert least_squares(X, y) == pytest.approx(in_fractions(X, y), rel=1e-5)


@pytest.mark.parametrize(("rows", "features"), [(2, 1), (4097, 1), (30_000, 7), (70_001, 1)])
def test_agrees_with_numpy_across_block_boundaries(rows, features):
    random = np.random.default_rng(rows)
    X, y = design_matrix(random.normal(size=(rows, features))), random.normal(size=rows)
    assert least_squares(X, y) == pytest.approx(np.linalg.lstsq(X, y)[0], rel=1e-8)


@pytest.mark.parametrize("rows", [5, 200_000])
@pytest.mark.parametrize(
    ("third", "cause"),
    [
        (lambda x: x * 0 + 0.1, r"X\[:, 0\] and X\[:, 2\] are dependent: one is constant"),
        (lambda x: x, r"X\[:, 1\] and X\[:, 2\] are dependent.*duplicate"),
        (lambda x: 1.8 * x + 32, "dependent"),
        (lambda x: x * 0, r"X\[:, 2\] is constant"),
    ],
)
def test_columns_that_add_nothing_are_named(rows, third, cause):
    x = np.random.default_rng(0).normal(20, 5, rows)
    with pytest.raises(ValueError, match=cause):
        least_squares(design_matrix(np.column_stack([x, third(x)])), x**2)


def test_too_few_rows():
    with pytest.raises(ValueError, match="1 row, too few"):
        least_squares([[1, 2]], [3])


def test_standardising_and_the_way_back():
    x = pd.DataFrame({"a": [1, 3, 1, 3], "b": [100, 100, 300, 300]})
    z, scaling = standardise(x)
    assert z.tolist() == [[-1, -1], [1, -1], [-1, 1], [1, 1]]
    assert scaling.apply([4, 0]).tolist() == [[2, -2]]
    assert scaling.original_theta([10, 2, 50]).tolist() == [-94, 2, 0.5]
    for swapped in (x[["b", "a"]], x[["b", "a"]].iloc[0]):
        with pytest.raises(ValueError, match="in that order"):
            scaling.apply(swapped)


@pytest.mark.parametrize(
    ("x", "cause"),
    [
        (pd.DataFrame({"a": [1, 2, 3], "b": [0.1] * 3}), "'b' is constant"),
        (design_matrix([1, 2, 3]), "column of ones"),
    ],
)
def test_a_constant_column_cannot_be_standardised(x, cause):
    with pytest.raises(ValueError, match=cause):
        standardise(x)
