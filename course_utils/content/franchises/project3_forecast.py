"""Project 3's test: estimates that are judged by their error on towns with hidden profits."""

import json
from dataclasses import dataclass
from typing import Any

import numpy as np

from course_utils.content.franchises.project3 import ALLOWANCE, ThirdFranchise, rmse
from course_utils.exercises.record import Verdict, wrong
from course_utils.exercises.results import as_json
from course_utils.exercises.values import Values
from course_utils.maths.inputs import Array

STIFF = "That model has too few bends to follow those towns."
OFF_SCALE = "These are far from your own towns' profits. Check the units, and the order."
OVERFITTED = "That curve bent to your own towns' luck, which these towns do not share."


def holds_up(estimates: Array, best: Array, mine: ThirdFranchise) -> bool:
    """Say whether estimates come about as near to the hidden profits as the `best` ones do."""
    with np.errstate(over="ignore"):
        return bool(rmse(estimates, mine._hidden) <= ALLOWANCE * rmse(best, mine._hidden))


@dataclass(frozen=True, eq=False, kw_only=True)
class Forecast(Values):
    """Give estimates for the unseen towns, which pass if they hold up beside the `answer`.

    The hidden profits decide only whether they pass. What a failure is told comes from the
    learner's own table, and never says how large a miss was, or where.
    """

    mine: ThirdFranchise

    def confirms(self, evidence: str) -> bool:
        values, best = np.array(json.loads(evidence), dtype=float), np.asarray(self.answer)
        return values.shape == best.shape and holds_up(values, best, self.mine)

    def judge(self, given: Any) -> Verdict:
        values = self._read(given)
        if values is not None and self.confirms(evidence := as_json(values)):
            return Verdict("correct", self.praise, evidence=evidence)
        verdict = super().judge(given)
        if verdict.outcome == "correct":
            return wrong("Rounding has spoilt these estimates. Keep all their digits.", "rounded")
        if values is not None and verdict.mistake == "wrong-values":
            return self._diagnosis(values)
        return verdict

    @np.errstate(all="ignore")
    def _diagnosis(self, values: Array) -> Verdict:
        """Name what is wrong with a model from its estimates alone, however it was fitted."""
        if not np.isfinite(values.std()):
            return wrong("Some of these estimates are missing or enormous.", "not-finite")
        sizes, profits = self.mine.unseen, self.mine._y
        if self._on_own_towns(values) > 1.5 * profits.std():
            return wrong(OFF_SCALE, "off-scale")
        line = np.polyval(np.polyfit(sizes, values, 1), sizes)
        if np.allclose(values, line, rtol=1e-9, atol=0.02 * values.std()):
            return wrong(STIFF, "too-stiff")
        if self._on_own_towns(values) < 0.97 * self._on_own_towns(np.asarray(self.answer)):
            return wrong(OVERFITTED, "overfitted")
        return wrong(f"Their error on those towns is too large. {self.nudge}", "too-far")

    def _on_own_towns(self, values: Array) -> float:
        """Return the training error of the curve through some estimates, away from its ends."""
        order, inner = self.mine.unseen.argsort(), self.mine._x.argsort()[3:-3]
        heights = np.interp(self.mine._x[inner], self.mine.unseen[order], values[order])
        return float(rmse(heights, self.mine._y[inner]))
