from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from course_utils import cost, cost_surface, design_matrix, gradient, predict


@st.composite
def whole_problems(draw):
    m, n = draw(st.integers(1, 9)), draw(st.integers(1, 4))

    def row(size):
        return st.lists(st.integers(-50, 50), min_size=size, max_size=size)

    return draw(st.lists(row(n), min_size=m, max_size=m)), draw(row(m)), draw(row(n))


def exact_cost(X, y, theta):
    misses = [np.dot(row, theta).item() - target for row, target in zip(X, y, strict=True)]
    return Fraction(sum(miss**2 for miss in misses), 2 * len(y))


@given(whole_problems())
def test_cost_matches_exact_fractions(problem):
    assert cost(*problem) == pytest.approx(float(exact_cost(*problem)), rel=1e-13)


@given(whole_problems())
def test_gradient_matches_central_differences_which_are_exact_on_a_parabola(problem):
    X, y, theta = problem
    expected = [
        float(exact_cost(X, y, theta + nudge) - exact_cost(X, y, theta - nudge)) / 2
        for nudge in np.eye(len(theta), dtype=int)
    ]
    assert gradient(X, y, theta) == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize(
    ("theta", "published"),
    [
        ((0, 0), 32.07273388),
        ((-1, 2), 54.24245508),
        ((-10, 1), 34.23920606),
        ((-10, -1), 328.0929055),
        ((-3, 1.4), 8.134453354),
    ],
)
def test_published_costs(franchise, theta, published):
    assert cost(*franchise, theta) == pytest.approx(published, rel=1e-5)


def test_three_points_with_no_intercept():
    assert cost([1, 1.5, 2], [1, 1.5, 2], 0.5) == pytest.approx(29 / 96)


def test_predict_with_two_features():
    assert predict(design_matrix([[1, 2], [3, 4]]), [1, 10, 100]).tolist() == [211, 431]


@pytest.mark.parametrize(("rows", "features"), [(1, 1), (2, 3), (4, 2), (97, 1), (9001, 3)])
def test_a_stack_of_thetas_costs_what_each_does_on_the_whole_table(rows, features):
    random = np.random.default_rng(rows)
    X, y = design_matrix(random.normal(size=(rows, features))), random.normal(size=rows)
    thetas = random.normal(size=(features + 1, features + 1))
    assert cost(X, y, thetas) == pytest.approx([np.mean((X @ t - y) ** 2) / 2 for t in thetas])


@pytest.mark.parametrize(("across", "up"), [(3, 5), (1, 1), (2, 1), (1, 2), (700, 61), (20_001, 2)])
def test_surface_has_a_row_for_each_slope(across, up):
    x, y = np.array([1, 2, 4, 5]), np.array([2, 3, 7, 6])
    theta0, theta1 = np.linspace(-3, 2, across), np.linspace(0, 4, up)
    misses = theta0[None, :, None] + theta1[:, None, None] * x - y
    np.testing.assert_allclose(
        cost_surface(design_matrix(x), y, theta0, theta1), (misses**2).mean(axis=2) / 2, strict=True
    )


def test_surface_refuses_a_huge_grid_and_the_wrong_width(franchise):
    with pytest.raises(ValueError, match="limit is 25,000,000"):
        cost_surface(*franchise, np.zeros(5001), np.zeros(5000))
    with pytest.raises(ValueError, match="design_matrix"):
        cost_surface([1, 2], [1, 2], [0], [0])
