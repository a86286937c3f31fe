"""Which results count as the same, and how a result is shown."""

from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

from course_utils.exercises.results import EXACT, Tolerance, as_json, as_typed, kind_of


@pytest.mark.parametrize(
    ("given", "right"),
    [
        (2, 2.0),
        (Fraction(1, 2), 0.5),
        ([Fraction(1, 2), 1], [0.5, 1]),
        (np.array([[1], [2]]), (1, 2)),
        (pd.Series([1, 2]), [1, 2]),
        ([np.nan, 1], [np.nan, 1]),
        ("a", "a"),
        (None, None),
        (np.array(["a", "b"]), ["a", "b"]),
        (("a", [1, 2]), ["a", np.array([1, 2])]),
        ({"b": 2, "a": 1}, {"a": 1, "b": 2}),
    ],
)
def test_the_same_values_are_accepted_in_any_container(given, right):
    assert EXACT.accepts(given, right)


@pytest.mark.parametrize(
    ("given", "right"),
    [
        ("2", 2),
        (None, 0),
        (0, None),
        (2j, 0),
        (np.nan, 1),
        (1, [1, 1]),
        (range(2), [0, 1]),
        ([1, 2], [1, 3]),
        ([1, None], [1, np.nan]),
        ([1, "2"], np.array([1, 2])),
        (np.array([1, "2"], dtype=object), [1, 2]),
        ("b", "a"),
        (np.array("a"), "a"),
        (np.array("a"), ["a"]),
        ("ab", ["a", "b"]),
        (["a"], ["a", "b"]),
        (["a", "b", "c"], ["a", "b"]),
        (["a", "c"], ["a", "b"]),
        ([1], {"a": 1}),
        ({"a": 1}, {"a": 1, "b": 2}),
        ({"a": 1, "b": 2}, {"a": 1}),
        ({"a": 1, "b": 3}, {"a": 1, "b": 2}),
    ],
)
def test_any_other_value_is_refused(given, right):
    assert not Tolerance().accepts(given, right)


@pytest.mark.parametrize(
    ("tolerance", "allowed"),
    [
        (Tolerance(), 0.00016),
        (Tolerance(relative=0.1, absolute=0), 10),
        (Tolerance(relative=0, absolute=3), 3),
        (Tolerance(relative=0, absolute=0, of_width=0.1), 2),
        (Tolerance(relative=0.1, absolute=3, of_width=0.1), 15),
    ],
)
@pytest.mark.parametrize("side", [-1, 1])
def test_the_three_allowances_add_up(tolerance, allowed, side):
    assert tolerance.accepts([80, 100 + side * allowed * 0.99], [80, 100])
    assert not tolerance.accepts([80, 100 + side * allowed * 1.01], [80, 100])


@pytest.mark.parametrize(
    ("value", "words"),
    [
        ("1", "text"),
        (np.float32(1), "one number"),
        (np.array(1.0), "one number"),
        (np.ones((1, 1)), "an array of shape (1, 1)"),
        ([1], "a list of length 1"),
        ((1, 2), "a tuple of length 2"),
        (pd.Series([1]), "a value of type Series"),
        (None, "None, which is what a function with no return gives"),
    ],
)
def test_a_kind_is_named(value, words):
    assert kind_of(value) == words


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (12345678, "12345678"),
        (True, "True"),
        (1 / 3, "0.333333"),
        (np.array([[1.0, 2], [3, 4.5]]), "[[1, 2], [3, 4.5]]"),
        (np.array(["a", "b"]), "['a', 'b']"),
        ({"a": None}, "{'a': None}"),
    ],
)
def test_a_value_is_shown_as_it_is_typed(value, text):
    assert as_typed(value) == text


def test_any_result_can_be_saved():
    results = [np.array([1, np.nan]), {"a": np.int64(2), (1, 2): 3}, range(2)]
    assert as_json(results) == '[[1.0,NaN],{"a":2},"range(0, 2)"]'
