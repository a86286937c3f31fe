"""Read a cell's code without running it."""

import ast
import re
import warnings
from contextlib import suppress

from course_utils.exercises.typing_slips import quote_answer

LONGEST = 100_000  # Characters. Python's own parser is not safe on much more.
UNREADABLE = (SyntaxError, ValueError, RecursionError, MemoryError)
MAGIC = re.compile(r"(?m)^[%!].*")  # A line that is for IPython, unless it is inside a string.


def parsed(source: str) -> list[ast.stmt] | None:
    """Return a cell's Python statements as a notebook would run them, or None if it cannot."""
    if len(source) > LONGEST:
        return None
    source = quote_answer(source)
    for code in (source, MAGIC.sub("", source)):
        with suppress(*UNREADABLE), warnings.catch_warnings(action="ignore"):
            return ast.parse(code).body
    return None


def names_in(node: ast.AST, use: type[ast.Load] | type[ast.Store]) -> set[str]:
    """Return the names anywhere in some code that are read (`ast.Load`) or set (`ast.Store`)."""
    names = [each for each in ast.walk(node) if isinstance(each, ast.Name)]
    return {name.id for name in names if isinstance(name.ctx, use)}
