"""The whole fit that some exercises take as their right formula."""

import numpy as np
import pytest

from course_utils.content.recipes import converted, from_zeros, recipes


def test_one_step_from_zeros_as_worked_by_hand():
    theta = from_zeros(np.array([1.0, 2, 4]), np.array([2.0, 3, 7]), alpha=0.1, steps=1)
    assert theta == pytest.approx([0.4, 1.2])


def test_theta_is_converted_as_worked_by_hand():
    theta = converted(np.array([10.0, 4, 6]), mean=np.array([1, 5]), std=np.array([2, 3]))
    assert theta == pytest.approx([-2, 2, 2])


def test_the_recipes_differ_on_the_way_and_reach_the_same_line():
    x = np.array([1.0, 5])  # Its variance is 4 or 8.
    y = 3 + 2 * x
    assert [recipe(x, y, 1, 1)[1] for recipe in recipes()] == pytest.approx([2, 1])
    for recipe in recipes():
        assert recipe(x, y, 1, 50) == pytest.approx([3, 2])
