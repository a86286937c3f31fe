"""The ready-made inputs. Saved evidence is confirmed against them, so they must never change."""

import numpy as np
import pytest

from course_utils import check
from course_utils.exercises.cases import drawn, only, tiny
from course_utils.exercises.catalogue import catalogue


def test_drawn_cases_are_numpys_stream_for_their_seed():
    shares = np.random.RandomState(302).random_sample(12)
    case = drawn(3, features=2, size=10, steps=4)
    assert case["X"][:, 0].tolist() == [1, 1, 1]
    assert np.allclose(case["X"][:, 1:].ravel(), (6 * shares[:6] - 2).round(1))
    assert np.allclose(case["y"], 10 * (14 * shares[6:9] - 5).round(1))
    assert np.allclose(case["theta"], 10 * (6 * shares[9:] - 3).round(2))
    assert case["steps"] == 4


def test_some_arguments_can_be_kept_in_another_order():
    (case,) = only([tiny(alpha=0.5)], "alpha", "X")
    assert list(case) == ["alpha", "X"]
    assert case["X"].tolist() == [[1, 1], [1, 2], [1, 4]]


@pytest.mark.parametrize("name", ["closed-form", "rmse", "recall-misses", "design-matrix"])
def test_a_function_that_stops_at_the_franchises_97_rows_fails(name):
    solution = catalogue()[name].right[0]
    feedback = check(name, lambda *case: solution(*(each[:97] for each in case)))
    assert feedback.mistake == "harder-case"
