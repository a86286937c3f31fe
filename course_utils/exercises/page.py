"""Run an exercise's cell where there is no notebook: in a page of the website."""

import ast
import json
import linecache
from collections.abc import Sequence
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
        return f"Python could not read line {error.lineno or 1}{line}\nIt said: {summary(error)}"
    if isinstance(error, ModuleNotFoundError):
        return f"This page has NumPy, but not {error.name}. Other libraries need the notebook."
    return explain(error, None).replace("Your function", "Your code", 1)


def run_cell(name: str, source: str, earlier: Sequence[Sequence[str]] = ()) -> dict[str, Any]:
    """Run a cell afresh, after the `earlier` ones, each of which is a name and its source.

    Return what it `printed`, and either the `result` of its check or the `problem` that it met.
    """
    public = {
        key: value for key, value in vars(course_utils).items() if key in course_utils.__all__
    }
    names = public | {"__name__": "__main__", "np": np}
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
    problem = f'End your code with this line:\n    check("{name}", {catalogue()[name].variable})'
    try:
        with redirect_stdout(printed), redirect_stderr(printed):
            _execute(name, source, names, limit)
    except BaseException as error:
        return {"printed": str(printed), "problem": _problem(error, limit)}
    if name not in verdicts:
        return {"printed": str(printed), "problem": problem}
    return {"printed": str(printed), "result": replace(verdicts[name], cell=source).saved()}


def reply(request: str) -> str:
    """Answer the page, in JSON."""
    return json.dumps(run_cell(**json.loads(request)))
