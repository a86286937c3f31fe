"""Run a cell where there is no notebook: in a page of the website."""

import ast
import json
import linecache
import re
import sys
import warnings
from base64 import b64encode
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext, redirect_stderr, redirect_stdout
from dataclasses import replace
from importlib import import_module
from io import BytesIO
from typing import Any

from course_utils.exercises import check_after, latest
from course_utils.exercises.catalogue import catalogue, label_of, use_labels
from course_utils.exercises.crashes import UNSET_NAMES, explain, summary
from course_utils.exercises.dependencies import Cell, is_check, parts_needed
from course_utils.exercises.feedback import Feedback
from course_utils.exercises.limits import Limit, Printed, Stopped
from course_utils.exercises.parsing import parsed
from course_utils.exercises.typing_slips import quote_answer

RETYPE = "\nType that character again with the plain key: a straight quote, a hyphen or a space."
MOST_PRINTED = 5000  # Characters.
MOST_FIGURES = 6
Variables = dict[str, Any]


def _file_of(cell: Cell) -> str:
    """Give a cell a file name, under which a message can quote its lines."""
    file, source = f"<{cell.name or id(cell)}>", quote_answer(cell.source)
    linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
    return file


def _execute(cell: Cell, statements: list[ast.stmt], variables: Variables) -> None:
    exec(compile(ast.Module(statements, []), _file_of(cell), "exec"), variables)


def _take_figures(most: int = MOST_FIGURES) -> list[dict[str, str]]:
    """Close the open figures, and return the first few as PNG with their alt text."""
    plt = sys.modules.get("matplotlib.pyplot")
    if plt is None:
        return []
    pictures = []
    try:
        for figure in map(plt.figure, plt.get_fignums()[:most]):
            figure.savefig(png := BytesIO(), format="png", bbox_inches="tight")
            alt = getattr(figure, "alt", "").strip() or "The figure that this code drew."
            pictures.append({"png": b64encode(png.getvalue()).decode(), "alt": alt})
    finally:
        plt.close("all")
    return pictures


def _note_unset_names(cell: Cell, variables: Variables) -> None:
    """Prepare the message for a name that is missing because an earlier cell has an error."""
    owner = f"your code for {label_of(cell.name)}" if cell.name in catalogue() else "a cell above"
    for word in re.findall(r"\w+", cell.source):
        said = f"{word} has no value. It is in {owner}, which has an error. Correct that first."
        variables[UNSET_NAMES][word] = said


def _run_what_is_needed(source: str, above: list[Cell], variables: Variables, quick: bool) -> None:
    """Run, in silence, the parts of the cells above that some code needs."""
    check = variables["check"]
    for cell in above:
        if cell.name and parsed(cell.source) is None:
            _note_unset_names(cell, variables)
    for part in parts_needed(source, above):
        is_checking = is_check(part.statements[0])
        if not is_checking:
            _take_figures(0)
        limit = Limit() if quick and part.cell.name and not is_checking else nullcontext()
        try:
            with redirect_stdout(Printed()), redirect_stderr(Printed()), limit:
                _execute(part.cell, part.statements, variables)
        except BaseException:
            _note_unset_names(part.cell, variables)
        variables["check"] = check  # The chapter imports the notebook's own.
    _take_figures(0)


def _run(cell: Cell, variables: Variables, limit: AbstractContextManager[None]) -> object:
    """Run a cell, and return the value of its last line. A check sets limits of its own."""
    statements = ast.parse(quote_answer(cell.source), _file_of(cell)).body
    last = statements.pop() if statements and isinstance(statements[-1], ast.Expr) else None
    with limit:
        _execute(cell, statements, variables)
    if not isinstance(last, ast.Expr):
        return None
    with nullcontext() if is_check(last) else limit:
        return eval(compile(ast.Expression(last.value), _file_of(cell), "eval"), variables)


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
        return f"This site does not have a library called {error.name}. Check its spelling."
    return explain(error, subject="Your code")


def run_cell(
    name: str,
    source: str,
    above: Sequence[Sequence[str]] = (),
    libraries: Sequence[str] = (),
    labels: Mapping[str, str] | None = None,
) -> dict[str, Any]:
    """Run a cell as a new kernel would after the cells `above`, which are pairs as in `Cell`.

    Return what it `printed`, its `figures`, the `result` of its check, and any `problem`.
    `labels` has what the page's headings call its exercises. Drawing and fitting can be slow on a
    phone, so a cell that needs `libraries` has no time limit outside its check.
    """
    use_labels(labels or {})
    latest.clear()
    cells = [Cell(*each) for each in above]
    sources = [*(cell.source for cell in cells), source]
    variables: Variables = {"__name__": "__main__", UNSET_NAMES: {}, "display": print}
    variables["check"] = lambda *given, **options: check_after(sources, {}, *given, **options)
    quick = name in catalogue() and not libraries
    printed, limit = Printed(MOST_PRINTED), Limit()
    found: dict[str, Any] = {}
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "FigureCanvasAgg is non-interactive")  # From plt.show.
        _run_what_is_needed(source, cells, variables, quick)
        try:
            with redirect_stdout(printed), redirect_stderr(printed):
                value = _run(Cell(source, name), variables, limit if quick else nullcontext())
                found["figures"] = _take_figures()
                if not (found["figures"] or value is None or isinstance(value, Feedback)):
                    print(repr(value))
        except BaseException as error:
            found["problem"] = _problem(error, limit)
    if name in latest:
        found["result"] = replace(latest[name], cell=source).saved()
    elif name in catalogue() and "problem" not in found:
        last_line = f'check("{name}", {catalogue()[name].variable})'
        found["problem"] = f"End your code with this line:\n    {last_line}"
    return found | {"printed": str(printed)}


def prepare(libraries: Sequence[str]) -> None:
    """Import some libraries before the code that needs them, with the course's style of figure."""
    catalogue()
    for library in libraries:
        import_module("course_utils.plots" if library == "matplotlib" else library)


def reply(request: str) -> str:
    """Answer the page, in JSON."""
    return json.dumps(run_cell(**json.loads(request)))
