"""Project 3's exercise "p3-unseen": predict the test set."""

import json
from dataclasses import dataclass
from typing import Any

import numpy as np

from course_utils.content.franchises import after_the_choice
from course_utils.content.franchises.project3 import (
    ALLOWANCE,
    ThirdFranchise,
    ThirdTruth,
    curves,
    rmse,
)
from course_utils.exercises.record import Mistake, Verdict, wrong
from course_utils.exercises.results import as_json
from course_utils.exercises.values import Values
from course_utils.maths.inputs import Array

STIFF = "These predictions lie on a line, or on a curve that is too simple. That is underfitting."
OFF_SCALE = (
    "These are far from your own towns' profits. The curve predicts profit from population, in "
    "the table's units, and np.polyfit takes the feature first."
)
ROUNDED = "These are the right predictions with too few digits. Keep all their digits."
OVERFITTED = (
    "These predictions follow your training set more closely than the selected model does, and "
    "the test set less closely. That is overfitting: the test set has different noise."
)


def _is_near_enough(predictions: Array, best: Array, truth: ThirdTruth) -> bool:
    """Say whether predictions come about as near to the test profits as the `best` ones do."""
    with np.errstate(over="ignore"):
        return bool(rmse(predictions, truth.hidden) <= ALLOWANCE * rmse(best, truth.hidden))


@dataclass(frozen=True, eq=False, kw_only=True)
class Forecast(Values):
    """Give predictions for the test set, which pass if they are about as good as the `answer`.

    The test profits decide only whether they pass. What a failure is told comes from the
    learner's own table, and never says how large an error was, or where.
    """

    mine: ThirdFranchise
    truth: ThirdTruth

    def confirms(self, evidence: str) -> bool:
        values, best = np.array(json.loads(evidence), dtype=float), np.asarray(self.answer)
        return values.shape == best.shape and _is_near_enough(values, best, self.truth)

    def judge(self, given: Any) -> Verdict:
        values = self._read(given)
        if values is not None:
            evidence = as_json(values)
            if self.confirms(evidence):
                return Verdict("correct", self.praise, evidence=evidence)
        verdict = super().judge(given)
        if verdict.outcome == "correct":
            return wrong(ROUNDED, "rounded")
        if values is not None and verdict.mistake == "wrong-values":
            return self._diagnosis(values)
        return verdict

    @np.errstate(all="ignore")
    def _diagnosis(self, values: Array) -> Verdict:
        """Name what is wrong with a model from its predictions alone, however it was fitted."""
        if not np.isfinite(values.std()):
            return wrong("Some of these predictions are missing or enormous.", "not-finite")
        sizes, profits = self.mine.unseen, self.truth.y
        if self._training_error(values) > 1.5 * profits.std():
            return wrong(OFF_SCALE, "off-scale")
        line = np.polyval(np.polyfit(sizes, values, 1), sizes)
        if np.allclose(values, line, rtol=1e-9, atol=0.02 * values.std()):
            return wrong(STIFF, "too-stiff")
        if self._training_error(values) < 0.97 * self._training_error(np.asarray(self.answer)):
            return wrong(OVERFITTED, "overfitted")
        return wrong(f"Their test error is too large. {self.nudge}", "too-far")

    def _training_error(self, values: Array) -> float:
        """Return the training error of the curve through some predictions, away from its ends."""
        order = self.mine.unseen.argsort()
        inner = self.truth.x.argsort()[3:-3]
        heights = np.interp(self.truth.x[inner], self.mine.unseen[order], values[order])
        return float(rmse(heights, self.truth.y[inner]))


def make_exercise(mine: ThirdFranchise, truth: ThirdTruth) -> Forecast:
    every, best = curves(truth.x, truth.y, mine.unseen), truth.degree - 1
    error = rmse(every[best], truth.hidden) * mine.dollar_unit
    too_complex = [
        each for each in every[best + 1 :] if not _is_near_enough(each, every[best], truth)
    ]
    return Forecast(
        "p3-unseen",
        title="predict the test set",
        question="""
            Fit your selected model to all your towns. Make an array called `forecast`, with its
            prediction for each population in the test set, `mine.unseen`, in the table's units.
            The checker compares it with those towns' real profits. Any model passes if its test
            RMSE is at most 8% above that of the degree that cross-validation selects.
        """,
        hints=["The folds were only for model selection. Train the final model on all your towns."],
        variable="forecast",
        answer=every[best],
        mine=mine,
        truth=truth,
        solution="""
            curve = np.polyfit(x, y, np.argmin(errors) + 1)
            forecast = np.polyval(curve, mine.unseen)
        """,
        explanation="""
            The test set was not used for training or for model selection, so its error is the one
            to report. The lowest of nine validation errors tends to be too low for its model,
            because it was chosen for being low.
        """,
        praise=f"They are close enough. The selected model's test RMSE is ${error:,.0f}.",
        nudge="np.polyfit takes the populations first. Use the degree that has the lowest "
        "validation error, and give one prediction for each value of `mine.unseen`, in its order. "
        "np.polyval takes the coefficients first.",
        mistakes=[
            Mistake("too-stiff", STIFF, *every[:best]),
            Mistake("overfitted", OVERFITTED, *too_complex),
            Mistake(
                "converted-twice",
                "These are the predictions for `mine.unseen / mine.people_unit`. `mine.unseen` is "
                "already in the table's units.",
                curves(truth.x, truth.y, mine.unseen / mine.people_unit)[best],
            ),
            Mistake(
                "dollars",
                "These are in dollars. Keep the table's units.",
                every[best] * mine.dollar_unit,
            ),
        ],
        points=6,
        reteach="choose-the-degree",
        builds_on=["p3-degree"],
    )


EXERCISE = after_the_choice(3, make_exercise)
