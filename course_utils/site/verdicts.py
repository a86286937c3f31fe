"""Ask the checker about every answer that a page can take, so that the page only looks them up."""

import math
import sys
from collections.abc import Iterator
from itertools import pairwise, product
from typing import Any

from course_utils.exercises import Choice, Matching, Number, check
from course_utils.exercises.answers import IS_NOT
from course_utils.exercises.numerals import GAP, THOUSANDS
from course_utils.exercises.record import Exercise, Verdict

DIGITS = r"\d+(_\d+)*"
NUMERAL = rf"[-+]?({DIGITS}(\.({DIGITS})?)?|\.{DIGITS})([eE][-+]?{DIGITS})?"
VALUE = "\0"  # Stands for the learner's number in a message.


def _record(exercise: Exercise, answer: object) -> Any:
    return check(exercise.name, answer).saved()


def digits(exercise: Matching) -> list[str]:
    """Return the numbers that a matching's letters may be given."""
    named = [str(exercise.answer), *(sign[-1] for m in exercise.mistakes for sign in m.signs)]
    last = min(9, max(len(exercise.items), *map(int, "".join(named))))
    return [str(digit) for digit in range(1, last + 1)]


def listed_verdicts(exercise: Choice | Matching) -> dict[str, Any]:
    """Return the result of every possible answer."""
    if isinstance(exercise, Choice):
        answers = list(exercise.options)
    else:
        answers = ["".join(each) for each in product(digits(exercise), repeat=len(exercise.items))]
    return {answer: _record(exercise, answer) for answer in answers}


def _landmarks(exercise: Number) -> list[float]:
    """Return a value in each stretch with its own verdict: the known values, and roundings."""
    known = [exercise.answer, -exercise.answer, *(s for m in exercise.mistakes for s in m.signs)]
    marks = {-sys.float_info.max, 0.0, sys.float_info.max}
    for value in (float(each) for each in known if each and math.isfinite(each)):
        marks |= {value, value / 2, value * 2, value * 1e3, value / 1e3}
        for places in (1, 2):
            unit = 10.0 ** (math.floor(math.log10(abs(value))) - places)
            for rounded in (math.floor(value / unit), math.ceil(value / unit)):
                marks |= {(rounded + aside) * unit for aside in (-2e-5, 0, 2e-5)}
    return sorted(marks)


def intervals(exercise: Number) -> list[tuple[float, Verdict]]:
    """Return each verdict in order, with the least number that gets it. Halving finds the edges."""

    def ask(value: float) -> tuple[float, Verdict]:
        verdict = exercise.judge(value)
        message = verdict.message.replace(IS_NOT.format(f"{value:,.10g}"), IS_NOT.format(VALUE))
        return value, verdict if verdict.mistake else verdict._replace(message=message)

    def edges(
        low: tuple[float, Verdict], high: tuple[float, Verdict]
    ) -> Iterator[tuple[float, Verdict]]:
        stretches = [(low, high)]
        while stretches:
            low, high = stretches.pop()
            middle = low[0] / 2 + high[0] / 2
            if low[1] == high[1]:
                continue
            if low[0] < middle < high[0]:
                between = ask(middle)
                stretches += [(between, high), (low, between)]
            else:
                yield high

    asked = [ask(value) for value in _landmarks(exercise)]
    return [asked[0], *(edge for low, high in pairwise(asked) for edge in edges(low, high))]


def number_verdicts(exercise: Number) -> dict[str, Any]:
    """Return the patterns that read a typed number, and the result of every number and of words."""
    return {
        "thousands": THOUSANDS.pattern,
        "gap": GAP.pattern,
        "numeral": NUMERAL,
        "unread": _record(exercise, "some words"),
        "intervals": [
            [start, {"outcome": outcome, "message": message, "mistake": mistake}]
            for start, (outcome, message, mistake, _) in intervals(exercise)
        ],
    }
