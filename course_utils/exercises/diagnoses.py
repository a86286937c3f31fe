"""What can be said of any function that is not right, whatever its exercise.

Each diagnosis is tested on the function before it is given.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from course_utils.exercises.attempts import Attempt, Case, Formula, attempt
from course_utils.exercises.bytecode import divides_down, transposes
from course_utils.exercises.limits import MEGABYTES, SECONDS
from course_utils.exercises.record import Verdict, wrong
from course_utils.exercises.results import EXACT, Tolerance, as_numbers, as_typed, kind_of
from course_utils.maths.inputs import Array

FLAT = (
    "The checker passes plain, flat arrays, of shape (m,) and not (m, 1). On those * multiplies "
    "cell by cell, @ is the matrix product, and .T does nothing to a flat one."
)
MATRICES = f"np.matrix inputs. {FLAT}"
UNRECOGNISED = (
    "The result differs, in a way that the checker does not recognise. Work this input "
    "through on paper, and print each step of your function to see where the two part."
)


@dataclass(frozen=True)
class Habit:
    """Another course's way to pass the same inputs. `convert` takes an array's name and value."""

    mistake: str
    description: str
    convert: Callable[[str, Array], Any]
    needs_transpose: bool = False  # With no .T in the code, a matrix works only by accident.


def _as_columns(name: str, array: Array) -> Array:
    return array[:, None] if array.ndim == 1 else array


def _as_column_matrices(name: str, array: Array) -> Any:
    return np.asmatrix(array).T if array.ndim == 1 else np.asmatrix(array)


def _as_matrices_with_y_a_column(name: str, array: Array) -> Any:
    return np.asmatrix(array).T if name == "y" else np.asmatrix(array)


def _without_ones(name: str, array: Array) -> Array:
    has_ones = name == "X" and array.ndim == 2 and (array[:, 0] == 1).all()
    return array[:, 1:] if has_ones else array


HABITS = [
    Habit("not-flat", f"columns. {FLAT}", _as_columns),
    Habit("not-flat", MATRICES, _as_column_matrices, needs_transpose=True),
    Habit("not-flat", MATRICES, _as_matrices_with_y_a_column, needs_transpose=True),
    Habit(
        "adds-ones",
        "an X with no column of ones. The checker's X already has that column.",
        _without_ones,
    ),
]


class _NeverEnds(Exception):
    """A function had to be stopped on an input that a diagnosis made, so that diagnosis ends."""


def example(each: Attempt, right: Any) -> str:
    """Show a call's input, the right result, its own, and the start of what it printed."""
    inputs = [f"    {name} = {as_typed(value)}" for name, value in each.case.items()]
    yours = "" if each.returned is None else f", and yours is {as_typed(each.returned)}"
    lines = ["For", *inputs, f"the right result is {as_typed(right)}{yours}."]
    return "\n".join(lines) + printing(each)


def printing(each: Attempt) -> str:
    """Return the lines that show the start of what a call printed, if it printed."""
    printed = each.printed.splitlines()
    if not printed:
        return ""
    heading = "\nYour function printed"
    if len(printed) > 8:
        heading += ", to begin with,"
    return heading + "".join(f"\n    {line[:200]}" for line in printed[:8])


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
        if each.reshaped:
            name = each.reshaped[0]
            return wrong(
                f"{start} {name}: it is left with shape {each.arguments[name].shape}. Setting "
                f".shape alters the array that was passed in. {name}.reshape(...) does not.",
                "changes-input",
            )
        if each.overwritten:
            name = each.overwritten[0]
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
        has_ones = np.all(X[:, 0] == 1)
        return int(X.shape[1] - 1 if has_ones else X.shape[1])
    return np.size(case["theta"]) - 1 if "theta" in case else None


def _no_return(failed: Attempt) -> Verdict | None:
    if failed.returned is not None:
        return None
    does = "prints, but hands" if failed.printed else "hands"
    advice = "Make sure that it always reaches a return, followed by the result."
    return wrong(f"Your function {does} nothing back. {advice}", "no-return")


def _misshapen(failed: Attempt, right: Any) -> Verdict | None:
    """Notice a result of another kind or shape than the right one."""
    given, wanted = failed.value, as_numbers(right)
    if given is None and wanted is None:
        return None
    if given is not None and wanted is not None and given.shape == wanted.shape:
        return None
    got, asked = kind_of(failed.returned), kind_of(right)
    if got != asked:
        return wrong(f"Your function returns {got}, and should return {asked}.", "shape")
    if given is None:
        said = f"Your function returns {got}, but not all numbers, and should return {asked}."
        return wrong(said, "shape")
    return None


def _not_finite(failed: Attempt, right: Any) -> Verdict | None:
    given, wanted = failed.value, as_numbers(right)
    if given is None or wanted is None or np.isfinite(given).all() or not np.isfinite(wanted).all():
        return None
    return wrong(
        "Your result holds NaN or infinity. Look for a division by zero, the root of a "
        "negative number, the mean of nothing, or numbers that grow without limit.",
        "not-finite",
    )


def _changed(value: Any) -> Any:
    """Return other numbers of the same type and shape."""
    if isinstance(value, list):
        return (np.array(value) * 2 + 1).tolist()
    return value * 2 + 1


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
        """Yield each try, with the right result."""
        return ((each, self._right(each.case)) for each in self.tries)

    def _try_instead(self, case: Case) -> Attempt:
        other = attempt(self.function, case)
        if other.limit.passed:
            raise _NeverEnds
        return other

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
        habits = [each for each in HABITS if transposes(self.function) or not each.needs_transpose]
        try:
            habit = next((each for each in habits if self._is_right_with(each)), None)
        except _NeverEnds:
            return None
        if habit is None:
            return None
        said = f"Your function does give the right results for {habit.description}"
        return wrong(said, habit.mistake)

    def _is_right_with(self, habit: Habit) -> bool:
        for each, right in self._pairs():
            arrays = {k: v for k, v in each.case.items() if isinstance(v, np.ndarray)}
            converted = {name: habit.convert(name, array) for name, array in arrays.items()}
            if all(converted[name] is arrays[name] for name in arrays):
                return False
            other = self._try_instead(each.case | converted)
            if not self.tolerance.accepts(other.returned, right):
                return False
        return True

    def general(self, failed: Attempt) -> Verdict:
        """Say what is plainly so of a wrong result, or else that its cause is not known."""
        right = self._right(failed.case)
        return (
            _no_return(failed)
            or self._extra(failed)
            or self.habit()
            or self._ignored()
            or self._rounded()
            or _misshapen(failed, right)
            or _not_finite(failed, right)
            or wrong(UNRECOGNISED)
        )

    def _extra(self, failed: Attempt) -> Verdict | None:
        """Notice the right result among two or three things that are returned together."""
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
        try:
            ignored = [name for name in self.tries[0].case if self._ignores(name)]
        except _NeverEnds:
            return None
        if not ignored:
            return None
        return wrong(
            f"Your result stays the same when the checker changes {' or '.join(ignored)}, and it "
            "should not. Follow each of the function's own arguments through to the result.",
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
            new_right = self._right(other.case)
            if new_right is not None and not self.tolerance.accepts(new_right, right):
                matters = True
        return matters

    def _rounded(self) -> Verdict | None:
        """Notice the right result, rounded to three decimals or fewer."""
        pairs = [(each.returned, as_numbers(right)) for each, right in self._pairs()]
        for places in range(4):
            if all(
                right is not None and Tolerance(1e-9, 0).accepts(given, right.round(places))
                for given, right in pairs
            ):
                return wrong("This is the right result, rounded. Return the full value.", "rounded")
        return None
