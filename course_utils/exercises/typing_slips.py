"""Read the cell that is running, and quote an answer that is plain but is not Python."""

import re
import sys
from typing import Any

CHECKS_ANSWER = re.compile(r'^check\("[\w-]+", answer[,)]', re.MULTILINE)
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
    """Put quotes round a bare letter or an amount, in the cell of an exercise."""

    def quoted(found: re.Match[str]) -> str:
        typed = found["letter"] or found["amount"]
        # A letter that the cell also uses elsewhere is a variable.
        meant = _is_python(typed) if found["amount"] else f"{typed} =" in source
        return found[0] if meant else f'{found[1]}"{typed.strip()}"'

    return ASSIGNMENT.sub(quoted, source) if CHECKS_ANSWER.search(source) else source


def _shell() -> Any:
    return sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None


def running_cell() -> str | None:
    """Return the code of the notebook's cell that is running, as it was typed."""
    return shell.history_manager.input_hist_raw[-1] if (shell := _shell()) else None


def forgive_slips() -> None:
    """In a notebook, apply `quote_answer` to each cell before it runs."""
    if shell := _shell():
        shell.input_transformers_cleanup.append(
            lambda lines: quote_answer("".join(lines)).splitlines(keepends=True)
        )
