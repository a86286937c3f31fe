"""Read a learner's function without running it. Its source is not always to be had."""

import dis
from collections.abc import Iterator
from functools import lru_cache
from types import CodeType, FunctionType
from typing import Any

import course_utils
from course_utils.exercises.attempts import Formula
from course_utils.exercises.limits import is_learners

# These vary with the layout of the code, and with the imports that were compiled beside it.
INCIDENTAL = {"NOP", "PUSH_NULL", "EXTENDED_ARG"}


def _instructions(code: CodeType) -> Iterator[dis.Instruction]:
    """Yield each instruction, with those of an inner function in the place where it is defined."""
    for each in dis.get_instructions(code):
        if isinstance(each.argval, CodeType):
            yield from _instructions(each.argval)
        else:
            yield each


def _outline(code: CodeType) -> list[tuple[str, str]]:
    """List what code does, in a way that its comments and layout do not change."""
    steps = []
    for each in _instructions(code):
        if each.opname not in INCIDENTAL:
            is_jump = each.opcode in dis.hasjrel  # How far it jumps depends on the layout.
            argument = "" if is_jump else repr(each.argval)
            steps.append((each.opname.replace("METHOD", "ATTR"), argument))
    return steps


@lru_cache(maxsize=256)
def _global_names(code: CodeType) -> list[str]:
    return [op.argval for op in _instructions(code) if op.opname == "LOAD_GLOBAL"]


def _reads(function: object) -> dict[str, Any]:
    """Return what a learner's function takes from the notebook around it, by name."""
    if not isinstance(function, FunctionType) or not is_learners(function.__code__.co_filename):
        return {}
    names = _global_names(function.__code__)
    return {name: function.__globals__[name] for name in names if name in function.__globals__}


def is_untouched(function: object, starter: str) -> bool:
    """Whether a function, and any that came with it, are still as a starter has them."""
    if not isinstance(function, FunctionType):
        return False
    defined = compile(starter, "<starter>", "exec").co_consts
    given = {code.co_name: code for code in defined if isinstance(code, CodeType)}
    if function.__name__ not in given:
        return False
    own = {**callees(function), function.__name__: function}
    return all(
        _outline(own[name].__code__) == _outline(given[name]) for name in given.keys() & own.keys()
    )


def divides_down(function: object) -> bool:
    """Whether a function, or one of the learner's that it calls, uses //."""
    codes = [f.__code__ for f in [function, *callees(function).values()] if hasattr(f, "__code__")]
    return any(op.argrepr in ("//", "//=") for code in codes for op in _instructions(code))


def borrowed(function: object) -> list[str]:
    """Name the notebook's tables and numbers that a function reads."""
    return sorted(
        name
        for name, value in _reads(function).items()
        if isinstance(value, list | int | float) or hasattr(type(value), "__array__")
    )


def callees(function: object) -> dict[str, FunctionType]:
    """Return the functions beside this one that it calls, and that those call, nearest first."""
    found: dict[str, FunctionType] = {}
    callers: list[Any] = [function]
    for caller in callers:  # The list grows as more are found.
        for name, value in _reads(caller).items():
            beside = isinstance(value, FunctionType) and value.__globals__ is caller.__globals__
            if beside and value not in callers:
                found[name] = value
                callers.append(value)
    return found


def _values_read(function: Any) -> list[Any]:
    """Return the values that a function reads, including any written as `course_utils.name`."""
    values = list(_reads(function).values())
    if any(value is course_utils for value in values):
        values += [vars(course_utils).get(name) for name in function.__code__.co_names]
    return values


def _is_the_courses(value: object) -> bool:
    return (
        isinstance(value, FunctionType)
        and value.__name__ in course_utils.__all__
        and str(value.__module__).startswith("course_utils.")
    )


def course_functions(function: object) -> list[str]:
    """Name the course's public functions that a function is, or that it or its helpers read."""
    used: list[Any] = [function]
    for each in [function, *callees(function).values()]:
        used += _values_read(each)
    return sorted({value.__name__ for value in used if _is_the_courses(value)})


def with_callee(function: Any, name: str, replacement: Formula) -> Formula:
    """Return a copy of a function that calls something else by that name. Nothing is changed."""
    names = dict(function.__globals__)

    def moved(old: FunctionType) -> FunctionType:
        new = FunctionType(old.__code__, names, old.__name__, old.__defaults__, old.__closure__)
        new.__kwdefaults__ = old.__kwdefaults__
        return new

    for key, callee in callees(function).items():
        names[key] = moved(callee)
    names[name] = replacement
    return moved(function)
