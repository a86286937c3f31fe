"""What can be said of any function that is not right, whatever its exercise.

Each diagnosis is tested on the function before it is given.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from course_utils.exercises.attempts import Attempt, Case, Formula, attempt
from course_utils.exercises.bytecode import divides_down
from course_utils.exercises.limits import MEGABYTES, SECONDS
from course_utils.exercises.record import Verdict, wrong
from course_utils.exercises.results import EXACT, Tolerance, as_numbers, as_typed, kind_of

FLAT = (
    "The checker passes plain, flat arrays, of shape (m,) and not (m, 1). On those * multiplies "
    "cell by cell, @ is the matrix product, and .T does nothing to a flat one."
)
MATRICES = f"np.matrix inputs. {FLAT}"
# Other courses' ways to pass the same inputs: an id, what to say, and how each array is passed.
HABITS: list[tuple[str, str, Callable[[str, Any], Any]]] = [
    ("not-flat", f"columns. {FLAT}", lambda _, a: a[:, None] if a.ndim == 1 else a),
    ("not-flat", MATRICES, lambda _, a: np.asmatrix(a).T if a.ndim == 1 else np.asmatrix(a)),
    ("not-flat", MATRICES, lambda name, a: np.asmatrix(a).T if name == "y" else np.asmatrix(a)),
    (
        "adds-ones",
        "an X with no column of ones. The checker's X already has that column.",
        lambda name, a: a[:, 1:] if name == "X" and a.ndim == 2 and (a[:, 0] == 1).all() else a,
    ),
]


def example(each: Attempt, right: Any) -> str:
    """Show a call's input, the right result, its own, and the start of what it printed."""
    inputs = [f"    {name} = {as_typed(value)}" for name, value in each.case.items()]
    yours = "" if each.returned is None else f", and yours is {as_typed(each.returned)}"
    lines = ["For", *inputs, f"the right result is {as_typed(right)}{yours}."]
    return "\n".join(lines) + printing(each)


def printing(each: Attempt) -> str:
    """Return the lines that show the start of what a call printed, if it printed."""
    printed = each.printed.splitlines()
    heading = "\nYour function printed" + (", to begin with," if len(printed) > 8 else "")
    return heading * bool(printed) + "".join(f"\n    {line[:200]}" for line in printed[:8])


def endless(function: Formula, stopped: Attempt) -> Verdict:
    """Report a call that had to be stopped."""
    inside = stopped.limit.inside
    where = "" if inside in ("", getattr(function, "__name__", "")) else f", inside {inside}"
    what = f"was still running after {SECONDS} seconds{where}"
    other = "If it does end, it needs to do less work."
    if stopped.limit.passed == "memory":
        what = f"had taken over {MEGABYTES} MB of memory{where}"
        other = "Then look for a list or an array that keeps growing."
    return wrong(
        f"Your function {what}, so the checker stopped it. Look for a loop that never ends: does "
        f"each pass change what its condition tests? {other}",
        "endless",
    )


def side_effect(tries: Sequence[Attempt]) -> Verdict | None:
    """Report a change to the caller's arguments, by a function whose results are right."""
    start = "The result is right, but your function changes the caller's"
    for each in tries:
        for name in each.reshaped:
            return wrong(
                f"{start} {name}: it is left with shape {each.arguments[name].shape}. Setting "
                f".shape alters the array that was passed in. {name}.reshape(...) does not.",
                "changes-input",
            )
        for name in each.overwritten:
            return wrong(
                f"{start} {name}, so a second call would start from something else. Operators "
                "such as -=, assigning to a part in square brackets, and sorting or shuffling in "
                f"place all overwrite what was passed in. Work on {name}.copy().",
                "changes-input",
            )
    return None


def features(case: Case) -> int | None:
    """Count a case's features, if it has a design matrix or a θ to tell by."""
    X = case.get("X")
    if isinstance(X, np.ndarray) and X.ndim == 2:
        return int(X.shape[1] - np.all(X[:, 0] == 1))
    return np.size(case["theta"]) - 1 if "theta" in case else None


@dataclass(frozen=True)
class Diagnosis:
    """A function's tries at the ordinary cases, beside the right formula."""

    function: Formula
    tries: Sequence[Attempt]
    formula: Formula
    tolerance: Tolerance

    def _right(self, case: Case) -> Any:
        return attempt(self.formula, case, trusted=True).returned

    def _pairs(self) -> Iterator[tuple[Attempt, Any]]:
        return ((each, self._right(each.case)) for each in self.tries)

    def always_zero(self) -> Verdict | None:
        """Notice results of the right shape that hold nothing but zeros."""
        for each, right in self._pairs():
            wanted = as_numbers(right)
            if wanted is None or not EXACT.accepts(each.returned, np.zeros_like(wanted)):
                return None
        advice = "Print each step, to see where the zero comes from."
        if divides_down(self.function):
            advice = "Look for //, which rounds down: 1 // 6 is 0. To divide, write /."
        return wrong(f"Your result is always 0. {advice}", "always-zero")

    def habit(self) -> Verdict | None:
        """Notice a function that is right for inputs passed in some other way."""
        transposes = "T" in getattr(getattr(self.function, "__code__", None), "co_names", ())
        for id, what, convert in HABITS:
            if what is MATRICES and not transposes:  # Then a matrix works only by accident.
                continue
            for each, right in self._pairs():
                arrays = {k: v for k, v in each.case.items() if isinstance(v, np.ndarray)}
                passed = {name: convert(name, array) for name, array in arrays.items()}
                other = attempt(self.function, each.case | passed)
                if other.limit.passed:
                    return None
                alike = all(v is arrays[name] for name, v in passed.items())
                if alike or not self.tolerance.accepts(other.returned, right):
                    break
            else:
                return wrong(f"Your function does give the right results for {what}", id)
        return None

    def general(self, failed: Attempt) -> Verdict:
        """Say what is plainly so of a wrong result, or else that its cause is not known."""
        right = self._right(failed.case)
        if failed.returned is None:
            does = "prints, but hands" if failed.printed else "hands"
            advice = "Make sure that it always reaches a return, followed by the result."
            return wrong(f"Your function {does} nothing back. {advice}", "no-return")
        found = self._extra(failed) or self.habit() or self._ignored() or self._rounded()
        if found:
            return found
        given, wanted = failed.value, as_numbers(right)
        misshapen = wanted is not None and (given is None or given.shape != wanted.shape)
        if misshapen or (wanted is None and given is not None):
            got, asked = kind_of(failed.returned), kind_of(right)
            what = f"{got}, but not all numbers" if given is None and got == asked else got
            if what != asked:
                return wrong(f"Your function returns {what}, and should return {asked}.", "shape")
        numeric = given is not None and wanted is not None
        if numeric and np.isfinite(right).all() and not np.isfinite(np.asarray(given)).all():
            return wrong(
                "Your result holds NaN or infinity. Look for a division by zero, the root of a "
                "negative number, the mean of nothing, or numbers that grow without limit.",
                "not-finite",
            )
        return wrong(
            "The result differs, in a way that the checker does not recognise. Work this input "
            "through on paper, and print each step of your function to see where the two part."
        )

    def _extra(self, failed: Attempt) -> Verdict | None:
        if not isinstance(failed.returned, tuple) or not 1 < len(failed.returned) < 4:
            return None
        for index, place in enumerate(["first", "second", "third"][: len(failed.returned)]):
            if all(
                isinstance(each.returned, tuple)
                and self.tolerance.accepts(each.returned[index : index + 1], [right])
                for each, right in self._pairs()
            ):
                return wrong(
                    f"Your function returns {len(failed.returned)} things, and the {place} is the "
                    "right result. Return that alone, with no history or other working beside it.",
                    "extra-results",
                )
        return None

    def _ignored(self) -> Verdict | None:
        """Name the arguments that change the right result, and never change this one."""
        if not all(e.value is not None and np.isfinite(e.value).all() for e in self.tries):
            return None
        ignored = []
        for name in self.tries[0].case:
            matters = False
            for each, right in self._pairs():
                old: Any = each.case.get(name)
                if as_numbers(old) is None or isinstance(old, bool):
                    break
                new = (np.array(old) * 2 + 1).tolist() if isinstance(old, list) else old * 2 + 1
                other = attempt(self.function, each.case | {name: new})
                if other.limit.passed:
                    return None
                if not EXACT.accepts(other.returned, each.returned):
                    break
                moved = self._right(other.case)
                matters |= moved is not None and not self.tolerance.accepts(moved, right)
            else:
                ignored += [name] * matters
        if not ignored:
            return None
        return wrong(
            f"Your result stays the same when the checker changes {' or '.join(ignored)}, and it "
            "should not. Follow each of the function's own arguments through to the result.",
            "ignores-argument",
        )

    def _rounded(self) -> Verdict | None:
        pairs = [(each.returned, as_numbers(right)) for each, right in self._pairs()]
        for places in range(4):
            if all(
                right is not None and Tolerance(1e-9, 0).accepts(given, right.round(places))
                for given, right in pairs
            ):
                return wrong("This is the right result, rounded. Return the full value.", "rounded")
        return None
