"""Choose what to tell a function that is not right: what is proved, and then the facts."""

import inspect
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from course_utils.exercises.attempts import Attempt, Case, Formula
from course_utils.exercises.bytecode import borrowed, divides_down
from course_utils.exercises.crashes import explain, operands, unknown_name
from course_utils.exercises.diagnoses import (
    Diagnosis,
    differences,
    features,
    misshapen,
    no_return,
    not_finite,
    side_effect,
)
from course_utils.exercises.facts import example
from course_utils.exercises.record import Verdict, wrong

if TYPE_CHECKING:
    from course_utils.exercises.functions import Function

ONE_FEATURE = (
    "Your function is right with one feature, and fails with more. The exercise asks for any "
    "number of features, so the shapes of the arguments must decide how many terms there are."
)
ON_ALL = "That is so on each input that was tried."
WITH_ONE_FEATURE = (
    "That describes your function with one feature. With more, it behaves differently."
)
ROUNDS_DOWN = "Your code has //, which rounds down: 7 // 2 is 3, and 7 / 2 is 3.5."
MANY_LINES = 200  # A crash after so many lines says how many there were.


@dataclass(frozen=True)
class Finding:
    """A verdict on a function, and any example of its failure that is to be shown below it."""

    verdict: Verdict
    example: str = ""

    def in_full(self) -> Verdict:
        """Return the verdict with the example at the end of its message."""
        return _extended(self.verdict, self.example)


def _extended(verdict: Verdict, *lines: str) -> Verdict:
    return verdict._replace(message="\n".join(filter(None, [verdict.message, *lines])))


def takes(function: Formula, count: int) -> bool:
    """Whether a function can be called with so many arguments, as far as Python can tell."""
    try:
        inspect.signature(function).bind(*range(count))
    except TypeError:
        return False
    except ValueError:  # Some built-in functions have no signature.
        return True
    return True


@dataclass(frozen=True)
class Failure:
    """A function's tries at an exercise's cases, some of which differ from the `right` formula."""

    exercise: "Function"
    function: Formula
    tries: Sequence[Attempt]
    right: Formula

    @cached_property
    def _failed(self) -> list[Attempt]:
        return [each for each in self.tries if not self.exercise.comparer.agrees(self.right, each)]

    @property
    def _first(self) -> Attempt:
        """The simplest try that failed, which is the one to report."""
        return self._failed[0]

    def _wanted(self, case: Case) -> Any:
        return self.exercise.comparer.result(self.right, case).returned

    def _diagnosis(self, tries: Sequence[Attempt]) -> Diagnosis:
        return Diagnosis(self.function, tries, self._wanted, self.right)

    @property
    def _ordinary(self) -> Diagnosis:
        return self._diagnosis(self.tries[: len(self.exercise.cases)])

    def finding(self) -> Finding:
        """Say what can be proved about the simplest try that failed, and then show that try."""
        first = self._first
        if not takes(self.function, len(first.case)):
            should = f"It should take ({', '.join(first.case)})."
            return Finding(
                wrong(f"The checker could not call your function. {should}", "arguments")
            )
        shown = {}
        if first.limit.passed:
            said = first.limit.reason("Your function", getattr(self.function, "__name__", ""))
            verdict = wrong(said, "unfinished" if first.limit.passed == "patience" else "endless")
        elif first.error:
            verdict, shown = self._crash(first.error), operands(first.error)
        else:
            verdict = self._wrong_result()
        if names := " and ".join(borrowed(self.function)):
            reads = f"Your function reads {names} from the notebook, not from its own arguments."
            verdict = _extended(verdict, reads)
        working = self._working(verdict)
        return Finding(verdict, example(first, self._wanted(first.case), working, shown))

    def _working(self, verdict: Verdict) -> dict[str, Any]:
        """Return the steps to the right result, if the record has them and they can help."""
        if self.exercise.working is None or verdict.mistake == "no-return":
            return {}
        return dict(self.exercise.comparer.result(self.exercise.working, self._first.case).returned)

    def _crash(self, error: BaseException) -> Verdict:
        lines = [explain(error)]
        if self._first.limit.lines > MANY_LINES:
            lines.append(f"By then it had run {self._first.limit.lines:,} lines of your code.")
        mistake: str | None = "crash"
        if cause := self._partly_right() or self._ordinary.adds_ones():
            lines.insert(0, cause.message)
            if cause.mistake != "harder-case":
                mistake = cause.mistake
        return wrong("\n".join(lines), mistake, unknown_name=unknown_name(error))

    def _wrong_result(self) -> Verdict:
        first, wanted = self._first, self._wanted(self._first.case)
        verdict = (
            no_return(first)
            or self._proved()
            or self._partly_right()
            or self._ordinary.adds_ones()
            or misshapen(first, wanted)
            or not_finite(first, wanted)
            or self._ordinary.ignored()
            or differences(first, wanted, self.exercise.tolerance)
        )
        verdict = _extended(verdict, side_effect(self.tries))
        if divides_down(self.function) and "//" not in self.exercise.solution:
            return _extended(verdict, ROUNDS_DOWN)
        return verdict

    def _proved(self) -> Verdict | None:
        """Name a mistake that shows on every case, or else on every case that has one feature.

        Code that is written for one feature may do anything with more, so that is said with it.
        """
        if self.tries[-1].limit.passed:  # The cases after that one were not tried.
            return None
        if verdict := self._shown_by_all(self.tries):
            return verdict if len(self._failed) < len(self.tries) else _extended(verdict, ON_ALL)
        simple = [each for each in self.tries if features(each.case) == 1]
        if self._first not in simple or len(simple) < 2:
            return None
        verdict = self._shown_by_all(simple)
        return verdict and _extended(verdict, WITH_ONE_FEATURE)

    def _shown_by_all(self, tries: Sequence[Attempt]) -> Verdict | None:
        """Find the first mistake that gives the result of every try, the record's own first."""
        for mistake in self.exercise.mistakes:
            if any(self.exercise.comparer.shows(s, self._first, tries) for s in mistake.signs):
                return mistake.verdict
        if not all(each.finished for each in tries):
            return None
        diagnosis = self._diagnosis(tries)
        return diagnosis.related(self._first) or diagnosis.whole_numbers()

    def _partly_right(self) -> Verdict | None:
        """Give credit to a function that is right for one feature, or on the ordinary cases."""
        several_features = [each for each in self.tries if features(each.case) != 1]
        if self._failed == several_features and len(self._failed) < len(self.tries):
            return wrong(ONE_FEATURE, "one-feature-only")
        for message, cases in self.exercise.harder.items():
            if any(self._first.case is case for case in cases):
                return wrong(message, "harder-case")
        return None
