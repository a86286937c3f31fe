"""Exercises that match each of some letters to a number."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from course_utils.exercises.record import Exercise, Verdict, wrong
from course_utils.exercises.results import in_brief


@dataclass(frozen=True, eq=False, kw_only=True)
class Matching(Exercise):
    """Match letters to the numbers from 1, answered in the letters' order: "312" or [3, 1, 2].

    The sign of a mistake is one wrong pair, such as "A2". Its message replaces that letter's clue.

    Attributes
    ----------
    items : each letter's words, and a clue for when it is wrong that does not give its number
    answer : a digit for each letter
    """

    items: Mapping[str, tuple[str, str]]
    answer: str

    def __post_init__(self) -> None:
        super().__post_init__()
        digits = re.fullmatch(f"[1-9]{{{len(self.items)}}}", str(self.answer))
        pairs = {f"{letter}{digit}" for letter in self.items for digit in range(1, 10)}
        signs = {sign for mistake in self.mistakes for sign in mistake.signs}
        if not digits or signs - pairs or any(len(item) != 2 for item in self.items.values()):
            raise ValueError(
                f'In {self.name!r}, write each item as "A": ("its words", "a clue"), the answer as '
                'a digit for each, such as "312", and each sign as a pair, such as "A2".'
            )

    @property
    def prompt(self) -> str:
        items = [f"- **{letter}** {words}" for letter, (words, _) in self.items.items() if words]
        return "\n".join([self.question, "", *items]).strip()

    @property
    def worked_code(self) -> str:
        return f'answer = "{self.answer}"'

    @property
    def blank_code(self) -> str:
        return f'answer = "..."  # One digit for each of {", ".join(self.items)}, in that order.'

    @property
    def summary(self) -> str:
        return f"{self._pairs(str(self.answer))}."

    @property
    def answer_key(self) -> list[Any]:
        return [str(self.answer)]

    def _digits(self, given: Any) -> str:
        """Return the digits in the letters' order, or nothing if the answer cannot be read."""
        if not isinstance(given, str | int | np.integer | list | tuple | dict | np.ndarray):
            return ""
        text = str(given if isinstance(given, str | dict) else np.array(given, object).ravel())
        text = re.sub(r"np\.\w+|[^\w.-]", "", text).upper()
        if re.fullmatch(r"([A-Z]-?\d)+", text):
            pairs = dict(re.findall(r"([A-Z])-?(\d)", text))
            text = "".join(pairs.get(letter.upper(), "") for letter in self.items)
        return text if re.fullmatch(f"[1-9]{{{len(self.items)}}}", text) else ""

    def _pairs(self, digits: str) -> str:
        pairs = zip(self.items, digits, strict=True)
        return ", ".join(f"{letter} is {digit}" for letter, digit in pairs)

    def shown(self, given: Any) -> str:
        digits = self._digits(given)
        return self._pairs(digits) if digits else in_brief(given)

    def recorded(self, given: Any) -> Any:
        return self._digits(given) or None

    def judge(self, given: Any) -> Verdict:
        digits = self._digits(given)
        if not digits:
            letters = ", ".join(self.items)
            said = f"Give one digit, counting from 1, for each of {letters}, in that order."
            return wrong(said, "not-digits")
        if digits == str(self.answer):
            return Verdict("correct", self.praise)
        return self._clues(digits)

    def _clues(self, digits: str) -> Verdict:
        """Say something of each letter that has the wrong digit."""
        listed = {sign: mistake for mistake in self.mistakes for sign in mistake.signs}
        lines, ids = [], []
        for letter, digit, right in zip(self.items, digits, str(self.answer), strict=True):
            if digit == right:
                continue
            _, why = self.items[letter]
            if mistake := listed.get(letter + digit):
                why = mistake.message
                ids.append(mistake.id)
            lines.append(f"{letter} is not {digit}. {why}")
        tally = f"You have {len(digits) - len(lines)} of the {len(digits)} right."
        return wrong("\n".join([tally, *lines]), ids[0] if ids else "mismatched")
