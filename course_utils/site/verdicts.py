"""Ask the checker about every answer that a page can take, so that the page only looks them up."""

import math
import sys
from collections.abc import Iterator
from itertools import pairwise, product
from typing import Any, NamedTuple

from course_utils.exercises import Choice, Matching, Number, check
from course_utils.exercises.numerals import GAP, THOUSANDS
from course_utils.exercises.record import Exercise, Verdict

DIGITS = r"\d+(_\d+)*"
NUMERAL = rf"[-+]?({DIGITS}(\.({DIGITS})?)?|\.{DIGITS})([eE][-+]?{DIGITS})?"
VALUE = "\0"  # Stands for the learner's number in a message.


class Judged(NamedTuple):
    """A number, and what it is told."""

    value: float
    verdict: Verdict


def _record(exercise: Exercise, answer: object, data: Any = None) -> Any:
    return check(exercise.name, answer, data).saved()


def digits(exercise: Matching) -> list[str]:
    """Return the numbers that a matching's letters may be given."""
    named = [str(exercise.answer), *(sign[-1] for m in exercise.mistakes for sign in m.signs)]
    last = min(9, max(len(exercise.items), *map(int, "".join(named))))
    return [str(digit) for digit in range(1, last + 1)]


def listed_verdicts(exercise: Choice | Matching, data: Any = None) -> dict[str, Any]:
    """Return the result of every possible answer. `data` is what the exercise was made from."""
    if isinstance(exercise, Choice):
        answers = list(exercise.options)
    else:
        answers = ["".join(each) for each in product(digits(exercise), repeat=len(exercise.items))]
    return {answer: _record(exercise, answer, data) for answer in answers}


def _landmarks(exercise: Number) -> list[float]:
    """Return a value in each stretch with its own verdict: the known values, and roundings."""
    wrong_values = [sign for mistake in exercise.mistakes for sign in mistake.signs]
    landmarks = {-sys.float_info.max, 0.0, sys.float_info.max}
    for value in map(float, [exercise.answer, -exercise.answer, *wrong_values]):
        if value != 0 and math.isfinite(value):
            landmarks |= {value, value / 2, value * 2, value * 1e3, value / 1e3}
            landmarks |= _roundings(value)
    return sorted(landmarks)


def _roundings(value: float) -> set[float]:
    """Return a value rounded up and down to two and three digits, and numbers just beside those."""
    found = set()
    for places in (1, 2):
        unit = 10.0 ** (math.floor(math.log10(abs(value))) - places)
        for rounded in (math.floor(value / unit), math.ceil(value / unit)):
            found |= {(rounded + aside) * unit for aside in (-2e-5, 0, 2e-5)}
    return found


def _ask(exercise: Number, value: float) -> Judged:
    """Judge a number. A message that would quote it has a gap, which the page fills."""
    verdict = exercise.judge(value)
    return Judged(value, exercise.is_not(VALUE) if verdict.quotes_answer else verdict)


def _edges(exercise: Number, low: Judged, high: Judged) -> Iterator[Judged]:
    """Find each number between two others at which the verdict changes, by halving."""
    stretches = [(low, high)]
    while stretches:
        low, high = stretches.pop()
        if low.verdict == high.verdict:
            continue
        middle = low.value / 2 + high.value / 2
        if low.value < middle < high.value:
            between = _ask(exercise, middle)
            stretches += [(between, high), (low, between)]
        else:
            yield high


def intervals(exercise: Number) -> list[Judged]:
    """Return each verdict in order, with the least number that gets it."""
    asked = [_ask(exercise, value) for value in _landmarks(exercise)]
    found = [asked[0]]
    for low, high in pairwise(asked):
        found.extend(_edges(exercise, low, high))
    return found


def number_verdicts(exercise: Number) -> dict[str, Any]:
    """Return the patterns that read a typed number, and the result of every number and of words."""
    return _number_table(exercise, intervals(exercise))


def exact_number_verdicts(exercise: Number) -> dict[str, Any]:
    """Do the same, far more quickly, for an exercise whose values need no rounding."""
    assert exercise.within is not None
    other = exercise.is_not(VALUE)
    wrong_values = [sign for mistake in exercise.mistakes for sign in mistake.signs]
    stretches = [Judged(-sys.float_info.max, other)]
    for value in sorted([exercise.answer, -exercise.answer, *wrong_values]):
        stretches.append(Judged(value - exercise.within, exercise.judge(value)))
        stretches.append(Judged(value + exercise.within, other))
    return _number_table(exercise, stretches)


def _number_table(exercise: Number, stretches: list[Judged]) -> dict[str, Any]:
    return {
        "thousands": THOUSANDS.pattern,
        "gap": GAP.pattern,
        "numeral": NUMERAL,
        "unread": _record(exercise, "some words"),
        "intervals": [
            [start, {"outcome": told.outcome, "message": told.message, "mistake": told.mistake}]
            for start, told in stretches
        ],
    }
