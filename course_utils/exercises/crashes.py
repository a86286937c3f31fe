"""Say where a learner's function stopped, and what the error means where that can be known."""

import inspect
import linecache
import re
from difflib import get_close_matches
from traceback import format_exception_only, walk_tb
from types import FrameType
from typing import Any

import numpy as np

import course_utils
from course_utils.exercises.limits import is_learners

# The first pattern found explains the error. It is sought in "ErrorName: message", which is
# followed, on a new line, by the learner's line of code.
EXPLANATIONS = {
    r"\AIndexError: only integers": "An array is indexed by whole numbers. It has no column names, "
    "and a position cannot have a decimal point.",
    r"\A.*\bellipsis\b": "Three dots are still standing in for code.",
    r"\A.*too large to square": "The numbers have grown without limit. Print them as they change.",
    r"Cannot interpret '\d+' as a data type": "A shape needs brackets of its own, as in "
    "np.zeros((rows, columns)).",
    r"'int' object is not iterable\n.*\bfor .* in (\w+|len\(\w+\))\s*[:\])]": "A loop needs "
    "several values, and this is one number. To repeat something, loop over range(...).",
    r"(int|float)\d*' object is not (iterable|subscriptable)|index to scalar": "One number is "
    "being used as if it were several. Print each value in this line.",
    r"\ATypeError.*'(function|\w*method|numpy.ufunc|\S*ArrayFunctionDispatcher)'": "A function or "
    "a method is being used as a value. To call it, put round brackets after its name, as in "
    ".mean().",
    r"be broadcast.*\n.*[^*]\*[^*]": "The shapes of two arrays do not fit. Print each one's "
    ".shape. Remember that * multiplies cell by cell, while @ multiplies each row by a vector and "
    "adds it up.",
    r"\AValueError.*broadcast": "The shapes of two arrays do not fit. Print each one's .shape.",
    r"matmul.*enough dimensions": "One side of @ is a single number. To multiply by that, write *.",
    r"matmul.*mismatch|not aligned": "The shapes in this product do not fit: the last length on "
    "the left must equal the first on the right. Print each .shape, then think about their order, "
    "and about .T.",
    r"bitwise_xor|for \^": "In Python ^ is not a power. Write ** for that.",
    r"multiply sequence by non-int|operand.*'(list|tuple)'": "A list or a tuple cannot do "
    "arithmetic as an array does. Convert it with np.array(...).",
    r"truth value of an array": "A comparison on an array gives a True or False for each value, "
    "and if and while need just one. To treat each value separately, use a loop. To ask about "
    "them all, use .all() or .any().",
    r"\AIndexError.*out of bounds for axis.*\n.*\[\w+, *\w+\]": "An index is out of range. The "
    "row comes first and then the column, and both count from 0. Print them and the .shape.",
    r"\AIndexError.*out of (bounds|range)": "An index is out of range. Python counts from 0, so "
    "the last index is one less than the length. Print the index and the length.",
    r"too many indices": "There are more indices than the array has dimensions. Print its .shape: "
    "a flat array takes one index.",
    r"values to unpack": "The number of names on the left is not the number of values.",
    r"\A.*'NoneType'": "Something here is None, which is what a function gives when it has no "
    "return.",
    r"not callable": "Round brackets call a function, and this is not one. To multiply write *, "
    "and to index write [ ]. If it was a function once, has a variable taken its name?",
    r"Cannot cast.*float.* to dtype\('int": "An array of whole numbers cannot hold decimals. "
    "Create it with dtype=float.",
    r"with a sequence\.?\n": "Several values are being stored where one number fits.",
    r"\AZeroDivisionError": "Something is divided by zero. Print the divisor.",
    r"\ARecursionError": "The function calls itself too many times for Python. Use a loop, and "
    "check that you did not mean another function's name.",
}
UNKNOWN = "Print each part of that line just above it, and compare them with the input below."
PANDAS_ONLY = {"values", "iloc", "loc", "to_numpy", "columns", "index", "sample"}
# A page of the website keeps, in a variable of this name, the names that only the notebook has.
NOTEBOOK_NAMES = "__notebook_names__"


def summary(error: BaseException) -> str:
    """Give an error's name and message on one short line."""
    said = next(line for line in format_exception_only(error) if not line.startswith(" "))
    said = re.sub(r"Input operand \d has a mis.* signature \S+ ", "mismatch ", said)
    lines = [line.strip() for line in said.splitlines() if line.strip()]
    starts_below = lines[0].endswith(":")
    return " ".join(lines[:2] if starts_below else lines[:1])[:300]


def unknown_name(error: BaseException | None) -> str | None:
    """Return the name that Python did not know, if that is what an error is about."""
    if isinstance(error, NameError) and not isinstance(error, UnboundLocalError):
        return error.name
    return None


def explain(error: BaseException, right: Any, subject: str = "Your function") -> str:
    """Quote the learner's own lines, then say what the error means. `right` is the right result."""
    said = summary(error)
    stack = [
        (frame, number)
        for frame, number in walk_tb(error.__traceback__)
        if is_learners(frame.f_code.co_filename)
    ]
    if not stack:
        return f"{subject} stopped.\nPython said: {said}"
    (first, start), (frame, number) = stack[0], stack[-1]
    place = f"{subject} stopped at line {number}"
    if frame.f_code is not first.f_code and frame.f_code.co_name.isidentifier():
        call = f"{subject} reached line {start}{_quoted(first, start)}"
        place = f"{call}\nThen it stopped inside {frame.f_code.co_name}, at line {number}"
    meaning = _from_names(error, frame, right) or _from_patterns(said, _line(frame, number))
    return f"{place}{_quoted(frame, number)}\n{meaning}\nPython said: {said}"


def _line(frame: FrameType, number: int) -> str:
    return linecache.getline(frame.f_code.co_filename, number).strip()[:300]


def _quoted(frame: FrameType, number: int) -> str:
    line = _line(frame, number)
    return f":\n    {line}" if line else "."


def _from_patterns(said: str, line: str) -> str:
    """Explain an error by what Python said of it, and the line of code that caused it."""
    for pattern, meaning in EXPLANATIONS.items():
        if re.search(pattern, f"{said}\n{line}"):
            return meaning
    return UNKNOWN


def _from_names(error: BaseException, frame: FrameType, right: Any) -> str:
    """Explain an error by what the names in the learner's code stood for at the time."""
    if isinstance(error, NameError):
        quoted = re.search(r"'(\w+)'", str(error))  # An UnboundLocalError has no `name`.
        if not quoted:
            return ""
        if isinstance(error, UnboundLocalError):
            return _used_too_soon(quoted[1], frame)
        return _undefined(quoted[1], frame)
    if isinstance(error, AttributeError) and error.name and error.obj is not None:
        return _unknown_attribute(error.name, error.obj)
    if isinstance(error, TypeError):
        return _wrong_arguments(error, frame)
    if isinstance(error, IndexError):
        return _swapped_table(frame, right)
    return ""


def _outer_names(frame: FrameType) -> dict[str, Any]:
    return frame.f_builtins | frame.f_globals


def _used_too_soon(name: str, frame: FrameType) -> str:
    if callable(_outer_names(frame).get(name)):
        return (
            f"Your function has a variable called {name}, which hides the function of that "
            "name. If you meant to call the function, rename the variable."
        )
    return f"{name} is used before it has a value. Give it one earlier in the function."


def _wrong_arguments(error: TypeError, frame: FrameType) -> str:
    """Show how to call a function that was given too few or too many arguments."""
    call = re.match(r"(\w+)\(\) (missing|takes)", str(error))
    if not call:
        return ""
    name, complaint = call.groups()
    called = (_outer_names(frame) | dict(frame.f_locals)).get(name)
    if not inspect.isfunction(called):
        return ""
    parameters = inspect.signature(called).parameters.values()
    needed = ", ".join(each.name for each in parameters if each.default is each.empty)
    amount = "few" if complaint == "missing" else "many"
    return f"This gives {name} too {amount} arguments. Call it as {name}({needed})."


def _swapped_table(frame: FrameType, right: Any) -> str:
    """Find a table that the function made, whose shape is the right result's in reverse."""
    if not isinstance(right, np.ndarray) or right.ndim != 2 or right.shape == right.T.shape:
        return ""
    arguments = frame.f_code.co_varnames[: frame.f_code.co_argcount]
    for name, value in frame.f_locals.items():
        if name not in arguments and isinstance(value, np.ndarray) and value.shape == right.T.shape:
            return (
                f"{name} has shape {value.shape}, and the result should have shape "
                f"{right.shape}: rows and columns are swapped. Both a shape and an index "
                "give the row first."
            )
    return ""


def _undefined(name: str, frame: FrameType) -> str:
    if name == "m":
        return "m has no value yet. If it is the number of examples, set it first, with len(...)."
    if name == "np":
        return "NumPy has not been imported. Run import numpy as np first."
    if name in frame.f_globals.get(NOTEBOOK_NAMES, ()):
        return (
            f"{name} is in the chapter's notebook, but not in this page. Use an array of your own."
        )
    known = [*frame.f_locals, *_outer_names(frame)]
    if name in course_utils.__all__:
        advice = f"If you mean the course's, run from course_utils import {name} first."
    elif name in vars(np):
        advice = f"If you mean NumPy's, write np.{name}."
    elif near := get_close_matches(name, known, n=1, cutoff=0.75):
        advice = f"Did you mean {near[0]}?"
    else:
        advice = "Check its spelling, and that it is given a value before this line."
    return f"Python does not know the name {name}. {advice}"


def _unknown_attribute(name: str, owner: object) -> str:
    if isinstance(owner, np.ndarray) and name in PANDAS_ONLY:
        return f".{name} belongs to pandas, and this is a NumPy array, as the checker's inputs are."
    if isinstance(owner, list | tuple) and hasattr(np.ndarray, name):
        return f".{name} belongs to arrays, and this is not one. Convert it with np.array(...)."
    if isinstance(owner, np.ndarray) and name in vars(np):
        return f"An array has no .{name}, but NumPy has np.{name}."
    near = get_close_matches(name, dir(owner), n=5, cutoff=0.7)
    if not near:
        return ""
    same_letters = [each for each in near if sorted(each) == sorted(name)]
    likeliest = same_letters[0] if same_letters else near[0]
    prefix = "np." if owner is np else "."
    return f"There is no {prefix}{name} here. Did you mean {prefix}{likeliest}?"
