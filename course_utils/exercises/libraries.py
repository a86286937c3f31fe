"""Exercises whose answer is a function that calls another library."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from course_utils.exercises.attempts import Attempt
from course_utils.exercises.crashes import summary
from course_utils.exercises.functions import Formula, Function, Sign
from course_utils.exercises.record import Verdict, wrong


@dataclass(frozen=True, eq=False, kw_only=True)
class LibraryFunction(Function):
    """A function whose solution calls a library that the checker never loads.

    `formula` gives the right results with NumPy alone. A sign may also be a regular expression,
    which is sought in the error that the library raises.
    """

    formula: Formula

    @cached_property
    def right(self) -> list[Formula]:
        return [self.formula]

    def _shows(self, sign: Sign | str, tries: Sequence[Attempt]) -> bool:
        if isinstance(sign, str):
            return any(each.error and re.search(sign, summary(each.error)) for each in tries)
        return super()._shows(sign, tries)

    def _failure(self, function: Formula, tries: Sequence[Attempt], right: Formula) -> Verdict:
        for mistake in self.mistakes:
            if (error := tries[-1].error) and any(self._shows(s, tries) for s in mistake.signs):
                return wrong(f"{mistake.message}\nPython said: {summary(error)}", mistake.id)
        return super()._failure(function, tries, right)
