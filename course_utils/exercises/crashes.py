"""Say where a learner's code stopped, and with what values. The error is only quoted."""

import ast
import builtins
import copy
import linecache
import re
from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches
from dis import opname
from inspect import isclass, ismodule
from traceback import FrameSummary, extract_tb, format_exception_only, walk_tb
from types import FrameType
from typing import Any, NamedTuple

import numpy as np

import course_utils
from course_utils.exercises.facts import listed
from course_utils.exercises.limits import is_learners
from course_utils.exercises.results import as_numbers

BY_ELEMENT = (
    "The operator {} works element by element. It compares the two shapes from the right, and "
    "each pair of lengths must be equal, unless one of them is 1."
)
# What an operator needs. It is said only when that operator raised that kind of error.
OPERATOR_RULES: dict[tuple[type, type], str] = {
    (ast.MatMult, ValueError): "@ needs an array on each side, and the last length of the left "
    "one must equal the first length of the right one.",
    (ast.Mult, ValueError): BY_ELEMENT.format("*"),
    (ast.Add, ValueError): BY_ELEMENT.format("+"),
    (ast.Sub, ValueError): BY_ELEMENT.format("-"),
    (ast.Div, ValueError): BY_ELEMENT.format("/"),
    (ast.For, TypeError): "for needs several values to go through, such as range(n) gives.",
    (ast.BitXor, TypeError): "In Python ^ is not a power. A power is written with **.",
}
LIBRARIES = {"np": "numpy", "pd": "pandas", "plt": "matplotlib.pyplot", "sns": "seaborn"}
# Functions and methods that change nothing, and so can be called again to show their value.
PURE = {
    *("len", "abs", "sum", "mean", "std", "var", "min", "max", "sqrt", "dot", "reshape"),
    *("array", "ones", "zeros", "arange", "polyfit", "polyval"),
}
PANDAS_ONLY = {"values", "iloc", "loc", "to_numpy", "columns", "index", "sample"}
# A page of the website keeps, in a variable of this name, the reason why a name may be missing.
UNSET_NAMES = "__unset_names__"


class Place(NamedTuple):
    """A call in the learner's code, and how far it had got."""

    frame: FrameType
    position: FrameSummary

    @property
    def line(self) -> str:
        """The line's number and its text, to follow the word "line"."""
        text = (self.position.line or "")[:300]
        return f"{self.position.lineno}:\n    {text}" if text else f"{self.position.lineno}."

    @property
    def operation(self) -> ast.AST | None:
        """The expression or statement that was being worked out, if its source can be read."""
        at = self.position
        if at.lineno is None or at.end_lineno is None or at.colno is None or at.end_colno is None:
            return None
        span = (at.lineno, at.colno, at.end_lineno, at.end_colno)
        starts_loop = opname[self.frame.f_code.co_code[self.frame.f_lasti]] == "GET_ITER"
        with suppress(SyntaxError, ValueError):
            for node in ast.walk(ast.parse("".join(linecache.getlines(at.filename)))):
                # Newer Pythons point at what the loop was given, although that did not fail.
                if starts_loop and _span(getattr(node, "iter", node)) == span:
                    return node
                if _span(node) == span and not isinstance(node, ast.Expr):
                    return node
        return None


def _span(node: ast.AST) -> tuple[Any, ...]:
    parts = ("lineno", "col_offset", "end_lineno", "end_col_offset")
    return tuple(getattr(node, part, None) for part in parts)


def _places(error: BaseException) -> list[Place]:
    """Return the learner's own calls that were running, the outermost first."""
    frames = [frame for frame, _ in walk_tb(error.__traceback__)]
    places = map(Place, frames, extract_tb(error.__traceback__))
    return [place for place in places if is_learners(place.frame.f_code.co_filename)]


def summary(error: BaseException) -> str:
    """Give an error's name and message on one short line."""
    said = next(line for line in format_exception_only(error) if not line.startswith(" "))
    said = re.sub(
        r"^[\w.]+\._*(?=\w+(:|$))", "", said
    )  # The name of the error, without its module.
    said = re.sub(r"Input operand \d has a mis.* signature \S+ ", "mismatch ", said)
    lines = [line.strip() for line in said.splitlines() if line.strip()]
    starts_below = lines[0].endswith(":")
    # A search in scikit-learn quotes the traceback of each fit that failed, and that has the cause.
    causes = [line for line in lines[1:] if re.match(r"[\w.]+Error: ", line)]
    opening = lines[:2] if starts_below else lines[:1]
    return " ".join(opening + causes[-1:])[:300]


def unknown_name(error: BaseException | None) -> str | None:
    """Return the name that Python did not know, if that is what an error is about."""
    if isinstance(error, NameError) and not isinstance(error, UnboundLocalError):
        return error.name
    return None


def explain(error: BaseException, subject: str = "Your function") -> str:
    """Quote the learner's line and Python's error, and show the values that the line met."""
    said, places = f"Python said: {summary(error)}", _places(error)
    if not places:
        return f"{subject} stopped.\n{said}"
    first, last = places[0], places[-1]
    where, inner = f"{subject} stopped at line {last.line}", last.frame.f_code
    if inner is not first.frame.f_code and inner.co_name.isidentifier():
        where = f"{subject} reached line {first.line}\n"
        where += f"Then it stopped inside {inner.co_name}, at line {last.line}"
    values = listed("The values there were", operands(error))
    rule = _about_a_name(error, last.frame) or _operator_rule(error, last)
    return "\n".join(filter(None, [where, said, *values, rule or _other_order(last)]))


# The values that an operation met.


def _can_be_repeated(node: ast.AST) -> bool:
    """Whether code is an expression that can be worked out again with no side effect."""
    if not isinstance(node, ast.expr) or isinstance(node, ast.Slice | ast.Tuple | ast.Starred):
        return False
    acts = [each for each in ast.walk(node) if isinstance(each, ast.Call | ast.NamedExpr)]
    return all(isinstance(each, ast.Call) and _is_pure(each) for each in acts)


def _is_pure(call: ast.Call) -> bool:
    return ast.unparse(call.func).rpartition(".")[2] in PURE


def _plain_parts(node: ast.AST) -> Iterator[ast.AST]:
    """Yield the largest parts of some code that can be repeated, and that read a variable."""
    for child in ast.iter_child_nodes(node):
        has_variables = any(isinstance(each, ast.Name) for each in ast.walk(child))
        if not has_variables or isinstance(child, ast.stmt):
            continue
        is_called = isinstance(node, ast.Call) and child is node.func
        if is_called and isinstance(child, ast.Attribute):  # Show the y of y.mean(), not y.mean.
            yield from _plain_parts(child)
        elif _can_be_repeated(child):
            yield child
        else:
            yield from _plain_parts(child)


def _value(part: ast.AST, place: Place) -> Any:
    """Work out some code again. A local variable with no value still hides the notebook's."""
    frame = place.frame
    own = {*frame.f_code.co_varnames, *frame.f_code.co_cellvars}
    outer = {name: value for name, value in frame.f_globals.items() if name not in own}
    return eval(ast.unparse(part), outer, dict(frame.f_locals))


def operands(error: BaseException) -> dict[str, Any]:
    """Return the value of each part of the learner's operation that failed, under its code."""
    places = _places(error)
    if not places or (operation := places[-1].operation) is None:
        return {}
    found = {}
    for part in _plain_parts(operation):
        with suppress(Exception):
            code, value = ast.unparse(part), _value(part, places[-1])
            # A function matters if it was called wrongly, or was used as if it were a value.
            misused = isinstance(error, TypeError) and code not in vars(builtins)
            matters = misused or code in course_utils.__all__
            if not ismodule(value) and not isclass(value) and (matters or not callable(value)):
                found[code] = value
    return found


def _operator_rule(error: BaseException, place: Place) -> str:
    operation = place.operation
    operator = operation.op if isinstance(operation, ast.BinOp | ast.AugAssign) else operation
    rule = OPERATOR_RULES.get((type(operator), type(error)), "")
    if rule and operation and any(_is_product_with_table(n, place) for n in ast.walk(operation)):
        return f"{rule} * gives every product separately, and @ also adds them up."
    return rule


def _is_product_with_table(node: ast.AST, place: Place) -> bool:
    """Whether some code multiplies a table and a flat array with *."""
    if not (isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult)):
        return False
    sides = [node.left, node.right]
    with suppress(Exception):
        return {np.ndim(_value(side, place)) for side in filter(_can_be_repeated, sides)} == {1, 2}
    return False


def _other_order(place: Place) -> str:
    """Try a failed call of NumPy or the course on numbers again, with two arguments exchanged."""
    call = place.operation
    if not isinstance(call, ast.Call) or call.keywords or len(call.args) < 2:
        return ""
    if not all(map(_can_be_repeated, [call.func, *call.args])):
        return ""
    try:
        function, first, second, *rest = (_value(each, place) for each in [call.func, *call.args])
        arguments = copy.deepcopy([second, first, *rest])
        is_pure = function.__module__.startswith(("numpy", "course_utils.maths"))
        if not is_pure or any(as_numbers(each) is None for each in arguments):
            return ""
        function(*arguments)
    except Exception:
        return ""
    return "With its first two arguments in the other order, this call gives no error."


# Errors that carry the name that they are about.


def _about_a_name(error: BaseException, frame: FrameType) -> str:
    if isinstance(error, UnboundLocalError):
        quoted = re.search(r"'(\w+)'", str(error))  # This one kind has no `name`.
        return _used_too_soon(quoted[1], frame) if quoted else ""
    if isinstance(error, NameError) and error.name:
        return _undefined(error.name, frame)
    if isinstance(error, AttributeError) and error.name and error.obj is not None:
        return _unknown_attribute(error.name, error.obj)
    return ""


def _outer_names(frame: FrameType) -> dict[str, Any]:
    return frame.f_builtins | frame.f_globals


def _used_too_soon(name: str, frame: FrameType) -> str:
    if callable(_outer_names(frame).get(name)):
        return (
            f"Your function has a variable called {name}, which hides the function of that "
            "name. If you meant to call the function, rename the variable."
        )
    return f"{name} is used before it has a value. No line that sets it had been run."


def _undefined(name: str, frame: FrameType) -> str:
    if name == "m":
        return "m has no value yet. If it is the number of examples, set it first, with len(...)."
    if name in LIBRARIES:
        return (
            f"Python does not know the name {name}. Run import {LIBRARIES[name]} as {name} first."
        )
    if reason := frame.f_globals.get(UNSET_NAMES, {}).get(name):
        return reason
    known = [*frame.f_locals, *_outer_names(frame)]
    if name in course_utils.__all__:
        advice = f"If you mean the course's, run from course_utils import {name} first."
    elif name in vars(np):
        advice = f"NumPy has that name, which is written np.{name}."
    elif near := get_close_matches(name, known, n=1, cutoff=0.75):
        advice = f"The nearest name that it knows is {near[0]}."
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
    nearest = same_letters[0] if same_letters else near[0]
    prefix = "np." if owner is np else "."
    return f"There is no {prefix}{name} here. The nearest name is {prefix}{nearest}."
