"""Run a function on a case, and keep what it returned, raised, printed and changed."""

import copy
import warnings
from collections.abc import Callable, Iterable
from contextlib import nullcontext, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from course_utils.exercises.limits import Limit, Printed
from course_utils.exercises.results import EXACT, as_numbers
from course_utils.maths.inputs import Array

Case = dict[str, Any]
Formula = Callable[..., Any]


@dataclass(frozen=True, eq=False)
class Attempt:
    """One call of a function. `arguments` are its copies of the case's, as it left them."""

    case: Case
    arguments: Case
    returned: Any
    error: BaseException | None
    printed: str
    limit: Limit

    @property
    def finished(self) -> bool:
        """Whether the call came to its end."""
        return self.error is None and not self.limit.passed

    @cached_property
    def value(self) -> Array | None:
        """The result as floats, if it is numbers at all."""
        return as_numbers(self.returned)

    @property
    def reshaped(self) -> list[str]:
        """The arguments whose shape the call changed."""
        arrays = [name for name, value in self.case.items() if isinstance(value, np.ndarray)]
        return [name for name in arrays if self.case[name].shape != self.arguments[name].shape]

    @property
    def overwritten(self) -> list[str]:
        """The arguments whose contents the call changed."""
        return [
            name
            for name, value in self.case.items()
            if isinstance(value, np.ndarray | list | dict)
            and not EXACT.accepts(self.arguments[name], value)
        ]


def attempt(function: Formula, case: Case, *, trusted: bool = False) -> Attempt:
    """Call a function on its own copy of the arguments. Only the user's interrupt escapes.

    A record's own formulas are `trusted` to finish, and run with no limit.
    """
    arguments, output, limit = copy.deepcopy(case), Printed(), Limit()
    returned, error = None, None
    with (
        redirect_stdout(output),
        redirect_stderr(output),
        warnings.catch_warnings(action="ignore"),
        np.errstate(all="ignore"),
    ):
        try:
            with nullcontext() if trusted else limit:
                returned = function(*arguments.values())
            if isinstance(returned, np.ndarray | list):  # The next call may write to it again.
                returned = returned.copy()
        except KeyboardInterrupt:
            raise
        except BaseException as caught:
            error = None if limit.passed else caught
    return Attempt(case, arguments, returned, error, str(output), limit)


def attempts(function: Formula, cases: Iterable[Case]) -> list[Attempt]:
    """Try each case in turn, up to the first call that has to be stopped."""
    tries = []
    for case in cases:
        tries.append(attempt(function, case))
        if tries[-1].limit.passed:
            break
    return tries
