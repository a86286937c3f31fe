"""Read a cell's code without running it."""

import ast
import re
import warnings
from contextlib import suppress

from course_utils.exercises.typing_slips import quote_answer

LONGEST = 100_000  # Characters. Python's own parser is not safe on much more.
MAGIC = re.compile(r"(?m)^[%!].*")  # A line that is for IPython, unless it is inside a string.


def parsed(source: str) -> list[ast.stmt] | None:
    """Return a cell's Python statements as a notebook would run them, or None if it cannot."""
    if len(source) > LONGEST:
        return None
    source = quote_answer(source)
    for code in (source, MAGIC.sub("", source)):
        unreadable = suppress(SyntaxError, ValueError, RecursionError, MemoryError)
        with unreadable, warnings.catch_warnings(action="ignore"):
            return ast.parse(code).body
    return None
