"""Run an exercise's cell where there is no notebook: in a page of the website."""

import ast
import json
import linecache
import re
from collections.abc import Collection, Sequence
from contextlib import redirect_stderr, redirect_stdout, suppress
from dataclasses import replace
from typing import Any

import numpy as np

import course_utils
from course_utils.exercises import check
from course_utils.exercises.catalogue import catalogue
from course_utils.exercises.crashes import explain, summary
from course_utils.exercises.feedback import Feedback
from course_utils.exercises.limits import MEGABYTES, SECONDS, Limit, Printed, Stopped
from course_utils.exercises.typing_slips import quote_answer

UNKNOWN_NAME = re.compile(r"Python does not know the name (\w+)\..*")
RETYPE = (
    "\nType that character again with the plain key: a straight quote, a hyphen or a space. "
    "Sentences go between the three quotation marks."
)
STOPPED = {
    "time": f"Your code was stopped after {SECONDS} seconds. Does every loop come to an end?",
    "memory": f"Your code was stopped when it had filled {MEGABYTES} MB. Does a list keep growing?",
}


def _execute(name: str, source: str, names: dict[str, Any], limit: Limit) -> None:
    """Run a cell within the limits. The check at its end sets limits of its own."""
    file, source = f"<{name}>", quote_answer(source)
    linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
    body = ast.parse(source, file).body
    end = len(body) - bool(body and ast.unparse(body[-1]).startswith("check("))
    work, ending = (compile(ast.Module(p, []), file, "exec") for p in (body[:end], body[end:]))
    with limit:
        exec(work, names)
    exec(ending, names)


def _problem(error: BaseException, limit: Limit) -> str:
    if isinstance(error, Stopped):
        return STOPPED[limit.passed]
    if isinstance(error, SyntaxError):
        line = f":\n    {error.text.strip()}" if error.text else "."
        said = summary(error) + RETYPE * ("U+" in error.msg)
        return f"Python could not read line {error.lineno or 1}{line}\nIt said: {said}"
    if isinstance(error, ModuleNotFoundError):
        return f"This page has NumPy, but not {error.name}. Other libraries need the notebook."
    return explain(error, None).replace("Your function", "Your code", 1)


def _as_in_a_page(said: str, chapter: Collection[str]) -> str:
    """Explain a name that only the notebook has."""
    instead = "{} is in the chapter's notebook, but not in this page. Use an array of your own."
    return UNKNOWN_NAME.sub(lambda m: instead.format(m[1]) if m[1] in chapter else m[0], said)


def run_cell(
    name: str, source: str, earlier: Sequence[Sequence[str]] = (), chapter: Collection[str] = ()
) -> dict[str, Any]:
    """Run a cell afresh, after the `earlier` ones, each of which is a name and its source.

    Of the names that the `chapter` has set by then, it gets those of the course's maths. Return
    what it `printed`, the `result` of its check, and any `problem` that it met.
    """
    imported = vars(course_utils).keys() & course_utils.__all__ & {*chapter}
    names = {key: getattr(course_utils, key) for key in imported}
    names |= {"__name__": "__main__", "np": np}
    names["check"] = lambda *_: None
    for other, text in earlier:
        # An earlier cell's faults are reported when that cell is checked.
        with redirect_stdout(Printed()), redirect_stderr(Printed()), suppress(BaseException):
            _execute(other, text, names, Limit())

    verdicts: dict[str, Feedback] = {}

    def noted(*arguments: Any, **options: Any) -> Feedback:
        feedback = check(*arguments, **options)
        verdicts[feedback.name] = feedback
        return feedback

    names["check"], printed, limit = noted, Printed(), Limit()
    found: dict[str, Any] = {}
    try:
        with redirect_stdout(printed), redirect_stderr(printed):
            _execute(name, source, names, limit)
    except BaseException as error:
        found["problem"] = _as_in_a_page(_problem(error, limit), chapter)
    if name in verdicts:
        message = _as_in_a_page(verdicts[name].message, chapter)
        found["result"] = replace(verdicts[name], cell=source, message=message).saved()
    ending = f'End your code with this line:\n    check("{name}", {catalogue()[name].variable})'
    return (found or {"problem": ending}) | {"printed": str(printed)}


def reply(request: str) -> str:
    """Answer the page, in JSON."""
    return json.dumps(run_cell(**json.loads(request)))
