"""Read the cell that is running, and forgive the slips that a beginner makes in typing one."""

import ast
import re
import sys
from typing import Any

from course_utils.exercises.answers import Choice
from course_utils.exercises.catalogue import find

CHECKS_ANSWER = re.compile(r'^check\("([\w-]+)", answer[,)]', re.MULTILINE)
LONE_CHECK = re.compile(r"""\s*check\(["'][\w-]+["'], *(\w+).*\s*""")  # Finds what it checks.
SILENCED_CHECK = re.compile(r"""(?m)^(check\(["'][\w-]+["'],.*\)) *;(?= *(?:#|$))""")
DISPLAY = "__import__('IPython').display.display"  # Whatever the learner has called display.
# A letter, as in b or (b), or an amount, as in $44,000 or 12,050 people.
LETTER = r"\(?[a-eA-E]\)?"
AMOUNT = r"\[?[-−]?\$?\d[\d,. $−-]{0,60}\]? ?(?:%|[a-z]+)?"
ASSIGNMENT = re.compile(
    rf"^(answer *= *)(?:(?P<letter>{LETTER})|(?P<amount>{AMOUNT}))(?= *(?:#|$))", re.MULTILINE
)


def _is_python(code: str) -> bool:
    try:
        compile(code, "answer", "eval")
    except SyntaxError:
        return False
    return True


def quote_answer(source: str) -> str:
    """Put quotes round an amount, or a choice's bare letter, in the cell of an exercise."""
    checked = CHECKS_ANSWER.search(source)
    if not checked:
        return source

    def quoted(found: re.Match[str]) -> str:
        typed = found["letter"] or found["amount"]
        if found["amount"]:
            is_code = _is_python(typed)
        else:  # In any other exercise, or if the cell sets it, a letter is a variable.
            assigned = re.search(rf"(?m)^{typed.strip('()')} *=", source)
            is_code = bool(assigned) or not isinstance(find(checked[1]), Choice)
        return found[0] if is_code else f'{found[1]}"{typed.strip()}"'

    return ASSIGNMENT.sub(quoted, source)


class _ShowVerdicts(ast.NodeTransformer):
    """Display a check that is printed or is not last, so that its result is shown and saved."""

    def visit_Module(self, cell: ast.Module) -> ast.Module:
        for line in cell.body:
            match line:
                case ast.Expr(ast.Call(ast.Name("print"), [call])):
                    pass
                case ast.Expr(call) if line is not cell.body[-1]:
                    pass
                case _:
                    continue
            if re.fullmatch(r"check\('[\w-]+', .*\)", ast.unparse(call)):
                line.value = ast.Call(ast.parse(DISPLAY, mode="eval").body, [call], [])
        return cell


def _shell() -> Any:
    return sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None


def cells_run() -> list[str]:
    """Return the cells that have been run, ending with the running one. A script has none."""
    shell = _shell()
    return shell.history_manager.input_hist_raw if shell else []


def running_cells() -> tuple[str | None, str | None]:
    """Return the running cell as it was typed, and if it is only a check, the one run before."""
    history = cells_run()
    if not history:
        return None, None
    if not LONE_CHECK.fullmatch(history[-1]):
        return history[-1], None
    return history[-1], next(code for code in reversed(history) if not LONE_CHECK.fullmatch(code))


def _corrected(lines: list[str]) -> list[str]:
    """Quote a bare answer, and remove a semicolon that would hide a verdict."""
    source = SILENCED_CHECK.sub(r"\1", quote_answer("".join(lines)))
    return source.splitlines(keepends=True)


def forgive_slips() -> None:
    """In a notebook, correct each cell's typing slips before it runs, and show every verdict."""
    if shell := _shell():
        shell.ast_transformers.append(_ShowVerdicts())
        shell.input_transformers_cleanup.append(_corrected)
