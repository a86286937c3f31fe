"""Compare a function's results with those of a record's formulas, right or wrong."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from course_utils.exercises.attempts import Attempt, Case, Formula, attempt
from course_utils.exercises.results import ARITHMETIC, Tolerance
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
        # A result that is only near a mistake's does not prove it. A record that sets its own
        # tolerance has results that cannot be exact.
        self._for_signs = ARITHMETIC if tolerance == Tolerance() else tolerance
        self._results: dict[tuple[Formula, int], Attempt] = {}

    def result(self, formula: Formula, case: Case) -> Attempt:
        """Return a formula's try at a case."""
        key = (formula, id(case))
        if key not in self._results:
            self._results[key] = attempt(formula, case, trusted=True)
        return self._results[key]

    def agrees(self, formula: Formula, *tries: Attempt) -> bool:
        """Whether every try gave a formula's result, as nearly as a pass needs."""
        return all(self._gave(formula, each, self.tolerance) for each in tries)

    def _gave(
        self, formula: Formula, each: Attempt, tolerance: Tolerance, factor: float | None = None
    ) -> bool:
        """Whether a try gave a formula's result, or `factor` times its result."""
        wanted = self.result(formula, each.case)
        if not (each.finished and wanted.finished):
            return False
        given = each.returned
        if factor is not None and each.value is not None:
            given = each.value / factor
        return tolerance.accepts(given, wanted.returned)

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
        return self._gave(formula, failed, self._for_signs, factor) and all(
            self._gave(formula, each, self._for_signs, factor)
            for each in tries
            if self.result(formula, each.case).finished
        )

    def _factor(self, formula: Formula, each: Attempt) -> float:
        """Return the number by which a formula's result comes nearest to a try's, or 0."""
        given, base = each.value, self.result(formula, each.case).value
        if given is None or base is None or given.shape != base.shape:
            return 0
        return float(np.vdot(given, base) / np.vdot(base, base))
