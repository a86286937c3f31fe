"""Exercises whose answer is several numbers: a short list, an array or a table."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from course_utils.exercises.numerals import agrees, allowance, numbers, plain
from course_utils.exercises.record import Exercise, Verdict, wrong
from course_utils.exercises.results import as_json, in_brief
from course_utils.maths.inputs import Array, count

MOST_SHOWN = 12  # Numbers. Of a longer answer, a verdict shows the size and the first few.


@dataclass(frozen=True, eq=False, kw_only=True)
class Values(Exercise):
    """Give several numbers, each judged as a `Number` is. A mistake's signs are wrong answers.

    Attributes
    ----------
    answer : a list, or a table with a row for each example. Use nan for a missing value.
    columns : the names of the answer's columns, if it must be a DataFrame. It may have others too.
    """

    answer: ArrayLike
    columns: Sequence[str] = ()
    nudge: str = ""
    within: float | None = None
    variable: str = "answer"

    def __post_init__(self) -> None:
        super().__post_init__()
        signs = [sign for mistake in self.mistakes for sign in mistake.signs]
        if any(numbers(each) is None or not np.ndim(each) for each in [self.answer, *signs]):
            raise ValueError(
                f"In {self.name!r}, give the answer and each sign as a list or a table of numbers."
            )

    @property
    def worked_code(self) -> str:
        listed = np.vectorize(plain, otypes=[object])(self.answer).tolist()
        return self.solution or f"{self.variable} = {listed}"

    @property
    def summary(self) -> str:
        return self.praise

    @property
    def answer_key(self) -> list[Any]:
        return [self.answer, self.within, list(self.columns)]

    def _has_columns(self, given: Any) -> bool:
        """Whether it has all the columns that are asked for, if any are."""
        return set(self.columns) <= set(getattr(given, "columns", ()))

    def _read(self, given: Any) -> Array | None:
        if isinstance(given, str):
            text = given.strip("[]() \n")
            # Where spaces or semicolons part the numbers, a comma may be inside a number.
            separator = r"[,;]?\s+|;" if re.search(r"[\s;]", text) else ","
            given = re.split(separator, text)
        elif self.columns and self._has_columns(given):
            given = given[list(self.columns)]
        values = numbers(given)
        return None if values is None else np.atleast_1d(values.squeeze())

    def _is(self, values: Array, exact: ArrayLike, within: ArrayLike | None) -> bool:
        """Whether each value agrees with the exact one. A single row or column counts as flat."""
        if values.shape != np.atleast_1d(np.squeeze(exact)).shape:
            return False
        return bool(agrees(values.reshape(np.shape(exact)), exact, within).all())

    def shown(self, given: Any) -> str:
        values = self._read(given)
        if values is None:
            return in_brief(given)
        if values.ndim == 1 and values.size <= MOST_SHOWN:
            return f"[{_listed(values)}]"
        summary = f"{_shape(values)}, starting {_listed(values.ravel()[:4])}"
        if self.columns and self._has_columns(given) and len(given.columns) > len(self.columns):
            return f"in the columns that are checked, {summary}"
        return summary

    def recorded(self, given: Any) -> Any:
        values = self._read(given)
        if values is None:
            return None
        return {"shape": list(values.shape), "first": [plain(v) for v in values.flat[:12]]}

    def confirms(self, evidence: str) -> bool:
        return self._is(np.array(json.loads(evidence), dtype=float), self.answer, self.within)

    def judge(self, given: Any) -> Verdict:
        if isinstance(given, list | tuple) and any(part is ... for part in given):
            return Verdict("not tried yet", "Put a number in place of each set of three dots.")
        if not self._has_columns(given):
            return self._known_mistake(self._read(given)) or self._not_the_table(given)
        if text := self._text_column(given):
            return text
        values = self._read(given)
        answer = np.atleast_1d(np.asarray(self.answer, dtype=float).squeeze())
        if values is None:
            said = f"Give {_shape(answer)}. Some of what you gave cannot be read as numbers."
            return wrong(said, "not-numbers")
        if self._is(values, answer, self.within):
            return Verdict("correct", self.praise, evidence=as_json(values))
        return self._known_mistake(values) or self._fault(values, answer)

    def _text_column(self, table: Any) -> Verdict | None:
        for name in self.columns:
            if np.asarray(table[name]).dtype.kind not in "biuf":
                return wrong(
                    f"The column {name} has the type {table[name].dtype}, which is not a type of "
                    "number. Text with signs such as $ becomes numbers only once they are removed "
                    "and the rest is converted and stored in the table.",
                    "still-text",
                )
        return None

    def _known_mistake(self, values: Array | None) -> Verdict | None:
        """Notice one of the record's wrong answers, or the right one without its first row."""
        if values is None:
            return None
        answer = np.asarray(self.answer, dtype=float)
        for mistake in self.mistakes:
            for sign in mistake.signs:
                if self._is(values, sign, allowance(sign, answer, self.within)):
                    return mistake.verdict
        if len(answer) > 5 and self._is(values, answer[1:], self.within):
            return wrong("The first row is missing, and the rest are right.", "lost-first-row")
        return None

    def _not_the_table(self, given: Any) -> Verdict:
        names = ", ".join(self.columns)
        if hasattr(given, "columns"):
            yours = ", ".join(map(str, given.columns))[:200]
            return wrong(f"The table needs the columns {names}. It has {yours}.", "wrong-columns")
        said = f"Give a pandas table, with the columns {names}."
        if isinstance(given, str | Path):
            said += " That is text or a path. pd.read_csv reads a table from a file."
        return wrong(said, "not-a-table")

    def _fault(self, values: Array, answer: Array) -> Verdict:
        """Say how some numbers differ from the answer."""
        if self._is(values.T, answer, self.within):
            return wrong("That is the answer with its rows and columns exchanged.", "transposed")
        if values.shape != answer.shape:
            said = f"That is {_shape(values)}, and the answer is {_shape(answer)}."
            return wrong(f"{said} {self.nudge}".strip(), "wrong-shape")
        for axis in range(answer.ndim):
            if self._is(_ordered(values, axis), _ordered(answer, axis), self.within):
                return wrong("The numbers are right, but in the wrong order.", "wrong-order")
        if self._is(-values, answer, self.within):
            return wrong("The sizes are right, but look again at the signs.", "wrong-sign")
        misses = np.argwhere(~agrees(values, answer, self.within))
        tally = f"You have {answer.size - len(misses):,} of the {answer.size:,} right."
        look = f"Look at the {values[tuple(misses[0])]:,.10g} at index {misses[0].tolist()}."
        return wrong(f"{tally} {look} {self.nudge}".strip(), "wrong-values")


def _ordered(values: Array, axis: int) -> Array:
    """Sort a list, or a table's whole rows or whole columns."""
    rows = np.moveaxis(values, axis, 0)
    return rows[np.lexsort(rows.reshape(len(rows), -1).T)]


def _listed(values: Array) -> str:
    return ", ".join(f"{value:.6g}" for value in values)


def _shape(values: Array) -> str:
    if values.ndim == 1:
        return count(len(values), "number")
    return f"a table of shape {values.shape}"
