"""Exercises whose answer is a function. Mistakes are recognised by behaviour alone."""

import inspect
import json
import re
import warnings
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

import course_utils
from course_utils.exercises.attempts import Attempt, Case, Formula, attempt, attempts
from course_utils.exercises.bytecode import (
    borrowed,
    callees,
    divides_down,
    is_untouched,
    with_callee,
)
from course_utils.exercises.catalogue import catalogue
from course_utils.exercises.crashes import explain, operands, summary, unknown_name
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
from course_utils.exercises.record import Exercise, Mistake, Verdict, wrong
from course_utils.exercises.results import Tolerance, as_json, is_one_number, kind_of
from course_utils.maths.inputs import Array

DEFINITION = re.compile(r"^(def (\w+)\((?s:.*?)\)(?: *->[^:\n]+)?:)", re.MULTILINE)
ONE_FEATURE = (
    "Your function is right with one feature, and fails with more. The exercise asks for any "
    "number of features, so the shapes of the arguments must decide how many terms there are."
)
WITH_ONE_FEATURE = (
    "{}\nThat is so on every input with one feature. With more, your function behaves differently."
)
STOPPED = ("endless", "unfinished")
MANY_LINES = 200  # A crash after so many lines says how many there were.


@dataclass(frozen=True)
class AnyMultipleOf:
    """A mistake whose results are a formula's, times one positive constant of any size."""

    formula: Formula


@dataclass(frozen=True)
class Always:
    """A mistake known by something that is true of every result, taken as an array of floats."""

    symptom: Callable[[Array], Any]


@dataclass(frozen=True)
class Together:
    """Something that must hold of the results on several cases, and the mistake if it does not."""

    cases: Sequence[Case]
    holds: Callable[..., Any]
    otherwise: Mistake


Sign = Formula | AnyMultipleOf | Always


@dataclass(frozen=True)
class Finding:
    """A verdict on a function, and any example of its failure that is to be shown below it."""

    verdict: Verdict
    example: str = ""

    def in_full(self) -> Verdict:
        """Return the verdict with the example at the end of its message."""
        if not self.example:
            return self.verdict
        return self.verdict._replace(message=f"{self.verdict.message}\n{self.example}")


@dataclass(frozen=True, eq=False, kw_only=True)
class Function(Exercise):
    """Write a function. The last one that `solution` defines is the right one.

    The solution may use `np` and the course's maths. The signs of a mistake are wrong formulas,
    and a mistake is named only if the answer gives one sign's result on every case.
    A `starter` that is left as it was counts as not tried, whether it has a gap or a bug.

    Attributes
    ----------
    cases : ordinary arguments by name, smallest first
    formula : the right results in NumPy alone, if the solution calls another library
    together : a last test, of several results at once
    also_right : other formulas that count as right
    harder : what to say if only these further cases fail
    cautions : what to add to a pass if one of these cases silently gives a wrong result
    tolerance : how near a result must be, to the right one or to a mistake's
    """

    cases: Sequence[Case]
    formula: Formula | None = None
    together: Together | None = None
    also_right: Sequence[Formula] = ()
    harder: Mapping[str, Sequence[Case]] = field(default_factory=dict)
    cautions: Mapping[str, Case] = field(default_factory=dict)
    tolerance: Tolerance = Tolerance()
    _results: dict[tuple[Formula, int], Attempt] = field(
        default_factory=dict, init=False, repr=False
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if not DEFINITION.search(self.solution) or not self.cases:
            raise ValueError(
                f"In {self.name!r}, give a solution that defines a function, and a case to try."
            )
        if not isinstance(self.tolerance, Tolerance):
            raise ValueError(f"In {self.name!r}, write it as tolerance=Tolerance(relative=0.05).")
        for part in ("solution", "starter"):  # A SyntaxError is the author's to see, and at once.
            compile(getattr(self, part), f"<the {part} of {self.name}>", "exec")

    @property
    def variable(self) -> str:
        return DEFINITION.findall(self.solution)[-1][1]

    @property
    def blank_code(self) -> str:
        first_line = DEFINITION.findall(self.solution)[-1][0]
        return self.starter or f"{first_line}\n    # Your code goes here.\n    return ..."

    @cached_property
    def right(self) -> list[Formula]:
        """The formulas that count as right, the solution first."""
        if self.formula:
            return [self.formula, *self.also_right]
        names = {**vars(course_utils), "np": np}
        exec(self.solution, names)
        return [names[self.variable], *self.also_right]

    def recorded(self, given: Any) -> Any:
        with suppress(Exception):
            return inspect.getsource(given)

    @property
    def _every_case(self) -> list[Case]:
        return [*self.cases, *(case for cases in self.harder.values() for case in cases)]

    @property
    def answer_key(self) -> list[Any]:
        results = [self._result(self.right[0], case).returned for case in self._every_case]
        repeated = attempt(self.right[0], self.cases[0], trusted=True).returned
        if as_json(repeated) != as_json(results[0]):
            results = []  # The solution is random.
        return [self._every_case, results, vars(self.tolerance)]

    def confirms(self, evidence: str) -> bool:
        results = json.loads(evidence)
        return any(self._gives(formula, results) for formula in self.right)

    def _gives(self, formula: Formula, results: list[Any]) -> bool:
        """Whether these are a formula's results, in the order of the cases.

        A pass that was saved before more `harder` cases were added has no results for those.
        """
        pairs = zip(results, self._every_case, strict=False)
        return len(self.cases) <= len(results) <= len(self._every_case) and all(
            self.tolerance.accepts(result, self._result(formula, case).returned)
            for result, case in pairs
        )

    def judge(self, function: object) -> Verdict:
        if not callable(function):
            return wrong(
                "Give check the function itself: its name, with no brackets after it.",
                "not-a-function",
            )
        try:
            with warnings.catch_warnings(action="ignore"), np.errstate(all="ignore"):
                finding = self._judge_alone(function)
                return self._blame_callee(function, finding.verdict) or finding.in_full()
        except Exception as error:  # A result can be any object, and reading it can raise anything.
            return wrong(f"The checker could not judge this.\nPython said: {summary(error)}")

    def _result(self, formula: Formula, case: Case) -> Attempt:
        """Run one of the record's own formulas on one of its own cases, once."""
        key = (formula, id(case))
        if key not in self._results:
            self._results[key] = attempt(formula, case, trusted=True)
        return self._results[key]

    def _agrees(self, formula: Formula, *tries: Attempt, factor: float | None = None) -> bool:
        """Whether every try gave a formula's result, or `factor` times its result."""
        for each in tries:
            wanted = self._result(formula, each.case)
            if not (each.finished and wanted.finished):
                return False
            given = each.returned
            if factor is not None and each.value is not None:
                given = each.value / factor
            if not self.tolerance.accepts(given, wanted.returned):
                return False
        return True

    # Deciding whether it passes.

    def _judge_alone(self, function: Formula) -> Finding:
        """Judge a function as a whole, whatever it calls."""
        if self.starter and is_untouched(function, self.starter):
            said = "This is the code as it was given. Change it first."
            return Finding(Verdict("not tried yet", said))
        tries = attempts(function, self._every_case)
        if all(each.returned is ... for each in tries):
            return Finding(Verdict("not tried yet", "It still returns `...`. Return your result."))
        right = self._nearest_right(tries)
        if not self._agrees(right, *tries):
            return self._failure(function, tries, right)
        if wrapped := self._wrapped(tries[0], right):
            return Finding(wrapped)
        if change := side_effect(tries):
            return Finding(wrong(f"The result is right. {change}", "changes-input"))
        return self._fails_together(function, right) or self._pass(function, tries, right)

    def _nearest_right(self, tries: Sequence[Attempt]) -> Formula:
        """Choose the right formula that agrees with the most tries."""

        def agreements(formula: Formula) -> int:
            return len([each for each in tries if self._agrees(formula, each)])

        right = max(self.right, key=agreements)
        for each in tries:
            if error := self._result(right, each.case).error:
                raise ValueError(f"The exercise's own solution fails: {error!r}")
        return right

    def _wrapped(self, each: Attempt, right: Formula) -> Verdict | None:
        """Notice a right value in a list or an array, where one plain number is wanted."""
        given, wanted = each.returned, self._result(right, each.case).returned
        if is_one_number(given) or not is_one_number(wanted):
            return None
        return wrong(
            f"The value is right, but it is wrapped in {kind_of(given)}. Return one plain "
            "number: np.array(result).item() takes it out.",
            "wrapped",
        )

    def _fails_together(self, function: Formula, right: Formula) -> Finding | None:
        """Apply the test of several results at once, if the record has one."""
        if not self.together:
            return None
        tries = attempts(function, self.together.cases)
        if unfinished := [each for each in tries if not each.finished]:
            return self._failure(function, unfinished, right)
        if not self.together.holds(*(each.returned for each in tries)):
            return Finding(self.together.otherwise.verdict)
        return None

    def _pass(self, function: Formula, tries: Sequence[Attempt], right: Formula) -> Finding:
        """Pass a function, with any cautions, unless it never ends on the case for one."""
        lines = [self.praise]
        for caution, case in self.cautions.items():
            each = attempt(function, case)
            if each.limit.passed:
                return self._failure(function, [each], right)
            if each.finished and not self._agrees(right, each):
                lines.append(caution)
        evidence = as_json([each.returned for each in tries])
        return Finding(Verdict("correct", "\n".join(lines), evidence=evidence))

    # Saying what is wrong.

    def _failure(self, function: Formula, tries: Sequence[Attempt], right: Formula) -> Finding:
        """Say what can be proved about the first try that failed, and then show that try."""
        failed = next(each for each in tries if not self._agrees(right, each))
        if failed.limit.passed:
            said = failed.limit.reason("Your function", getattr(function, "__name__", ""))
            verdict = wrong(said, "unfinished" if failed.limit.passed == "patience" else "endless")
        elif not _takes(function, len(failed.case)):
            should = f"It should take ({', '.join(failed.case)})."
            said = f"The checker could not call your function. {should}"
            return Finding(wrong(said, "arguments"))
        elif failed.error:
            verdict = self._crash(failed.error, function, tries, right)
        else:
            verdict = self._wrong_result(failed, function, tries, right)
        lines = [verdict.message, _borrowing(function)]
        verdict = verdict._replace(message="\n".join(filter(None, lines)))
        shown = operands(failed.error) if failed.error else {}
        return Finding(verdict, example(failed, self._result(right, failed.case).returned, shown))

    def _crash(
        self, error: BaseException, function: Formula, tries: Sequence[Attempt], right: Formula
    ) -> Verdict:
        """Report an error, on the first try that failed."""
        failed = next(each for each in tries if each.error is error)
        lines = [explain(error)]
        if failed.limit.lines > MANY_LINES:
            lines.append(f"By then it had run {failed.limit.lines:,} lines of your code.")
        ordinary = self._diagnosis(function, tries[: len(self.cases)], right)
        mistake_id: str | None = "crash"
        if cause := self._partly_right(tries, right) or ordinary.adds_ones():
            lines.insert(0, cause.message)
            if cause.mistake != "harder-case":
                mistake_id = cause.mistake
        return wrong("\n".join(lines), mistake_id, unknown_name=unknown_name(error))

    def _wrong_result(
        self, failed: Attempt, function: Formula, tries: Sequence[Attempt], right: Formula
    ) -> Verdict:
        """Report a wrong result, on the first try that failed."""
        wanted = self._result(right, failed.case).returned
        finished = [each for each in tries[: len(self.cases)] if each.finished]
        ordinary = self._diagnosis(function, finished, right)
        verdict = (
            no_return(failed)
            or self._proved(failed, function, tries, right)
            or self._partly_right(tries, right)
            or ordinary.adds_ones()
            or misshapen(failed, wanted)
            or not_finite(failed, wanted)
            or ordinary.ignored()
            or differences(failed, wanted, self.tolerance)
        )
        lines = [verdict.message, side_effect(tries)]
        if divides_down(function) and "//" not in self.solution:
            lines.append("Your code has //, which rounds down: 7 // 2 is 3, and 7 / 2 is 3.5.")
        return verdict._replace(message="\n".join(filter(None, lines)))

    def _proved(
        self, failed: Attempt, function: Formula, tries: Sequence[Attempt], right: Formula
    ) -> Verdict | None:
        """Name a mistake that shows on every case, or else on every case that has one feature.

        Code that is written for one feature may do anything with more, so that is said with it.
        """
        if len(tries) < len(self._every_case):
            return None
        if verdict := self._shown_by_all(failed, self._diagnosis(function, tries, right)):
            return verdict
        simple = [each for each in tries if features(each.case) == 1]
        if failed not in simple or len(simple) < 2:
            return None
        verdict = self._shown_by_all(failed, self._diagnosis(function, simple, right))
        return verdict and verdict._replace(message=WITH_ONE_FEATURE.format(verdict.message))

    def _shown_by_all(self, failed: Attempt, diagnosis: Diagnosis) -> Verdict | None:
        """Find the first mistake that gives the result of every try, the record's own first."""
        if not all(each.finished for each in diagnosis.tries):
            return None
        for mistake in self.mistakes:
            if any(self._shows(sign, failed, diagnosis.tries) for sign in mistake.signs):
                return mistake.verdict
        return diagnosis.related(failed) or diagnosis.whole_numbers()

    def _diagnosis(self, function: Formula, tries: Sequence[Attempt], right: Formula) -> Diagnosis:
        def right_result(case: Case) -> Any:
            return self._result(right, case).returned

        # A subclass of Tolerance may count different results alike, and so prove nothing.
        by_value = Tolerance(self.tolerance.relative, self.tolerance.absolute)
        return Diagnosis(function, tries, right_result, right, by_value)

    def _shows(self, sign: Sign, failed: Attempt, tries: Sequence[Attempt]) -> bool:
        """Whether the tries have a mistake's sign. A wrong formula may fail on a later case."""
        if isinstance(sign, Always):
            try:
                return all(each.value is not None and sign.symptom(each.value) for each in tries)
            except (IndexError, ValueError):  # The result has some other shape altogether.
                return False
        formula = sign.formula if isinstance(sign, AnyMultipleOf) else sign
        factor = self._factor(formula, failed) if isinstance(sign, AnyMultipleOf) else None
        if factor is not None and not factor > 0:
            return False
        return self._agrees(formula, failed, factor=factor) and all(
            self._agrees(formula, each, factor=factor)
            for each in tries
            if self._result(formula, each.case).finished
        )

    def _factor(self, formula: Formula, each: Attempt) -> float:
        """Return the number by which a formula's result comes nearest to a try's, or 0."""
        given, base = each.value, self._result(formula, each.case).value
        if given is None or base is None or given.shape != base.shape:
            return 0
        return float(np.vdot(given, base) / np.vdot(base, base))

    def _partly_right(self, tries: Sequence[Attempt], right: Formula) -> Verdict | None:
        """Give credit to a function that is right for one feature, or on the ordinary cases."""
        failed = [each for each in tries if not self._agrees(right, each)]
        several_features = [each for each in tries if features(each.case) != 1]
        if failed == several_features and len(failed) < len(tries):
            return wrong(ONE_FEATURE, "one-feature-only")
        for message, cases in self.harder.items():
            if any(failed[0].case is case for case in cases):
                return wrong(message, "harder-case")
        return None

    # Finding the fault in another function that this one calls.

    def _blame_callee(self, function: Formula, verdict: Verdict) -> Verdict | None:
        """Name a function that this one calls, if it is a faulty answer to another exercise.

        It is one if it has that exercise's name, or if the solution in its place cures the caller.
        """
        if verdict.outcome != "not right yet" or verdict.mistake in STOPPED:
            return None
        for name, callee in reversed(callees(function).items()):
            for other in self._could_be_answered_by(name, callee):
                repaired = self._judge_alone(with_callee(function, name, other.right[0])).verdict
                if repaired.mistake in STOPPED:
                    return None
                cured = repaired.outcome == "correct"
                unchanged = verdict.mistake is not None and repaired.mistake == verdict.mistake
                if cured or (_asking_for(name) == [other] and not unchanged):
                    blame = other._fault_as_callee(name, callee, verdict, cured)
                    if blame:
                        return blame
        return None

    def _could_be_answered_by(self, name: str, callee: Formula) -> list["Function"]:
        """Return the other exercises that a function may answer, by its name and arguments."""
        return [
            other
            for other in _asking_for(name) or _function_exercises()
            if other.variable != self.variable and _takes(callee, len(other.cases[0]))
        ]

    def _fault_as_callee(
        self, name: str, callee: Formula, caller: Verdict, cured: bool
    ) -> Verdict | None:
        """Judge an answer to this exercise, and tell the function that calls it what is wrong.

        `cured` is whether the caller passes when it is given this exercise's solution instead.
        """
        own = self._judge_alone(callee).in_full()
        if own.outcome != "correct":
            rest = "Your function is right apart from that." if cured else "Start there."
            said = (
                f'Your function calls {name}, which does not pass as an answer to "{self.name}". '
                f"{rest} Checked by itself, {name} is told this.\n{own.message}"
            )
            unknown = own.unknown_name
            if caller.mistake == "crash" and own.mistake != "crash":
                said, unknown = f"{caller.message}\n{said}", caller.unknown_name or unknown
            return wrong(said, "helper", unknown_name=unknown)
        given = kind_of(attempt(callee, self.cases[0]).returned)
        usual = kind_of(self._result(self.right[0], self.cases[0]).returned)
        if cured and given != usual:
            return wrong(
                f"{caller.message}\nThe cause is in {name}. Its values are right, but it returns "
                f"{given} where your function needs {usual}.",
                "helper",
                unknown_name=caller.unknown_name,
            )
        return None


def _function_exercises() -> list[Function]:
    return [exercise for exercise in catalogue().values() if isinstance(exercise, Function)]


def _asking_for(name: str) -> list[Function]:
    """Return the exercises that ask for a function of this name."""
    return [exercise for exercise in _function_exercises() if exercise.variable == name]


def _takes(function: Formula, count: int) -> bool:
    """Whether a function can be called with so many arguments, as far as Python can tell."""
    try:
        inspect.signature(function).bind(*range(count))
    except TypeError:
        return False
    except ValueError:  # Some built-in functions have no signature.
        return True
    return True


def _borrowing(function: Formula) -> str:
    """Return a line about the notebook's variables that a function reads, if it reads any."""
    names = " and ".join(borrowed(function))
    if not names:
        return ""
    return f"Your function reads {names} from the notebook, not from its own arguments."
