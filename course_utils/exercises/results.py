"""Compare and show what functions take and return: numbers, text, and collections of them."""

import json
import reprlib
from dataclasses import dataclass
from numbers import Real
from typing import Any

import numpy as np

from course_utils.maths.inputs import Array


def as_numbers(value: Any) -> Array | None:
    """Return a value as floats, with a single column or row made flat, if it is numbers at all."""
    if not isinstance(value, Real | list | tuple) and not hasattr(value, "__array__"):
        return None
    try:
        array = np.asarray(value)
        if array.dtype.kind in "biuf" or all(isinstance(each, Real) for each in array.flat):
            return array.astype(float).squeeze()
    except (TypeError, ValueError, OverflowError):
        pass
    return None


def parts(value: Any) -> list[Any] | None:
    """Return the items of a list, a tuple or an array."""
    is_array = hasattr(value, "__array__") and np.ndim(value) > 0
    return list(value) if is_array or isinstance(value, list | tuple) else None


@dataclass(frozen=True)
class Tolerance:
    """How far a number may be from the right one: the sum of three allowances.

    Attributes
    ----------
    relative : a share of the right number
    absolute : a fixed amount. The default lets a result be rounded to four decimals.
    of_width : a share of the right result's largest number less its smallest. It suits an
        interval from a random method, whose ends wander in proportion to its width.
    """

    relative: float = 1e-6
    absolute: float = 6e-5
    of_width: float = 0

    def accepts(self, given: Any, right: Any) -> bool:
        """Whether two values are the same. A list, a tuple and an array count alike."""
        wanted = as_numbers(right)
        if wanted is not None:
            return self._accepts_numbers(as_numbers(given), wanted)
        if isinstance(right, dict):
            return self._accepts_dict(given, right)
        items = parts(right)
        if items is not None:
            return self._accepts_items(parts(given), items)
        if isinstance(right, str):
            return isinstance(given, str) and given == right
        return given is right

    def _accepts_numbers(self, given: Array | None, right: Array) -> bool:
        if given is None or given.shape != right.shape:
            return False
        slack = self.absolute
        if self.of_width:
            slack += self.of_width * float(np.ptp(right))
        return np.allclose(given, right, self.relative, slack, equal_nan=True)

    def _accepts_dict(self, given: Any, right: dict[Any, Any]) -> bool:
        if not isinstance(given, dict) or given.keys() != right.keys():
            return False
        return all(self.accepts(given[key], right[key]) for key in right)

    def _accepts_items(self, given: list[Any] | None, right: list[Any]) -> bool:
        if given is None or len(given) != len(right):
            return False
        return all(map(self.accepts, given, right))


EXACT = Tolerance(0, 0)
ARITHMETIC = Tolerance(1e-9, 1e-9)  # It allows for the rounding of floats, and for nothing else.


def as_json(value: Any) -> str:
    """Write results as JSON, with arrays as lists. It is kept as text, so that NaN survives."""

    def listed(thing: Any) -> Any:
        return np.asarray(thing).tolist() if hasattr(thing, "__array__") else repr(thing)

    return json.dumps(value, default=listed, separators=(",", ":"), skipkeys=True)


def as_typed(value: Any, digits: int = 6) -> str:
    """Write a value on one short line, as it could be typed."""
    if isinstance(value, int) and abs(value) < 1e15:
        return str(value)
    if as_numbers(value) is None:
        short = reprlib.Repr()
        short.maxlist, short.maxstring, short.maxother, short.maxlevel = 30, 80, 200, 3
        text = short.repr(value.tolist() if isinstance(value, np.ndarray) else value)
    else:
        text = np.array2string(
            np.asarray(value),
            separator=", ",
            threshold=30,
            formatter={"float_kind": f"{{:.{digits}g}}".format, "int_kind": str},
        )
    return " ".join(text.split())[:1000]


def in_brief(value: Any) -> str:
    """Write an answer in few words: as it could be typed if it is small, and otherwise its kind."""
    if isinstance(value, str | Real | list | tuple | dict | np.ndarray):
        typed = repr(value) if isinstance(value, tuple) else as_typed(value)
        if len(typed) <= 100:
            return typed
    return kind_of(value)


def is_one_number(value: Any) -> bool:
    """Whether a value is a single number, and is not inside a list or an array."""
    return as_numbers(value) is not None and np.ndim(value) == 0


def kind_of(value: Any) -> str:
    """Say what sort of thing a value is, as in "an array of shape (3,)"."""
    if isinstance(value, str):
        return "text"
    if isinstance(value, np.ndarray) and value.ndim:
        return f"an array of shape {value.shape}"
    if isinstance(value, list | tuple):
        return f"a {'list' if isinstance(value, list) else 'tuple'} of length {len(value)}"
    if is_one_number(value):
        return "one number"
    if value is None:
        return "None, which is what a function with no return gives"
    if value is ...:
        return "three dots, which stand in place of code"
    if callable(value):
        return "a function or a method, which gives a value only when it is called with ()"
    return f"a value of type {type(value).__name__}"
