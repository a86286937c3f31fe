"""Exercises whose answer is a function. Mistakes are recognised by behaviour alone."""

import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

import course_utils
from course_utils.exercises.attempts import Attempt, Case, attempt, borrowed, explain, written
from course_utils.exercises.record import Exercise, Verdict, wrong
from course_utils.maths.inputs import Array

Formula = Callable[..., Any]
DEFINITION = re.compile(r"^(def (\w+)\(.*\):)", re.MULTILINE)


@dataclass(frozen=True)
class AnyMultipleOf:
    """A mistake whose results are a formula's, times one constant that could be anything."""

    formula: Formula


@dataclass(frozen=True)
class Always:
    """A mistake known by something that is true of every result."""

    symptom: Callable[[Array], Any]


Sign = Formula | AnyMultipleOf | Always


def _same(given: Array | None, expected: Array | None) -> bool:
    if given is None or expected is None or given.shape != expected.shape:
        return False
    return np.allclose(given, expected, rtol=1e-6, atol=6e-5, equal_nan=True)


def _agrees(formula: Formula, tries: Sequence[Attempt]) -> bool:
    return all(_same(each.value, attempt(formula, each.case).value) for each in tries)


def _made(mistake: Sign, tries: Sequence[Attempt]) -> bool:
    if isinstance(mistake, Always):
        return all(each.value is not None and mistake.symptom(each.value) for each in tries)
    if isinstance(mistake, AnyMultipleOf):
        formula, given = mistake.formula, tries[0].value
        base = attempt(formula, tries[0].case).value
        if given is None or base is None or given.shape != base.shape:
            return False
        factor = float(np.vdot(given, base) / np.vdot(base, base))
        return factor > 0 and _agrees(lambda *inputs: factor * formula(*inputs), tries)
    return _agrees(mistake, tries)


@dataclass(frozen=True, eq=False, kw_only=True)
class Function(Exercise):
    """Write a function. The last one that `solution` defines is the right one.

    The solution may use `np` and the course's maths. The signs of a mistake are wrong formulas.

    Attributes
    ----------
    cases : ordinary arguments by name, smallest first. Mistakes are recognised on these.
    also_right : other formulas that count as right
    harder : what to say if only these further cases fail
    cautions : what to add to a pass if one of these cases silently gives a wrong result
    """

    cases: Sequence[Case]
    also_right: Sequence[Formula] = ()
    harder: Mapping[str, Sequence[Case]] = field(default_factory=dict)
    cautions: Mapping[str, Case] = field(default_factory=dict)

    def __post_init__(self) -> None:
        super().__post_init__()
        if not DEFINITION.search(self.solution):
            raise ValueError(f"In {self.name!r}, give a solution that defines a function.")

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
        names = {**vars(course_utils), "np": np}
        exec(self.solution, names)
        return [names[self.variable], *self.also_right]

    def recorded(self, given: Any) -> Any:
        try:
            return inspect.getsource(given)
        except (OSError, TypeError):
            return None

    def judge(self, function: object) -> Verdict:
        if not callable(function):
            return wrong("Give check the function itself: its name, with no brackets after it.")
        tries = [attempt(function, case) for case in self.cases]
        if all(each.returned is ... for each in tries):
            return Verdict("not tried yet", "It still ends in `return ...`. Return your result.")
        right = next((formula for formula in self.right if _agrees(formula, tries)), None)
        if right is None:
            failed = next(each for each in tries if not _agrees(self.right[0], [each]))
            names = " and ".join(borrowed(function))
            clue = f"Your function reads {names} from the notebook, not from its own arguments.\n"
            for mistake in self.mistakes:
                if any(_made(sign, tries) for sign in mistake.signs):
                    return wrong(clue * bool(names) + mistake.message, mistake.id)
            return wrong(clue * bool(names) + self._diagnose(function, tries, failed))
        if np.ndim(tries[0].returned) and not np.ndim(right(*self.cases[0].values())):
            return wrong(
                "The value is right, but it is wrapped in an array. Return one plain number: "
                ".item() takes it out."
            )
        for name in (name for each in tries for name in each.changed):
            return wrong(
                f"The result is right, but your function changes the caller's {name}, so a second "
                "call would start from something else. Both -= and assigning to a part, in "
                f"square brackets, overwrite the array that was passed in. Work on {name}.copy()."
            )
        for message, cases in self.harder.items():
            for each in (attempt(function, case) for case in cases):
                if not _agrees(right, [each]):
                    cause = f"\n{explain(each.error, each.case)}" if each.error else ""
                    return wrong(f"{message}{cause}\n{self._example(each)}")
        notes = [
            caution
            for caution, case in self.cautions.items()
            if not (each := attempt(function, case)).error and not _agrees(right, [each])
        ]
        return Verdict("correct", "\n".join([self.praise, *notes]))

    def _diagnose(self, function: Formula, tries: Sequence[Attempt], failed: Attempt) -> str:
        if ignored := self._ignored(function, tries):
            return (
                f"Your result stays the same when the checker changes {' or '.join(ignored)}. "
                "Use each of the function's own arguments, not a fixed value or a variable from "
                f"elsewhere in the notebook.\n{self._example(failed)}"
            )
        return f"{self._describe(failed)}\n{self._example(failed)}"

    def _ignored(self, function: Formula, tries: Sequence[Attempt]) -> list[str]:
        """Name the arguments that should change the result and never do."""
        ran = [each for each in tries if each.value is not None and np.isfinite(each.value).all()]

        def deaf_to(name: str, each: Attempt) -> bool:
            other = attempt(function, {**each.case, name: each.case[name] * 2 + 1})
            return other.value is not None and np.array_equal(other.value, np.asarray(each.value))

        return [name for name in self.cases[0] if ran and all(deaf_to(name, e) for e in ran)]

    def _describe(self, failed: Attempt) -> str:
        given, expected = failed.value, np.shape(self.right[0](*failed.case.values()))
        if failed.error:
            return explain(failed.error, failed.case)
        if failed.returned is None:
            if failed.printed:
                return "Your function prints, but hands nothing back. End it with return."
            return "Your function hands nothing back. End it with return and the result."
        wanted = f"an array of shape {expected}" if expected else "one number"
        if given is None:
            return f"Your function returns a {type(failed.returned).__name__}. Return {wanted}."
        if given.shape != expected:
            got = f"an array of shape {np.shape(failed.returned)}" if given.ndim else "one number"
            advice = "Has too much been added up, or is return inside a loop?"
            if given.size >= np.prod(expected):
                advice = "Print the .shape of each step, and check what you are asked to return."
            return f"Your function returns {got}, and should return {wanted}. {advice}"
        if not np.isfinite(given).all():
            return "Your result holds NaN or infinity. Look for a division by zero or a bad root."
        if np.allclose(given, self.right[0](*failed.case.values()), rtol=0, atol=0.006):
            return "The result is close, but not exact. If you round it, return the full value."
        return (
            "The result differs, in a way that the checker does not recognise. Work this input "
            "through on paper, and print each step of your function to see where the two part. "
            "If you have a loop, check that return comes after it."
        )

    def _example(self, failed: Attempt) -> str:
        lines = [f"    {name} = {written(value)}" for name, value in failed.case.items()]
        right = written(self.right[0](*failed.case.values()))
        yours = "" if failed.value is None else f", and yours is {written(failed.value)}"
        text = "\n".join(["For", *lines, f"the right result is {right}{yours}."])
        if failed.printed:
            shown = failed.printed.splitlines()[:8]
            text += "\n".join(["\nYour function printed", *(f"    {s[:200]}" for s in shown)])
        return text
