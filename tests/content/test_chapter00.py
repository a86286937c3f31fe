import math
import re
import statistics

import numpy as np
import pytest

from course_utils import check
from course_utils.exercises.catalogue import catalogue
from tests.chapters import chapter
from tests.test_chapters import cells_of

NOTEBOOK = chapter(0)
# For each question of the opening test: its section, its right answer, and its wrong ones.
OPENING = {
    "know-cells": ("Cells and the kernel", 10 + 4 + 4, {"one-run": [10 + 4], "unchanged": [10]}),
    "know-lists": ("Variables and lists", 5**2, {"from-one": [3**2], "doubled": [5 * 2, 3 * 2]}),
    "know-loops": (
        "Loops",
        20 + sum(range(4)),
        {"includes-end": [20 + sum(range(5))], "one-addition": [23, 24], "no-start": [6, 10]},
    ),
    "know-functions": (
        "Functions",
        10 * 5 - 2,
        {"outer-value": [10 * 7 - 2], "by-position": [10 * 2 - 5]},
    ),
    "know-messages": (
        "Reading an error message",
        2,
        {"at-the-arrow": [4], "other-text": [1], "the-number": [3]},
    ),
    "know-arrays": (
        "Arrays and shapes",
        (np.ones((4, 6))[0] * 2).size,
        {"column": [4], "repeated": [6 * 2, 4 * 2], "whole": [4 * 6], "one-number": [1]},
    ),
    "know-lines": (
        "The equation of a line",
        round(np.polyval(np.polyfit([0, 2], [7, 13], 1), 5)),
        {"no-intercept": [3 * 5], "whole-rise": [7 + 6 * 5], "proportional": [13 / 2 * 5]},
    ),
    "know-sums": (
        "Reading Σ as a loop",
        sum((x - 1) ** 2 for x in [2, 3, 5]),
        {"square-of-sum": [7**2, 9**2], "no-square": [7], "uses-i": [5], "last-term": [4**2]},
    ),
}


def prose():
    return "\n".join(cell.source for cell in cells_of(NOTEBOOK, "markdown"))


@pytest.mark.parametrize("name", OPENING)
def test_the_opening_test_says_what_to_read_or_skip(judged, name):
    section, right, wrong = OPENING[name]
    judged(name, right, wrong | {"negative": [-right]})
    assert f'skip the section "{section}"' in check(name, right).message
    for answer in [-right, 99, *(answers[0] for answers in wrong.values())]:
        assert f'Read the section "{section}"' in check(name, answer).message
    assert f"\n## {section}\n" in prose()
    assert f"| Exercise 0.{list(OPENING).index(name) + 1} | [{section}](" in prose()


@pytest.mark.parametrize("name", ["know-lists", "know-loops", "know-functions"])
def test_the_code_in_a_question_prints_its_answer(name, capsys):
    exec(re.search(r"(?s)```python\n(.*?)```", catalogue()[name].question)[1], {})
    assert check(name, int(capsys.readouterr().out)).passed


@pytest.mark.parametrize(
    ("code", "kind"),
    [
        ('125 / "3"', TypeError),
        ("45 * price", NameError),
        (catalogue()["fix-the-total"].starter + "\ntotal_meals([45, 30, 50])", IndexError),
    ],
)
def test_a_quoted_error_is_the_one_that_python_gives(code, kind):
    with pytest.raises(kind) as raised:
        exec(code, {})
    assert f"{kind.__name__}: {raised.value}" in prose()


def test_take_a_slice(judged):
    drinks = [31, 18, 36, 42, 67, 88, 54]
    wrong = {
        "stops-early": [drinks[1:3]],
        "from-one": [drinks[2:4], drinks[2:5]],
        "from-monday": [drinks[:3], drinks[:4]],
        "stops-late": [drinks[1:5]],
    }
    judged("take-a-slice", drinks[-6:-3], wrong)


def test_finish_the_loop(judged):
    sold, prices, i = np.array([20, 15, 10]), np.array([9, 14, 16]), np.arange(3)
    wrong = {
        "first-dish": [[sold[0] * prices[0]] * 3],
        "added": [sold + prices],
        "one-price": [sold * 12, sold * prices[0]],
        "index-as-value": [i * prices, i * sold],
    }
    judged("finish-the-loop", sold * prices, wrong)


def test_write_a_bill(judged):
    wrong = {
        "no-delivery": [lambda a, b: np.dot([a, b], [12, 3])],
        "prices-swapped": [lambda drinks, meals: 12 * meals + 3 * drinks + 5],
        "delivery-for-each": [lambda a, b: (12 + 5) * a + 3 * b],
        "one-order": [lambda a, b: 12 * 2 + 3 * 1 + 5],
        "no-return": [lambda a, b: print(12 * a + 3 * b + 5)],
    }
    judged("write-a-bill", lambda a, b: np.dot([1, a, b], [5, 12, 3]), wrong)


def test_fix_the_total(judged):
    wrong = {
        "no-first": [lambda c: sum(c[i] for i in range(1, len(c)))],
        "no-last": [lambda c: sum(c[i] for i in range(len(c) - 1))],
        "first-only": [lambda c: c[0]],
        "indices": [lambda c: sum(range(1, len(c) + 1))],
    }
    judged("fix-the-total", lambda c: math.fsum(c), wrong)
    assert check("fix-the-total", lambda c: sum(c[i - 1] for i in range(1, len(c) + 1))).passed


def test_subtract_the_mean(judged):
    wrong = {
        "reversed": [lambda c: np.mean(c) - c],
        "mean-alone": [lambda c: sum(c) / len(c)],
        "minus-total": [lambda c: c - sum(c)],
        "fixed-mean": [lambda c: c - (10 + 20 + 60) / 3, lambda c: c - 420 / 7],
    }
    judged("subtract-the-mean", lambda c: c - statistics.mean(c), wrong)
    assert check("subtract-the-mean", lambda c: [each - sum(c) / len(c) for each in c]).passed


def test_find_a_slope(judged):
    wrong = {
        "upside-down": [lambda a, b, c, d: (a - c) / (b - d)],
        "no-brackets": [lambda a, b, c, d: d - b / c - a, lambda a, b, c, d: (d - b) / c - a],
        "whole-rise": [lambda a, b, c, d: d - b],
        "one-point": [lambda a, b, c, d: d / c],
    }
    judged("find-a-slope", lambda a, b, c, d: np.polyfit([a, c], [b, d], 1)[0], wrong)
    assert check("find-a-slope", lambda a, b, c, d: (b - d) / (a - c)).passed


def test_sum_the_squares(judged):
    wrong = {
        "square-of-sum": [lambda a, b: (sum(a) - sum(b)) ** 2],
        "no-square": [lambda a, b: sum(a - b), lambda a, b: sum((a - b) * 2)],
        "no-brackets": [lambda a, b: sum(a - b**2), lambda a, b: a @ a - b @ b],
        "not-added": [lambda a, b: np.square(a - b)],
        "first-term": [lambda a, b: np.square(a - b)[0]],
        "last-term": [lambda a, b: np.square(a - b)[-1]],
        "from-one": [lambda a, b: sum((a[i] - b[i]) ** 2 for i in range(1, len(a)))],
    }
    judged("sum-the-squares", lambda a, b: math.dist(a, b) ** 2, wrong)
    assert check("sum-the-squares", lambda a, b: ((b - a) ** 2).sum()).passed
