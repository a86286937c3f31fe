"""Show what happened in one call of a learner's function. Nothing here gives advice."""

import inspect
from collections.abc import Collection, Mapping, Sized
from types import FrameType
from typing import Any

import numpy as np

from course_utils.exercises.attempts import Attempt, Case
from course_utils.exercises.results import EXACT, as_typed, is_one_number, kind_of

MOST_VARIABLES = 8
MOST_PRINTED_LINES = 8
LONGEST_SHOWN = 2000  # An endless loop can leave a list with millions of items.


def described(value: Any, digits: int = 6) -> str:
    """Write a value as it could be typed, with its shape or its type in a comment."""
    if is_one_number(value) or isinstance(value, str):
        return as_typed(value, digits)
    can_be_typed = isinstance(value, list | tuple | dict) or hasattr(value, "__array__")
    if not can_be_typed or not isinstance(value, Sized) or len(value) > LONGEST_SHOWN:
        return f"({kind_of(value)})"
    note = kind_of(value)
    if isinstance(value, np.ndarray):
        note = f"shape {value.shape}" + (", integers" if value.dtype.kind in "iu" else "")
    return f"{as_typed(value, digits)}  # {note}"


def _statement(name: str, value: Any) -> str:
    if inspect.isfunction(value):
        parameters = inspect.signature(value).parameters.values()
        needed = ", ".join(each.name for each in parameters if each.default is each.empty)
        return f"{name} is a function, which is called as {name}({needed})"
    return f"{name} = {described(value)}"


def listed(heading: str, values: Mapping[str, Any]) -> list[str]:
    """Return a heading and one line for each value, or nothing if there are no values."""
    lines = [f"    {_statement(name, value)}" for name, value in values.items()]
    return [heading, *lines] if lines else []


def variables(frame: FrameType, given: Case) -> dict[str, Any]:
    """Return a function's own variables, apart from arguments that are still as they were given."""
    if not frame.f_code.co_flags & inspect.CO_NEWLOCALS:  # It is a cell, and not a function.
        return {}
    arguments = dict(zip(frame.f_code.co_varnames, given.values(), strict=False))
    found = {}
    for name, value in frame.f_locals.items():
        if name in frame.f_code.co_freevars:
            continue
        is_data = not callable(value) and not inspect.ismodule(value)
        if is_data and name.strip("_").isidentifier() and not _same(value, arguments, name):
            found[name] = value
    return dict(list(found.items())[:MOST_VARIABLES])


def _same(value: Any, arguments: Case, name: str) -> bool:
    if name not in arguments or kind_of(value) != kind_of(arguments[name]):
        return False
    return EXACT.accepts(value, arguments[name])


def _results(each: Attempt, right: Any) -> list[str]:
    if not each.finished:
        return ["The right result is", f"    {described(right)}"]
    digits = 12 if described(right) == described(each.returned) else 6
    return [
        "The results are",
        f"    right: {described(right, digits)}",
        f"    yours: {described(each.returned, digits)}",
    ]


def printing(each: Attempt) -> list[str]:
    """Return the lines that show the start of what a call printed, if it printed."""
    printed = each.printed.splitlines()
    if not printed:
        return []
    heading = "Your function printed"
    if len(printed) > MOST_PRINTED_LINES:
        heading += ", to begin with,"
    return [heading, *(f"    {line[:200]}" for line in printed[:MOST_PRINTED_LINES])]


def _steps(working: Mapping[str, Any]) -> list[str]:
    lines = [f"    {words}: {as_typed(value)}" for words, value in working.items()]
    return ["One way to the right result has these steps", *lines] if lines else []


def example(
    each: Attempt, right: Any, working: Mapping[str, Any], shown: Collection[str] = ()
) -> str:
    """Show a call's input, both results, the variables not yet `shown`, and the right working."""
    frame = each.limit.first_frame
    own = variables(frame, each.case) if frame else {}
    unseen = {name: value for name, value in own.items() if name not in shown}
    moment = "returned" if each.finished else "stopped"
    lines = [
        *listed("The checker's input was", each.case),
        *_results(each, right),
        *listed(f"When your function {moment}, it had", unseen),
        *printing(each),
        *_steps(working),
    ]
    return "\n".join(lines)
