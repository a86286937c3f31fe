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
from course_utils.exercises.bytecode import borrowed, callees, is_untouched, with_callee
from course_utils.exercises.catalogue import catalogue
from course_utils.exercises.crashes import explain, summary, unknown_name
from course_utils.exercises.diagnoses import (
    Diagnosis,
    endless,
    example,
    features,
    printing,
    side_effect,
)
from course_utils.exercises.record import Exercise, Mistake, Verdict, wrong
from course_utils.exercises.results import Tolerance, as_json, is_one_number, kind_of
from course_utils.maths.inputs import Array

DEFINITION = re.compile(r"^(def (\w+)\((?s:.*?)\)(?: *->[^:\n]+)?:)", re.MULTILINE)
ONE_FEATURE = (
    "This is right as far as it goes: it works for one feature. The exercise asks for any number "
    "of features, so let the shapes of the arguments decide how many terms there are."
)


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


Sign = Formula | AnyMultipleOf | Always | str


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
    or regular expressions to find in an error.
    A `starter` that is left as it was counts as not tried, whether it has a gap or a bug.

    Attributes
    ----------
    cases : ordinary arguments by name, smallest first. Mistakes are recognised on these.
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
        """Whether these are a formula's results, one for every case."""
        pairs = list(zip(results, self._every_case, strict=True))
        return all(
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
        if fault := self._wrapped(tries[0], right) or side_effect(tries):
            return Finding(fault)
        return self._fails_together(function, right) or self._pass(function, tries, right)

    def _nearest_right(self, tries: Sequence[Attempt]) -> Formula:
        """Choose the right formula that agrees with the most tries."""

        def agreements(formula: Formula) -> int:
            return len([each for each in tries if self._agrees(formula, each)])

        right = max(self.right, key=agreements)
        if error := self._result(right, tries[-1].case).error:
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
        if not tries[-1].finished:
            return self._failure(function, tries, right)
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
        """Say what is wrong. Only the last try can have failed to finish, and that comes first."""
        last = tries[-1]
        if last.limit.passed:
            return self._with_example(endless(function, last), function, tries, right)
        if last.error:
            return self._crash(last.error, function, tries, right)
        return self._wrong_result(function, tries, right)

    def _crash(
        self, error: BaseException, function: Formula, tries: Sequence[Attempt], right: Formula
    ) -> Finding:
        """Say why the last try raised an error."""
        last, name = tries[-1], unknown_name(error)
        if mistake := self._mistake_behind(error):
            said = f"{mistake.message}\nPython said: {summary(error)}{printing(last)}"
            return Finding(wrong(said, mistake.id, unknown_name=name))
        if not _takes(function, len(last.case)):
            should = f"It should take ({', '.join(last.case)})."
            said = f"The checker could not call your function. {should}"
            return Finding(wrong(said, "arguments"))
        said = explain(error, self._result(right, last.case).returned)
        mistake_id: str | None = "crash"
        cause = self._partly_right(tries, right) or self._diagnosis(function, tries, right).habit()
        if cause:
            said += f"\n{cause.message}"
            if cause.mistake != "harder-case":
                mistake_id = cause.mistake
        verdict = wrong(said, mistake_id, unknown_name=name)
        return self._with_example(verdict, function, tries, right)

    def _wrong_result(self, function: Formula, tries: Sequence[Attempt], right: Formula) -> Finding:
        """Say what is wrong with a function that finished every try."""
        ordinary, failed = tries[: len(self.cases)], self._failed_try(tries, right)
        diagnosis = self._diagnosis(function, tries, right)
        if not self._agrees(right, *ordinary):
            if zero := diagnosis.always_zero():
                return self._with_example(zero, function, tries, right)
            if mistake := self._mistake_shown_by(ordinary):
                said = mistake.message + _borrowing(function) + printing(failed)
                return Finding(wrong(said, mistake.id))
        verdict = self._partly_right(tries, right) or diagnosis.general(failed)
        if verdict.mistake is None:
            verdict = wrong(_overwriting(tries) + verdict.message)
        return self._with_example(verdict, function, tries, right)

    def _diagnosis(self, function: Formula, tries: Sequence[Attempt], right: Formula) -> Diagnosis:
        return Diagnosis(function, tries[: len(self.cases)], right, self.tolerance)

    def _failed_try(self, tries: Sequence[Attempt], right: Formula) -> Attempt:
        """Return the try that did not finish, or else the first whose result is wrong."""
        if not tries[-1].finished:
            return tries[-1]
        return next(each for each in tries if not self._agrees(right, each))

    def _with_example(
        self, verdict: Verdict, function: Formula, tries: Sequence[Attempt], right: Formula
    ) -> Finding:
        """Add what the function reads from the notebook, and the input on which it failed."""
        failed = self._failed_try(tries, right)
        verdict = verdict._replace(message=verdict.message + _borrowing(function))
        return Finding(verdict, example(failed, self._result(right, failed.case).returned))

    def _mistake_behind(self, error: BaseException) -> Mistake | None:
        """Find the first of the record's mistakes that has a pattern for this error."""
        for mistake in self.mistakes:
            patterns = [sign for sign in mistake.signs if isinstance(sign, str)]
            if any(re.search(pattern, summary(error)) for pattern in patterns):
                return mistake
        return None

    def _mistake_shown_by(self, tries: Sequence[Attempt]) -> Mistake | None:
        """Find the first of the record's mistakes that gives these results."""
        for mistake in self.mistakes:
            if any(self._shows(sign, tries) for sign in mistake.signs):
                return mistake
        return None

    def _shows(self, sign: Sign, tries: Sequence[Attempt]) -> bool:
        """Whether the results of tries that all finished have a mistake's sign."""
        if isinstance(sign, str):  # A pattern is a sign only of an error.
            return False
        if isinstance(sign, Always):
            try:
                return all(each.value is not None and sign.symptom(each.value) for each in tries)
            except (IndexError, ValueError):  # The result has some other shape altogether.
                return False
        if isinstance(sign, AnyMultipleOf):
            return self._is_multiple(sign.formula, tries)
        return self._agrees(sign, *tries)

    def _is_multiple(self, formula: Formula, tries: Sequence[Attempt]) -> bool:
        """Whether the results are a formula's, times the positive factor that suits the first."""
        given, base = tries[0].value, self._result(formula, tries[0].case).value
        if given is None or base is None or given.shape != base.shape:
            return False
        factor = float(np.vdot(given, base) / np.vdot(base, base))
        return factor > 0 and self._agrees(formula, *tries, factor=factor)

    def _partly_right(self, tries: Sequence[Attempt], right: Formula) -> Verdict | None:
        """Give credit to a function that is right for one feature, or on the ordinary cases."""
        failed = [each for each in tries if not self._agrees(right, each)]
        several_features = [each for each in tries if features(each.case) != 1]
        if failed == several_features and len(failed) < len(tries):
            return wrong(ONE_FEATURE, "one-feature-only")
        if tries[-1].finished or len(failed) == 1:
            for message, cases in self.harder.items():
                if any(failed[0].case is case for case in cases):
                    return wrong(message, "harder-case")
        return None

    # Finding the fault in another function that this one calls.

    def _blame_callee(self, function: Formula, verdict: Verdict) -> Verdict | None:
        """Name a function that this one calls, if it is a faulty answer to another exercise.

        It is one if it has that exercise's name, or if the solution in its place cures the caller.
        """
        if verdict.outcome != "not right yet" or verdict.mistake == "endless":
            return None
        for name, callee in reversed(callees(function).items()):
            for other in self._could_be_answered_by(name, callee):
                repaired = self._judge_alone(with_callee(function, name, other.right[0])).verdict
                if repaired.mistake == "endless":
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
    return f"\nYour function reads {names} from the notebook, not from its own arguments."


def _overwriting(tries: Sequence[Attempt]) -> str:
    """Return a line about the first argument that a function wrote to, if it wrote to any."""
    names = [name for each in tries for name in each.overwritten]
    if not names:
        return ""
    return (
        f"Your function changes its {names[0]} as it runs. A line such as a = {names[0]} "
        f"makes no copy, so writing to a changes both. {names[0]}.copy() makes one.\n"
    )
