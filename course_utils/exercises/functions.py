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
from course_utils.exercises.crashes import explain, summary
from course_utils.exercises.diagnoses import (
    Diagnosis,
    endless,
    example,
    features,
    printing,
    side_effect,
)
from course_utils.exercises.record import Exercise, Mistake, Verdict, wrong
from course_utils.exercises.results import Tolerance, as_json, kind_of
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
        pairs = list(zip(json.loads(evidence), self._every_case, strict=True))
        return any(
            all(self.tolerance.accepts(got, self._result(formula, c).returned) for got, c in pairs)
            for formula in self.right
        )

    def judge(self, function: object) -> Verdict:
        if not callable(function):
            return wrong(
                "Give check the function itself: its name, with no brackets after it.",
                "not-a-function",
            )
        try:
            with warnings.catch_warnings(action="ignore"), np.errstate(all="ignore"):
                verdict = self._judge_alone(function)
                if verdict.outcome == "not right yet" and verdict.mistake != "endless":
                    return self._blame_callee(function, verdict) or verdict
                return verdict
        except Exception as error:  # A result can be any object, and reading it can raise anything.
            return wrong(f"The checker could not judge this.\nPython said: {summary(error)}")

    def _result(self, formula: Formula, case: Case) -> Attempt:
        """Run one of the record's own formulas on one of its own cases, once."""
        if (key := (formula, id(case))) not in self._results:
            self._results[key] = attempt(formula, case, trusted=True)
        return self._results[key]

    def _agrees(self, formula: Formula, *tries: Attempt, factor: float | None = None) -> bool:
        for each in tries:
            wanted = self._result(formula, each.case)
            given = each.returned if factor is None or each.value is None else each.value / factor
            if not (each.finished and wanted.finished):
                return False
            if not self.tolerance.accepts(given, wanted.returned):
                return False
        return True

    def _shows(self, sign: Sign, tries: Sequence[Attempt]) -> bool:
        if isinstance(sign, str):
            return any(each.error and re.search(sign, summary(each.error)) for each in tries)
        if isinstance(sign, Always):
            with suppress(IndexError, ValueError):  # The result has some other shape altogether.
                return all(each.value is not None and sign.symptom(each.value) for each in tries)
            return False
        if isinstance(sign, AnyMultipleOf):
            given, base = tries[0].value, self._result(sign.formula, tries[0].case).value
            if given is None or base is None or given.shape != base.shape:
                return False
            factor = float(np.vdot(given, base) / np.vdot(base, base))
            return factor > 0 and self._agrees(sign.formula, *tries, factor=factor)
        return self._agrees(sign, *tries)

    def _judge_alone(self, function: Formula) -> Verdict:
        """Judge a function as a whole, whatever it calls."""
        if self.starter and is_untouched(function, self.starter):
            return Verdict("not tried yet", "This is the code as it was given. Change it first.")
        tries = attempts(function, self._every_case)
        if all(each.returned is ... for each in tries):
            return Verdict("not tried yet", "It still returns `...`. Return your result.")
        right = max(self.right, key=lambda formula: sum(self._agrees(formula, e) for e in tries))
        if (solved := self._result(right, tries[-1].case)).error:
            raise ValueError(f"The exercise's own solution fails: {solved.error!r}")
        if not self._agrees(right, *tries):
            return self._failure(function, tries, right)
        given, wanted = tries[0].returned, self._result(right, tries[0].case).returned
        if kind_of(wanted) == "one number" != kind_of(given):
            return wrong(
                f"The value is right, but it is wrapped in {kind_of(given)}. Return one plain "
                "number: np.array(result).item() takes it out.",
                "wrapped",
            )
        if changed := side_effect(tries):
            return changed
        if self.together:
            several = attempts(function, self.together.cases)
            if not several[-1].finished:
                return self._failure(function, several, right)
            if not self.together.holds(*(each.returned for each in several)):
                return self.together.otherwise.verdict
        notes = []
        for caution, case in self.cautions.items():
            if (each := attempt(function, case)).limit.passed:
                return self._failure(function, [each], right)
            if each.finished and not self._agrees(right, each):
                notes.append(caution)
        returned = as_json([each.returned for each in tries])
        return Verdict("correct", "\n".join([self.praise, *notes]), evidence=returned)

    def _failure(self, function: Formula, tries: Sequence[Attempt], right: Formula) -> Verdict:
        """Say what is wrong. Only the last try can have failed to finish, and that comes first."""
        last, ordinary = tries[-1], tries[: len(self.cases)]
        failed = next(e for e in tries if not self._agrees(right, e)) if last.finished else last
        expected = self._result(right, failed.case).returned
        diagnosis = Diagnosis(function, ordinary, right, self.tolerance)
        if last.limit.passed:
            found = endless(function, last)
        elif last.error:
            for mistake in self.mistakes:
                if any(isinstance(s, str) and self._shows(s, tries) for s in mistake.signs):
                    said = f"{mistake.message}\nPython said: {summary(last.error)}"
                    return wrong(said + printing(last), mistake.id)
            if not _takes(function, len(last.case)):
                should = f"It should take ({', '.join(last.case)})."
                return wrong(f"The checker could not call your function. {should}", "arguments")
            crash = explain(last.error, expected)
            cause = self._partly_right(tries, right) or diagnosis.habit()
            id = cause.mistake if cause and cause.mistake != "harder-case" else "crash"
            found = wrong(f"{crash}\n{cause.message}" if cause else crash, id)
        elif self._agrees(right, *ordinary):
            found = self._partly_right(tries, right) or diagnosis.general(failed)
        elif zero := diagnosis.always_zero():
            found = zero
        else:
            for mistake in self.mistakes:
                if any(self._shows(sign, ordinary) for sign in mistake.signs):
                    said = mistake.message + _borrowing(function) + printing(failed)
                    return wrong(said, mistake.id)
            found = self._partly_right(tries, right) or diagnosis.general(failed)
        if found.mistake is None and (names := [n for each in tries for n in each.overwritten]):
            shared = (
                f"Your function changes its {names[0]} as it runs. A line such as a = {names[0]} "
                f"makes no copy, so writing to a changes both. {names[0]}.copy() makes one."
            )
            found = wrong(f"{shared}\n{found.message}")
        message = f"{found.message}{_borrowing(function)}\n{example(failed, expected)}"
        return wrong(message, found.mistake)

    def _partly_right(self, tries: Sequence[Attempt], right: Formula) -> Verdict | None:
        """Give credit to a function that is right for one feature, or on the ordinary cases."""
        marks = [(features(each.case) == 1, self._agrees(right, each)) for each in tries]
        if set(marks) == {(True, True), (False, False)}:
            return wrong(ONE_FEATURE, "one-feature-only")
        failed = [each for each, (_, good) in zip(tries, marks, strict=True) if not good]
        if tries[-1].finished or len(failed) == 1:
            for message, cases in self.harder.items():
                if any(failed[0].case is case for case in cases):
                    return wrong(message, "harder-case")
        return None

    def _blame_callee(self, function: Formula, verdict: Verdict) -> Verdict | None:
        """Name a function that this one calls, if it is a faulty answer to another exercise.

        It is one if it has that exercise's name, or if the solution in its place cures the caller.
        """
        told = verdict.message.partition("\nFor\n")[0] + "\n"
        for name, callee in reversed(callees(function).items()):
            others = [e for e in catalogue().values() if isinstance(e, Function)]
            named = [other for other in others if other.variable == name]
            for other in named or others:
                if other.variable == self.variable or not _takes(callee, len(other.cases[0])):
                    continue
                mended = self._judge_alone(with_callee(function, name, other.right[0]))
                if mended.mistake == "endless":
                    return None
                cures = mended.outcome == "correct"
                if not cures and (len(named) != 1 or mended.mistake == verdict.mistake is not None):
                    continue
                own = other._judge_alone(callee)
                if own.outcome != "correct":
                    rest = "Your function is right apart from that." if cures else "Start there."
                    crash = told if verdict.mistake == "crash" != own.mistake else ""
                    return wrong(
                        f"{crash}Your function calls {name}, which does not pass as an answer to "
                        f'"{other.name}". {rest} Checked by itself, {name} is told this.\n'
                        f"{own.message}",
                        "helper",
                    )
                given = kind_of(attempt(callee, other.cases[0]).returned)
                usual = kind_of(other._result(other.right[0], other.cases[0]).returned)
                if cures and given != usual:
                    return wrong(
                        f"{told}The cause is in {name}. Its values are right, but it returns "
                        f"{given} where your function needs {usual}.",
                        "helper",
                    )
        return None


def _takes(function: Formula, count: int) -> bool:
    """Whether a function can be called with so many arguments, as far as Python can tell."""
    try:
        with suppress(ValueError):
            inspect.signature(function).bind(*range(count))
    except TypeError:
        return False
    return True


def _borrowing(function: Formula) -> str:
    names = " and ".join(borrowed(function))
    return names and f"\nYour function reads {names} from the notebook, not from its own arguments."
