"""Stand guard over the one cell that a learner changes in chapter 11."""

import re
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from course_utils.tables.own_data import FORMS, SettingError, check_settings

ASSIGNED = re.compile(r"^[ \t]*([\w, ]+)=", re.MULTILINE)
AGAIN = "Then choose Run ▸ Run All Cells. Until you do, anything shown below is out of date."


def _settings_in(source: str) -> list[str]:
    """List the settings that some code assigns to, even if that code has a slip in it."""
    names = re.findall(r"\w+", " ".join(ASSIGNED.findall(source)))
    return [name for name in names if name in FORMS]


@dataclass
class _Guard:
    shell: Any
    results: Sequence[str]
    usual_mode: str | None = None  # IPython's style of traceback, held while the cell runs.

    def forget(self) -> None:
        for name in [*FORMS, *self.results]:
            self.shell.user_ns.pop(name, None)

    def before(self, cell: Any) -> None:
        if len(set(_settings_in(cell.raw_cell))) > len(FORMS) / 2:
            self.forget()
            self.usual_mode = self.shell.InteractiveTB.mode
            self.shell.InteractiveTB.set_mode("Minimal")

    def after(self, outcome: Any) -> None:
        if self.usual_mode is None:
            return
        self.shell.InteractiveTB.set_mode(self.usual_mode)
        self.usual_mode = None
        try:
            print(self._verdict(outcome))
            print("After any change here, choose Run ▸ Run All Cells to update what is below.")
        except SettingError as error:
            self.forget()
            stop = SettingError(f"{error}\n{AGAIN}")
            self.shell.showtraceback((SettingError, stop, None))
            outcome.error_in_exec = stop  # The cell has failed, so Run All stops here.
            time.sleep(1)  # The kernel drops only the cells that have reached it: let them arrive.

    def _verdict(self, outcome: Any) -> str:
        if not outcome.success:
            raise SettingError(
                "Python could not run this cell. Put each name in straight quotes, write / for "
                "any \\ in a path, and close each bracket, as in:\n"
                + "".join(f"    {form}\n" for form in FORMS.values()).rstrip()
            )
        names = _settings_in(outcome.info.raw_cell)
        for name in names:
            if names.count(name) > 1:
                raise SettingError(f"{name} is set twice. Delete the line that you do not want.")
        return check_settings(self.shell.user_ns)


def watch_settings(forget: Sequence[str]) -> None:
    """Check chapter 11's cell of settings whenever it runs, and report right under it.

    That cell is the one that sets most of FILE, X_COLUMNS, Y_COLUMN, NEW and OPTIONS. Before it
    runs, those five and the variables named in `forget` are deleted, so that a slip cannot leave
    the values for an earlier table in use.
    """
    from IPython.core.getipython import get_ipython

    shell = get_ipython()
    if shell is None:  # A chapter exported as a script has no earlier run to forget.
        return
    guard = _Guard(shell, forget)
    guard.forget()
    for event, callback in [("pre_run_cell", guard.before), ("post_run_cell", guard.after)]:
        for old in list(shell.events.callbacks[event]):
            if isinstance(getattr(old, "__self__", None), _Guard):
                shell.events.unregister(event, old)
        shell.events.register(event, callback)
