"""Run a learner's function safely, and put what went wrong into plain words."""

import copy
import dis
import io
import linecache
import re
import traceback
import warnings
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import dataclass
from types import FunctionType
from typing import Any

import numpy as np

from course_utils.maths.inputs import Array

Case = dict[str, Any]

# The first entry whose words appear in "ErrorName: message" explains it.
EXPLANATIONS = {
    "ellipsis": "Three dots are still standing in for code, here or in a function that this calls.",
    "name 'm' is": "The formula's m is the number of examples. Define it first: m = len(y).",
    "as a data type": "A shape needs brackets of its own, as in np.zeros((rows, columns)).",
    "positional argument": "A function is given the wrong number of arguments. θ counts as one, "
    "so its values go in one list: [theta0, theta1].",
    "'int' object is not iterable": "To repeat something a number of times, loop over range(...).",
    "'function'": "A function is being used as a number. Call it, with its arguments in brackets.",
    "_method'": "A method needs brackets after its name, as in .mean().",
    "broadcast": "The shapes of two arrays do not fit. Print each one's .shape. Remember that * "
    "multiplies cell by cell, while @ multiplies each row by a vector and adds it up.",
    "matmul": "The shapes on the two sides of @ do not fit: the last length on the left must equal "
    "the first on the right. Print each .shape, and check their order. Remember that X "
    "already has its column of ones.",
    "not aligned": "The shapes in this product do not fit. Print each .shape, then think about "
    "their order, and about .T.",
    "xor": "In Python ^ is not a power. Write ** for that.",
    "for ^": "In Python ^ is not a power. Write ** for that.",
    "UnboundLocalError": "A name is used before it has a value. Give it one above the loop.",
    "NameError": "Python does not know that name. Check its spelling against the function's "
    "arguments. NumPy's functions start with np., and the course's must be imported first.",
    "IndexError": "An index is out of range. Python counts from 0, and the checker tries tables of "
    "several sizes, so take every length from the arguments, not from the notebook.",
    "to unpack": "This expects a fixed number of values, and the checker tries other sizes too.",
    "not callable": "Round brackets call a function. To multiply write *, and to index write [ ].",
    "NoneType": "Something here is None, which is what a function gives when it has no return.",
    "AttributeError": "That value has no such method. The checker passes NumPy arrays, not "
    "pandas tables, so check the spelling and leave out .values and .iloc.",
    "Cannot cast": "An array of whole numbers cannot hold decimals. Create it with dtype=float.",
    "with a sequence": "A whole array is being stored where one number fits. Is a sum missing?",
    "ZeroDivisionError": "Something is divided by zero. Print the divisor.",
    "RecursionError": "The function calls itself too many times for Python. Use a loop, and check "
    "that you did not mean another function's name.",
}


@dataclass(frozen=True, eq=False)
class Attempt:
    """One call of a function: what it returned or raised, printed, and did to its arguments."""

    case: Case
    returned: Any
    error: BaseException | None
    printed: str
    changed: list[str]

    @property
    def value(self) -> Array | None:
        """The result as floats, with a single column or row made flat, if it is numbers at all."""
        try:
            array = np.asarray(self.returned)
            if self.returned is None or array.dtype.kind not in "iufO":
                return None
            return array.astype(float).reshape([n for n in array.shape if n != 1])
        except (TypeError, ValueError):
            return None


def attempt(function: Callable[..., Any], case: Case) -> Attempt:
    """Call a function on its own copy of the arguments, without letting anything escape."""
    arguments, output = copy.deepcopy(case), io.StringIO()
    returned, error = None, None
    with redirect_stdout(output), warnings.catch_warnings(), np.errstate(all="ignore"):
        warnings.simplefilter("ignore")
        try:
            returned = function(*arguments.values())
            if isinstance(returned, np.ndarray):
                returned = returned.copy()
        except (Exception, SystemExit) as caught:
            error = caught
    changed = [name for name in case if not np.array_equal(case[name], arguments[name])]
    return Attempt(case, returned, error, output.getvalue(), changed)


def explain(error: BaseException, case: Case) -> str:
    """Quote the learner's own line, then say what the error usually means."""
    frames = list(traceback.walk_tb(error.__traceback__))[1:]
    if not frames:
        return f"The checker could not call your function. It should take ({', '.join(case)})."
    frame, number = [entry for entry in frames if entry[0].f_globals is frames[0][0].f_globals][-1]
    line = linecache.getline(frame.f_code.co_filename, number).strip()
    said = f"{type(error).__name__}: {error}".splitlines()[0]
    meaning = next(
        (text for words, text in EXPLANATIONS.items() if words in said),
        "Try that line in a cell of its own on the input below, and print each part of it.",
    )
    said = re.sub(r"Input operand.* gufunc signature \S+ ", "", said)
    return f"Your function stopped at line {number}:\n    {line}\n{meaning}\nPython said: {said}"


def borrowed(function: Callable[..., Any]) -> list[str]:
    """Name the notebook's arrays and numbers that a function reads in place of its own."""
    if not isinstance(function, FunctionType):
        return []
    names = {op.argval for op in dis.get_instructions(function) if op.opname == "LOAD_GLOBAL"}
    data = (np.ndarray, list, int, float)
    return sorted(name for name in names if isinstance(function.__globals__.get(name), data))


def written(value: Any) -> str:
    """Write numbers on one line, as they could be typed."""
    text = np.array2string(
        np.asarray(value), separator=", ", threshold=30, formatter={"float_kind": "{:.6g}".format}
    )
    return " ".join(text.split())
