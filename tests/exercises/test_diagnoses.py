"""What any wrong function is told, on exercises small enough to work out by eye."""

import linecache
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from course_utils.exercises import Function
from course_utils.exercises.attempts import attempt
from course_utils.exercises.crashes import explain, summary
from course_utils.exercises.diagnoses import features
from course_utils.exercises.facts import printing

SCALE = Function(
    "scale",
    question="?",
    solution="def scale(a, b):\n    return np.array(a) * b / 7",
    cases=[{"a": [1.0, 2], "b": 3}, {"a": [-4.0, 5], "b": 2}],
)


def right(a, b):
    return np.array(a) * b / 7


@pytest.mark.parametrize(
    ("answer", "mistake", "words"),
    [
        (lambda a, b: None, "no-return", "Your function returns nothing."),
        (lambda a, b: print(a), "no-return", "prints, but returns nothing."),
        (lambda a, b: (0, right(a, b)), "extra-results", "2 things, and the second is"),
        (lambda a, b: (0, 0, right(a, b)), "extra-results", "3 things, and the third is"),
        (lambda a, b: (0, 0, 0, right(a, b)), "shape", "a tuple of length 4, in which some item"),
        (lambda a, b: (0, right(a, 3)), "shape", "a tuple of length 2, in which some item"),
        (lambda a, b: np.array(["a", "b"]), "shape", "(2,), in which some item is not a plain"),
        (lambda a, b: right(a, 1), "ignores-argument", "changed b, and"),
        (lambda a, b: right([1, 1], b), "ignores-argument", "changed a, and"),
        (lambda a, b: [1, 1], "constant", "does not change with the input"),
        (lambda a, b: right(a, b).round(), "rounded", "rounded"),
        (lambda a, b: right(a, b).round(3), "rounded", "rounded"),
        (lambda a, b: right(a, b) * [1, np.nan], "not-finite", "NaN or infinity"),
        (lambda a, b: [1, np.inf], "not-finite", "NaN or infinity"),
        (lambda a, b: right(a, b) + 1, "offset", "is 1 more than the right one"),
        (lambda a, b: np.array(a) * b / 2, "multiple", "is 3.5 times the right one"),
        (lambda a, b: np.array(a) * -b / 7, "wrong-sign", "opposite sign"),
        (lambda a, b: np.array(a[::-1]) * b / 7, "reversed", "reverse order"),
        (lambda a, b: sum(a) * b / 7, "added-up", "the sum of the right values"),
        (lambda a, b: a[0] * b / 7, "first-only", "only the first part"),
        (lambda a, b: np.array(a) * (b - 1) / 7, "off-by-one", "if b were smaller by 1"),
        (lambda a, b: a, "returns-argument", "the a that your function was given"),
        (lambda a, b: np.array(a) * b // 7, "rounded-down", "Your code has //"),
        (lambda a, b: np.array(a) // 2 * b, "whole-numbers", "only whole numbers"),
        (lambda a, b: [a[0] * b / 7, a[1] / b], None, "wrong only in item 1,"),
        (lambda a, b: right(a, b).round(b), None, "Work through the input below"),
        (lambda a, b: -right(a, b) + 1e-5, None, "Work through the input below"),
        # Each of these is a known mistake on the first case alone.
        (lambda a, b: right(a, b) * (-1 if b == 3 else 2), None, "Work through the input below"),
        (lambda a, b: right(a, b) + b, None, "Work through the input below"),
    ],
)
def test_what_is_plainly_so_is_said(answer, mistake, words):
    verdict = SCALE.judge(answer)
    assert verdict.mistake == mistake
    assert words in verdict.message


def test_the_working_is_shown_last():
    def steps(a, b):
        return {"a times b": np.array(a) * b, "a seventh of that": right(a, b)}

    def scale(a, b):
        products = np.array(a) * b
        return products**2 / 7

    exercise = replace(SCALE, working=steps)
    assert exercise.judge(scale).message.endswith(
        "    a times b: [3, 6]\n    a seventh of that: [0.428571, 0.857143]"
    )
    assert "a times b" not in exercise.judge(lambda a, b: None).message


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (lambda u, v: np.sum((v - 2 * u) * u), "if u and v changed places"),
        (lambda u, v: np.sum((u + 2 * v) * -v), "had the opposite sign"),
        (lambda u, v: np.sum(((u - 2 * v) * v)[:-1]), "without the last row of u and v"),
        (lambda u, v: np.mean((u - 2 * v) * v), "divided by m"),
    ],
)
def test_a_result_that_is_right_for_other_input_is_told_which(answer, words):
    cases = [{"u": np.arange(n) + 0.5, "v": np.arange(n) ** 2 - 3.0} for n in (3, 5)]
    solution = "def f(u, v):\n    return np.sum((u - 2 * v) * v)"
    assert (
        words in Function("f", question="?", solution=solution, cases=cases).judge(answer).message
    )


def test_the_argument_that_was_written_to_is_named():
    def scale(a, b):
        a[0] += b
        return a

    assert "Your function changes the caller's a," in SCALE.judge(scale).message


@pytest.mark.parametrize(
    ("case", "number"),
    [
        ({"X": np.array([[1, 5], [1, 6]])}, 1),
        ({"X": np.array([[1, 5], [2, 6]])}, 2),
        ({"X": np.ones(2), "theta": [1, 2, 3]}, 2),
        ({"n": 1}, None),
    ],
)
def test_features_are_counted_without_the_column_of_ones(case, number):
    assert features(case) == number


@pytest.mark.parametrize(("lines", "heading"), [(8, "printed"), (9, "printed, to begin with,")])
def test_eight_printed_lines_are_shown(lines, heading):
    shown = printing(attempt(lambda: print("a\n" * lines, end=""), {}))
    assert shown == [f"Your function {heading}", *["    a"] * 8]


@pytest.mark.parametrize(("length", "ending"), [(1000, ""), (1001, "\n(and more)")])
def test_a_thousand_printed_characters_are_kept(length, ending):
    assert attempt(lambda: print("a" * length, end=""), {}).printed == "a" * 1000 + ending


def pair(first, second=0):
    return first, second


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("np.ones(2)", "Run import numpy as np first."),
        ("totl", "The nearest name that it knows is total."),
        ("zzz", "Check its spelling"),
        ("total.mean()", ".mean belongs to arrays"),
        ("table.square()", "An array has no .square, but NumPy has np.square."),
        ("table.shpae", "There is no .shpae here. The nearest name is .shape."),
        ("total.zzz", "    total = [1]  # a list of length 1"),
        ("pair()", "pair is a function, which is called as pair(first)"),
        ("pair(1, 2, 3)", "but 3 were given"),
        ("total[len(table)]", "total = [1]  # a list of length 1"),
        ("2 * table[:1] @ table", "2 * table[:1] = [2]  # shape (1,)"),
        ("table.mean / 2", "only when it is called"),
        ("total.sort() + 1", "NoneType"),
        ("total.pop() + total", "    total = []"),
        ("raise NameError", "Python said: NameError"),
    ],
)
def test_an_error_is_explained_by_what_its_names_stood_for(source, words):
    linecache.cache["<cell>"] = (len(source), None, [source], "<cell>")
    with pytest.raises((NameError, AttributeError, TypeError, IndexError, ValueError)) as raised:
        exec(compile(source, "<cell>", "exec"), {"total": [1], "table": np.ones(2), "pair": pair})
    assert words in explain(raised.value)


def test_swapped_letters_are_the_likeliest_misspelling():
    owner = SimpleNamespace(form=1, fomrs=2)
    with pytest.raises(AttributeError) as raised:
        owner.fomr()
    assert "The nearest name is .form." in explain(raised.value)


def test_only_the_first_line_of_a_long_error_is_quoted():
    assert summary(ValueError("It failed.\nHere is why.")) == "ValueError: It failed."


def test_no_argument_is_called_ignored_while_some_result_is_not_finite():
    assert SCALE.judge(lambda a, b: [1, np.inf if a[0] > 0 else 1]).mistake == "not-finite"


def test_a_function_that_needs_columns_is_shown_the_shape():
    exercise = Function(
        "product",
        question="?",
        solution="def product(X, theta):\n    return X @ theta",
        cases=[{"X": np.array([[1, 2], [3, 4]]), "theta": np.array([5, 6])}],
    )
    message = exercise.judge(lambda X, theta: X @ theta[:, 0]).message
    assert "theta = [5, 6]  # shape (2,)" in message
