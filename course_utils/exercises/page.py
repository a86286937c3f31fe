"""Run an exercise's cell where there is no notebook: in a page of the website."""

import ast
import json
import linecache
from collections.abc import Collection, Mapping, Sequence
from contextlib import redirect_stderr, redirect_stdout, suppress
from dataclasses import replace
from typing import Any

import numpy as np

import course_utils
from course_utils.exercises import check_after
from course_utils.exercises.catalogue import catalogue, use_labels
from course_utils.exercises.crashes import NOTEBOOK_NAMES, explain, summary
from course_utils.exercises.feedback import Feedback
from course_utils.exercises.limits import Limit, Printed, Stopped
from course_utils.exercises.typing_slips import quote_answer

RETYPE = "\nType that character again with the plain key: a straight quote, a hyphen or a space."


def _execute(name: str, source: str, names: dict[str, Any], limit: Limit) -> None:
    """Run a cell within the limits. The check at its end sets limits of its own."""
    file, source = f"<{name}>", quote_answer(source)
    linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
    body = ast.parse(source, file).body
    work, ending = body, []
    if body and ast.unparse(body[-1]).startswith("check("):
        work, ending = body[:-1], body[-1:]
    work_code = compile(ast.Module(work, []), file, "exec")
    ending_code = compile(ast.Module(ending, []), file, "exec")
    with limit:
        exec(work_code, names)
    exec(ending_code, names)


def _problem(error: BaseException, limit: Limit) -> str:
    """Say why a cell did not run to its end."""
    if isinstance(error, Stopped):
        return limit.reason("Your code")
    if isinstance(error, SyntaxError):
        line = f":\n    {error.text.strip()}" if error.text else "."
        said = summary(error)
        if "U+" in error.msg:  # Python names an unusual character by its code point.
            said += RETYPE
        return f"Python could not read line {error.lineno or 1}{line}\nIt said: {said}"
    if isinstance(error, ModuleNotFoundError):
        return f"This page has NumPy, but not {error.name}. Other libraries need the notebook."
    return explain(error, subject="Your code")


def _names_after(earlier: Sequence[Sequence[str]], chapter: Collection[str]) -> dict[str, Any]:
    """Run the earlier cells in silence, and return the names that the next cell starts with."""
    imported = vars(course_utils).keys() & course_utils.__all__ & set(chapter)
    names = {key: getattr(course_utils, key) for key in imported}
    names |= {"__name__": "__main__", NOTEBOOK_NAMES: chapter, "np": np}
    names["check"] = lambda *_: None
    for name, source in earlier:
        # An earlier cell's faults are reported when that cell is checked.
        with redirect_stdout(Printed()), redirect_stderr(Printed()), suppress(BaseException):
            _execute(name, source, names, Limit())
    return names


def run_cell(
    name: str,
    source: str,
    earlier: Sequence[Sequence[str]] = (),
    chapter: Collection[str] = (),
    labels: Mapping[str, str] | None = None,
) -> dict[str, Any]:
    """Run a cell afresh, after the `earlier` ones, each of which is a name and its source.

    Of the names that the `chapter` has set by then, it gets those of the course's maths. Return
    what it `printed`, the `result` of its check, and any `problem` that it met. `labels` has
    what the page's headings call its exercises.
    """
    use_labels(labels or {})
    cells = [*(code for _, code in earlier), source]
    verdicts: dict[str, Feedback] = {}

    def check_and_keep(*arguments: Any, **options: Any) -> Feedback:
        feedback = check_after(cells, {}, *arguments, **options)
        verdicts[feedback.name] = feedback
        return feedback

    names = _names_after(earlier, chapter)
    names["check"] = check_and_keep
    printed, limit = Printed(), Limit()
    found: dict[str, Any] = {}
    try:
        with redirect_stdout(printed), redirect_stderr(printed):
            _execute(name, source, names, limit)
    except BaseException as error:
        found["problem"] = _problem(error, limit)
    if name in verdicts:
        found["result"] = replace(verdicts[name], cell=source).saved()
    if not found:
        last_line = f'check("{name}", {catalogue()[name].variable})'
        found["problem"] = f"End your code with this line:\n    {last_line}"
    found["printed"] = str(printed)
    return found


def reply(request: str) -> str:
    """Answer the page, in JSON."""
    return json.dumps(run_cell(**json.loads(request)))
