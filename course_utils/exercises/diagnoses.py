"""What can be proved about a function that is not right, from its results alone."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from course_utils.exercises.attempts import Attempt, Case, Formula, attempt
from course_utils.exercises.numerals import NOT_FINITE
from course_utils.exercises.record import Verdict, wrong
from course_utils.exercises.relations import Relation, relations
from course_utils.exercises.results import ARITHMETIC, EXACT, Tolerance, as_numbers, kind_of, parts
from course_utils.maths.inputs import Array

NOT_RIGHT = (
    "Your result is not the right one. Work through the input below, one step at a time, and "
    "find the first step at which your code gives another value."
)
MOST_PLACES = 6  # More wrong positions than these are not listed.


class _NeverEnds(Exception):
    """A function had to be stopped on an input that a diagnosis made, so that diagnosis ends."""


def side_effect(tries: Sequence[Attempt]) -> str:
    """Say which of the caller's arguments a function changed, if it changed any."""
    for each in tries:
        if each.reshaped:
            name = each.reshaped[0]
            return (
                f"Your function leaves the caller's {name} with shape "
                f"{each.arguments[name].shape}. {name}.reshape(...) gives a new shape and leaves "
                f"{name} as it was."
            )
        if each.overwritten:
            name = each.overwritten[0]
            return (
                f"Your function changes the caller's {name}, so a second call would start from "
                f"other values. In Python, a change that is made in place, as by -=, shows under "
                f"every name for that object. {name}.copy() makes a separate one."
            )
    return ""


def features(case: Case) -> int | None:
    """Count a case's features, if it has a design matrix or a θ to tell by."""
    X = case.get("X")
    if isinstance(X, np.ndarray) and X.ndim == 2:
        return int(X.shape[1] - 1 if _has_ones(X) else X.shape[1])
    return np.size(case["theta"]) - 1 if "theta" in case else None


def _has_ones(X: Any) -> bool:
    return isinstance(X, np.ndarray) and X.ndim == 2 and bool(np.all(X[:, 0] == 1))


# What is plainly so of the one result that the learner is shown.


def no_return(failed: Attempt) -> Verdict | None:
    """Notice a function that returned nothing."""
    if failed.returned is not None:
        return None
    does = "prints, but returns" if failed.printed else "returns"
    rule = "A function gives its result only when it reaches `return`, followed by that result."
    return wrong(f"Your function {does} nothing. {rule}", "no-return")


def misshapen(failed: Attempt, right: Any) -> Verdict | None:
    """Notice a result of another kind or shape than the right one."""
    given, wanted = failed.value, as_numbers(right)
    if given is not None and wanted is not None and given.shape == wanted.shape:
        return None
    got, asked = kind_of(failed.returned), kind_of(right)
    if given is None and wanted is not None and parts(failed.returned) is not None:
        said = f"Your function returns {got}, in which some item is not a plain number."
        return wrong(f"{said} It should return {asked}, with one number in each place.", "shape")
    if given is not None and wanted is not None and got == asked:
        got, asked = f"values of shape {given.shape}", f"shape {wanted.shape}"
    if _length(failed.returned) == _length(right) and wanted is None:
        return None
    return wrong(f"Your function returns {got}, and should return {asked}.", "shape")


def _length(value: Any) -> int | None:
    items = parts(value)
    return None if items is None else len(items)


def not_finite(failed: Attempt, right: Any) -> Verdict | None:
    """Notice NaN or infinity where the right result has none."""
    given, wanted = failed.value, as_numbers(right)
    if given is None or wanted is None or np.isfinite(given).all() or not np.isfinite(wanted).all():
        return None
    return wrong(f"Your result holds NaN or infinity. {NOT_FINITE}", "not-finite")


def differences(failed: Attempt, right: Any, tolerance: Tolerance) -> Verdict:
    """Say which parts of a result are wrong, when it has the right shape."""
    if type(tolerance) is not Tolerance:  # Such a result is judged as a whole.
        return wrong(NOT_RIGHT)
    given, wanted = failed.value, as_numbers(right)
    views = {"item": (parts(failed.returned), parts(right))}
    if given is not None and wanted is not None and wanted.ndim == 2:
        views = {"row": (parts(given), parts(wanted)), "column": (parts(given.T), parts(wanted.T))}
    for word, (yours, theirs) in views.items():
        if yours is None or theirs is None or len(yours) != len(theirs):
            continue
        pairs = enumerate(zip(yours, theirs, strict=True))
        places = [str(index) for index, pair in pairs if not tolerance.accepts(*pair)]
        if 0 < len(places) < min(len(theirs), MOST_PLACES + 1):
            return wrong(
                f"On the input below, your result is wrong only in {word} {', '.join(places)}, "
                "counting from 0. Work out that part by hand, and compare it with your code."
            )
    return wrong(NOT_RIGHT)


def _changed(value: Any) -> Any:
    """Return other numbers of the same type and shape."""
    if isinstance(value, list):
        return (np.array(value) * 2 + 1).tolist()
    return value * 2 + 1


def _is_whole(values: Array | None) -> bool:
    """Whether some numbers have no decimals. Very large floats never have any."""
    return values is not None and bool(
        np.all((abs(values - values.round()) < 1e-6) & (abs(values) < 1e9))
    )


@dataclass(frozen=True)
class Diagnosis:
    """What is true of every one of a function's `tries`, all of which came to an end.

    Attributes
    ----------
    right : gives the right result for the case of any of the tries
    formula : the right function
    """

    function: Formula
    tries: Sequence[Attempt]
    right: Callable[[Case], Any]
    formula: Formula

    def _pairs(self) -> Iterator[tuple[Attempt, Any]]:
        """Yield each try, with the right result."""
        return ((each, self.right(each.case)) for each in self.tries)

    def _try_instead(self, case: Case) -> Attempt:
        other = attempt(self.function, case)
        if other.limit.passed:
            raise _NeverEnds
        return other

    def related(self, failed: Attempt) -> Verdict | None:
        """Find a formula that turns every right result into the function's."""
        if len(self.tries) < 2:  # One number is always some multiple of another.
            return None
        for relation in relations(self.formula, failed, self.right(failed.case)):
            if self._holds(relation, failed):
                return wrong(relation.message, relation.id)
        return self._extra()

    def _holds(self, relation: Relation, failed: Attempt) -> bool:
        """A relation need not have a result for every case, but it must for the one that failed."""
        for each, right in self._pairs():
            try:
                expected = relation.result(each.case, as_numbers(right))
            except Exception:
                if each is failed:
                    return False
                continue
            if not ARITHMETIC.accepts(each.returned, expected):
                return False
        return True

    def _extra(self) -> Verdict | None:
        """Notice the right result among two or three things that are returned together."""
        if not all(isinstance(e.returned, tuple) and 1 < len(e.returned) < 4 for e in self.tries):
            return None
        for index, place in enumerate(["first", "second", "third"]):
            if all(
                ARITHMETIC.accepts(each.returned[index : index + 1], [right])
                for each, right in self._pairs()
            ):
                return wrong(
                    f"Your function returns {len(self.tries[0].returned)} things, and the {place} "
                    "is the right result. Return that alone.",
                    "extra-results",
                )
        return None

    def whole_numbers(self) -> Verdict | None:
        """Notice results that never have decimals, where the right ones do."""
        rights = [as_numbers(right) for _, right in self._pairs()]
        if any(each is None for each in rights) or all(map(_is_whole, rights)):
            return None
        if not all(_is_whole(each.value) for each in self.tries):
            return None
        said = "Your result has only whole numbers, where the right one can have decimals."
        returned = self.tries[0].returned
        if isinstance(returned, np.ndarray) and returned.dtype.kind in "iu":
            said += (
                " The array that you return holds integers, so it drops the decimals of any value "
                "that is stored in it. It must hold floats."
            )
        return wrong(said, "whole-numbers")

    def adds_ones(self) -> Verdict | None:
        """Notice a function that is right for an X that has no column of ones."""
        try:
            for each, right in self._pairs():
                if not _has_ones(each.case.get("X")):
                    return None
                other = self._try_instead(each.case | {"X": each.case["X"][:, 1:]})
                if not ARITHMETIC.accepts(other.returned, right):
                    return None
        except _NeverEnds:
            return None
        return wrong(
            "Your function gives the right results for an X with no column of ones. The "
            "checker's X already has that column.",
            "adds-ones",
        )

    def ignored(self) -> Verdict | None:
        """Name the arguments that change the right result, and never change this one."""
        if not all(e.value is not None and np.isfinite(e.value).all() for e in self.tries):
            return None
        try:
            ignored = [name for name in self.tries[0].case if self._ignores(name)]
        except _NeverEnds:
            return None
        if not ignored:
            return None
        return wrong(
            f"Your result stayed the same when the checker changed {' or '.join(ignored)}, and the "
            "right result did not.",
            "ignores-argument",
        )

    def _ignores(self, name: str) -> bool:
        """Whether changing one argument changes some right result, and none of the function's."""
        matters = False
        for each, right in self._pairs():
            value = each.case.get(name)
            if as_numbers(value) is None or isinstance(value, bool):
                return False
            other = self._try_instead(each.case | {name: _changed(value)})
            if not EXACT.accepts(other.returned, each.returned):
                return False
            new_right = attempt(self.formula, other.case, trusted=True).returned
            if new_right is not None and not ARITHMETIC.accepts(new_right, right):
                matters = True
        return matters
