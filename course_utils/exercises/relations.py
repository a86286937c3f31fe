"""Ways in which any function's results can differ from the right ones, whatever its exercise.

Each is a formula for the wrong result. Its message is given only if it holds on every case.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import combinations
from typing import Any

import numpy as np

from course_utils.exercises.attempts import Attempt, Case, Formula, attempt
from course_utils.exercises.results import as_numbers
from course_utils.maths.inputs import Array

SIGNS = "A wrong sign, or two things in the wrong order, can have that effect"


@dataclass(frozen=True)
class Relation:
    """A mistake's id and message. `result` takes a case and its right result, as floats."""

    id: str
    message: str
    result: Callable[[Case, Any], Any]


def _rows(case: Case) -> int:
    """Count the examples in a case, which are the rows of its first array."""
    return len(next(value for value in case.values() if isinstance(value, np.ndarray)))


def _of_result(id: str, message: str, change: Callable[[Array], Any]) -> Relation:
    return Relation(id, f"Your result is {message}.", lambda _, right: change(right))


def _by_rows(id: str, words: str, factor: Callable[[int], float]) -> Relation:
    message = f"Your result is the right one {words}, where m is the length of the first array."
    return Relation(id, message, lambda case, right: right * factor(_rows(case)))


FIXED = [
    _of_result("always-zero", "0", np.zeros_like),
    _of_result("wrong-sign", "the right one with the opposite sign", np.negative),
    _of_result("sign-lost", "the right one without its minus signs", np.abs),
    _of_result("not-rooted", "the square of the right one", np.square),
    _of_result("rooted", "the square root of the right one", np.sqrt),
    _of_result("upside-down", "1 divided by the right one", np.reciprocal),
    _of_result(
        "truncated", "the right one without its decimals", lambda right: np.trunc(right.round(9))
    ),
    _of_result(
        "rounded-down",
        "the right one, rounded down to a whole number",
        lambda right: np.floor(right.round(9)),
    ),
    *(
        _of_result("rounded", "the right one, rounded. Return the full value", rounding)
        for rounding in [partial(np.round, decimals=places) for places in range(4)]
    ),
    _of_result("transposed", "the right one with its rows and columns swapped", np.transpose),
    _of_result("reversed", "the right one in reverse order", lambda right: right[::-1]),
    _of_result("columns-reversed", "the right one with its columns in reverse order", np.fliplr),
    _of_result("added-up", "one number: the sum of the right values. Each is needed", np.sum),
    _of_result("averaged", "one number: the mean of the right values. Each is needed", np.mean),
    _of_result("first-only", "only the first part of the right one", lambda right: right[0]),
    _of_result("last-only", "only the last part of the right one", lambda right: right[-1]),
    _of_result("first-missing", "the right one without its first part", lambda right: right[1:]),
    _of_result("last-missing", "the right one without its last part", lambda right: right[:-1]),
    _by_rows("times-rows", "times m", lambda m: m),
    _by_rows("over-rows", "divided by m", lambda m: 1 / m),
    _by_rows("times-root-of-rows", "times √m", np.sqrt),
    _by_rows("over-root-of-rows", "divided by √m", lambda m: 1 / np.sqrt(m)),
    _by_rows("one-row-fewer", "times m / (m − 1)", lambda m: m / (m - 1)),
    _by_rows("one-row-more", "times m / (m + 1)", lambda m: m / (m + 1)),
]


def _constants(failed: Attempt, right: Array | None) -> Iterator[Relation]:
    """Yield the factor and the difference that would turn this right result into the function's."""
    given = failed.value
    if given is None or right is None or given.shape != right.shape or not right.any():
        return
    factor = float(np.vdot(given, right) / np.vdot(right, right))
    gap = float(np.mean(given - right))
    if np.isfinite(factor) and np.isfinite(gap):
        yield _of_result(
            "multiple", f"{factor:.6g} times the right one", partial(np.multiply, factor)
        )
        side = "more" if gap > 0 else "less"
        yield _of_result(
            "offset", f"{abs(gap):.4g} {side} than the right one", partial(np.add, gap)
        )


def _with_other_input(
    formula: Formula, id: str, words: str, change: Callable[[Case], Case]
) -> Relation:
    def result(case: Case, _: Any) -> Any:
        other = attempt(formula, case | change(case))
        if not other.finished:
            raise ValueError("The solution has no result for this input.")
        return other.returned

    return Relation(id, f"Your result is the one that would be right {words}.", result)


def _swap(first: str, second: str, case: Case) -> Case:
    return {first: case[second], second: case[first]}


def _holds_floats(value: Any) -> bool:
    return isinstance(value, float) or (isinstance(value, np.ndarray) and value.dtype.kind == "f")


def _negate(name: str, case: Case) -> Case:
    return {name: -case[name]}


def _add(name: str, amount: int, case: Case) -> Case:
    return {name: case[name] + amount}


def _without_row(names: list[str], row: int, case: Case) -> Case:
    return {name: np.delete(case[name], row, axis=0) for name in names}


def _other_inputs(formula: Formula, case: Case) -> Iterator[Relation]:
    """Yield the right formula's results for input that differs a little from the real input."""
    arrays = [name for name, value in case.items() if isinstance(value, np.ndarray) and value.ndim]
    for first, second in combinations(arrays, 2):
        if case[first].shape == case[second].shape:
            words = f"if {first} and {second} changed places. {SIGNS}"
            yield _with_other_input(
                formula, "swapped-arguments", words, partial(_swap, first, second)
            )
    for name in [name for name, value in reversed(case.items()) if _holds_floats(value)]:
        words = f"if {name} had the opposite sign. {SIGNS}"
        yield _with_other_input(formula, "argument-sign", words, partial(_negate, name))
    for name in [name for name, value in case.items() if type(value) is int]:
        for amount, side in ((1, "larger"), (-1, "smaller")):
            words = f"if {name} were {side} by 1"
            yield _with_other_input(formula, "off-by-one", words, partial(_add, name, amount))
    by_row = [name for name in arrays if len(case[name]) == _rows(case)]
    for row, place in ((0, "first"), (-1, "last")) if by_row else ():
        words = f"without the {place} row of {' and '.join(by_row)}"
        yield _with_other_input(formula, "row-left-out", words, partial(_without_row, by_row, row))


def _argument(name: str, case: Case, _: Any) -> Any:
    return case[name]


def relations(formula: Formula, failed: Attempt, right: Any) -> Iterator[Relation]:
    """Yield each relation that is worth testing, given one failed try and its right result."""
    for name in failed.case:
        message = f"Your result is the {name} that your function was given."
        yield Relation("returns-argument", message, partial(_argument, name))
    yield from FIXED
    if failed.value is not None and np.isfinite(failed.value).all():
        yield Relation(
            "constant", "Your result does not change with the input.", lambda *_: failed.returned
        )
    yield from _constants(failed, as_numbers(right))
    yield from _other_inputs(formula, failed.case)
