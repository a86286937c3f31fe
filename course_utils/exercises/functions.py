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
from course_utils.exercises.bytecode import callees, is_untouched, with_callee
from course_utils.exercises.catalogue import catalogue, label_of, own_chapter
from course_utils.exercises.crashes import summary
from course_utils.exercises.diagnoses import side_effect
from course_utils.exercises.failures import Failure, Finding, takes
from course_utils.exercises.record import Exercise, Mistake, Verdict, wrong
from course_utils.exercises.results import Tolerance, as_json, is_one_number, kind_of
from course_utils.exercises.signs import Comparer

DEFINITION = re.compile(r"^(def (\w+)\((?s:.*?)\)(?: *->[^:\n]+)?:)", re.MULTILINE)
STOPPED = ("endless", "unfinished")


@dataclass(frozen=True)
class Together:
    """Something that must hold of the results on several cases, and the mistake if it does not."""

    cases: Sequence[Case]
    holds: Callable[..., Any]
    otherwise: Mistake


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
    working : takes a case's arguments, and returns the steps to the right result, as values under
        a few words each. They are shown below a failure.
    together : a last test, of several results at once
    also_right : other formulas that count as right
    harder : what to say if only these further cases fail
    cautions : what to add to a pass if one of these cases silently gives a wrong result
    tolerance : how near a result must be to the right one. If it is set, it holds for mistakes too.
    """

    cases: Sequence[Case]
    formula: Formula | None = None
    working: Formula | None = None
    together: Together | None = None
    also_right: Sequence[Formula] = ()
    harder: Mapping[str, Sequence[Case]] = field(default_factory=dict)
    cautions: Mapping[str, Case] = field(default_factory=dict)
    tolerance: Tolerance = Tolerance()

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

    @cached_property
    def comparer(self) -> Comparer:
        """What holds the results of this record's formulas."""
        return Comparer(self.tolerance)

    def recorded(self, given: Any) -> Any:
        with suppress(Exception):
            return inspect.getsource(given)

    @property
    def _every_case(self) -> list[Case]:
        return [*self.cases, *(case for cases in self.harder.values() for case in cases)]

    @property
    def answer_key(self) -> list[Any]:
        results = [self.comparer.result(self.right[0], case).returned for case in self._every_case]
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
            self.tolerance.accepts(result, self.comparer.result(formula, case).returned)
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
        if not self.comparer.agrees(right, *tries):
            return Failure(self, function, tries, right).finding()
        if wrapped := self._wrapped(tries[0], right):
            return Finding(wrapped)
        if change := side_effect(tries):
            return Finding(wrong(f"The result is right. {change}", "changes-input"))
        return self._fails_together(function, right) or self._pass(function, tries, right)

    def _nearest_right(self, tries: Sequence[Attempt]) -> Formula:
        """Choose the right formula that agrees with the most tries."""

        def agreements(formula: Formula) -> int:
            return len([each for each in tries if self.comparer.agrees(formula, each)])

        right = max(self.right, key=agreements)
        for each in tries:
            if error := self.comparer.result(right, each.case).error:
                raise ValueError(f"The exercise's own solution fails: {error!r}")
        return right

    def _wrapped(self, each: Attempt, right: Formula) -> Verdict | None:
        """Notice a right value in a list or an array, where one plain number is wanted."""
        given, wanted = each.returned, self.comparer.result(right, each.case).returned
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
            return Failure(self, function, unfinished, right).finding()
        if not self.together.holds(*(each.returned for each in tries)):
            return Finding(self.together.otherwise.verdict)
        return None

    def _pass(self, function: Formula, tries: Sequence[Attempt], right: Formula) -> Finding:
        """Pass a function, with any cautions, unless it never ends on the case for one."""
        lines = [self.praise]
        for caution, case in self.cautions.items():
            each = attempt(function, case)
            if each.limit.passed:
                return Failure(self, function, [each], right).finding()
            if each.finished and not self.comparer.agrees(right, each):
                lines.append(caution)
        evidence = as_json([each.returned for each in tries])
        return Finding(Verdict("correct", "\n".join(lines), evidence=evidence))

    # Finding the fault in another function that this one calls.

    def _blame_callee(self, function: Formula, verdict: Verdict) -> Verdict | None:
        """Name a function that this one calls, if it is a faulty answer to another exercise.

        It is one if it has that exercise's name, or if the solution in its place cures the caller.
        """
        if verdict.outcome != "not right yet" or verdict.mistake in STOPPED:
            return None
        for name, callee in reversed(callees(function).items()):
            named = self._named_by(name)
            for other in self._could_be_answered_by(name, callee):
                with_solution = with_callee(function, name, other.right[0])
                is_named = named == [other]
                if not is_named and self._fails_a_case(with_solution):
                    continue
                repaired = self._judge_alone(with_solution).verdict
                if repaired.mistake in STOPPED:
                    return None
                cured = repaired.outcome == "correct"
                unchanged = verdict.mistake is not None and repaired.mistake == verdict.mistake
                if cured or (is_named and not unchanged):
                    blame = other._fault_as_callee(name, callee, verdict, cured)
                    if blame:
                        return blame
        return None

    def _fails_a_case(self, function: Formula) -> bool:
        """Whether a function crashes or gives a wrong result. This is quicker than a verdict."""
        for case in self._every_case:
            each = attempt(function, case)
            if each.limit.passed:
                return False
            if not any(self.comparer.agrees(formula, each) for formula in self.right):
                return True
        return False

    def _named_by(self, name: str) -> list["Function"]:
        """Return the exercises that ask for this name: those of this chapter, if it has any."""
        asking = _asking_for(name)
        here = [each for each in asking if own_chapter(each.name) == own_chapter(self.name)]
        return here or asking

    def _could_be_answered_by(self, name: str, callee: Formula) -> list["Function"]:
        """Return the other exercises that a function may answer, by its name and arguments.

        Chapter 0's are general practice, such as a sum of squares. A sound function of the
        learner's own could be taken for a faulty answer to one, so only its name can point to them.
        """
        of_the_course = [each for each in _function_exercises() if own_chapter(each.name) != 0]
        return [
            other
            for other in _asking_for(name) or of_the_course
            if other.variable != self.variable and takes(callee, len(other.cases[0]))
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
                f"Your function calls {name}, which does not pass as an answer to "
                f"{label_of(self.name)}. "
                f"{rest} Checked by itself, {name} is told this.\n{own.message}"
            )
            unknown = own.unknown_name
            if caller.mistake == "crash" and own.mistake != "crash":
                said, unknown = f"{caller.message}\n{said}", caller.unknown_name or unknown
            return wrong(said, "helper", unknown_name=unknown)
        given = kind_of(attempt(callee, self.cases[0]).returned)
        usual = kind_of(self.comparer.result(self.right[0], self.cases[0]).returned)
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
