"""Compare a function's results with those of a record's formulas, right or wrong."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from course_utils.exercises.attempts import Attempt, Case, Formula, attempt
from course_utils.exercises.results import Tolerance
from course_utils.maths.inputs import Array


@dataclass(frozen=True)
class AnyMultipleOf:
    """A mistake whose results are a formula's, times one positive constant of any size."""

    formula: Formula


@dataclass(frozen=True)
class Always:
    """A mistake known by something that is true of every result, taken as an array of floats."""

    symptom: Callable[[Array], Any]


Sign = Formula | AnyMultipleOf | Always


class Comparer:
    """Runs each of one record's formulas once on each of its cases, and keeps the results."""

    def __init__(self, tolerance: Tolerance) -> None:
        self.tolerance = tolerance
        self._results: dict[tuple[Formula, int], Attempt] = {}

    def result(self, formula: Formula, case: Case) -> Attempt:
        """Return a formula's try at a case."""
        key = (formula, id(case))
        if key not in self._results:
            self._results[key] = attempt(formula, case, trusted=True)
        return self._results[key]

    def agrees(self, formula: Formula, *tries: Attempt, factor: float | None = None) -> bool:
        """Whether every try gave a formula's result, or `factor` times its result."""
        for each in tries:
            wanted = self.result(formula, each.case)
            if not (each.finished and wanted.finished):
                return False
            given = each.returned
            if factor is not None and each.value is not None:
                given = each.value / factor
            if not self.tolerance.accepts(given, wanted.returned):
                return False
        return True

    def shows(self, sign: Sign, failed: Attempt, tries: Sequence[Attempt]) -> bool:
        """Whether all the tries have a mistake's sign.

        A wrong formula need not have a result for every case, but it must for the one that failed.
        """
        if isinstance(sign, Always):
            try:
                return all(each.value is not None and sign.symptom(each.value) for each in tries)
            except (IndexError, ValueError):  # The result has some other shape altogether.
                return False
        formula, factor = sign, None
        if isinstance(formula, AnyMultipleOf):
            formula = formula.formula
            factor = self._factor(formula, failed)
            if not factor > 0:
                return False
        if not self.agrees(formula, failed, factor=factor):
            return False
        known = [each for each in tries if self.result(formula, each.case).finished]
        return self.agrees(formula, *known, factor=factor)

    def _factor(self, formula: Formula, each: Attempt) -> float:
        """Return the number by which a formula's result comes nearest to a try's, or 0."""
        given, base = each.value, self.result(formula, each.case).value
        if given is None or base is None or given.shape != base.shape:
            return 0
        return float(np.vdot(given, base) / np.vdot(base, base))
