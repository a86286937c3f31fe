"""Exercises whose answer is a letter, a number or a few sentences."""

import inspect
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from course_utils.exercises.numerals import NOT_FINITE, SLACK, agrees, allowance, numbers, plain
from course_utils.exercises.record import Exercise, Verdict, wrong
from course_utils.exercises.results import in_brief
from course_utils.maths.inputs import count

THOUSANDFOLD = {1e3: "large", 1e-3: "small"}


@dataclass(frozen=True, eq=False, kw_only=True)
class Choice(Exercise):
    """Pick one option. Each letter has its words, and why it is right or wrong.

    The id of a wrong option's mistake is "chose-" and its letter. If the letters change from one
    draw to the next, list a mistake for each wrong option, with the letter as its sign.
    """

    options: Mapping[str, tuple[str, str]]
    answer: str

    def __post_init__(self) -> None:
        super().__post_init__()
        sound = all(key == key.lower() and len(each) == 2 for key, each in self.options.items())
        if self.answer not in self.options or not sound:
            raise ValueError(
                f'In {self.name!r}, write each option as "a": ("its words", "why"), with a small '
                "letter, and give one of those letters as the answer."
            )

    @property
    def prompt(self) -> str:
        options = (f"- **({letter})** {words}" for letter, (words, _) in self.options.items())
        return "\n".join([self.question, "", *options])

    @property
    def worked_code(self) -> str:
        return f'answer = "{self.answer}"'

    @property
    def blank_code(self) -> str:
        return 'answer = "..."  # Your letter goes between the quotes.'

    @property
    def reason(self) -> str:
        return self.explanation or "\n\n".join(self._every_why())

    @property
    def summary(self) -> str:
        return f"({self.answer}) {self.options[self.answer][1]}"

    @property
    def answer_key(self) -> list[Any]:
        return [self.answer, sorted(self.options)]

    def _letter(self, given: Any) -> str:
        if isinstance(given, list | tuple) and len(given) == 1:
            given = given[0]
        return given.strip(" ().").lower() if isinstance(given, str) else ""

    def shown(self, given: Any) -> str:
        letter = self._letter(given)
        return f"({letter})" if letter in self.options else in_brief(given)

    def judge(self, given: Any) -> Verdict:
        letter = self._letter(given)
        if letter not in self.options:
            letters = ", ".join(f'"{option}"' for option in self.options)
            return wrong(f"Answer with one letter, in quotes: one of {letters}.", "not-a-letter")
        if letter != self.answer:
            _, why = self.options[letter]
            return wrong(why, self.mistake_id(letter))
        return Verdict("correct", "\n".join(self._every_why()))

    def mistake_id(self, letter: str) -> str:
        """Return the id of the mistake that is made by choosing a wrong option."""
        return next((each.id for each in self.mistakes if letter in each.signs), f"chose-{letter}")

    def _every_why(self) -> list[str]:
        """Say why the right option is right, and then why each of the others is not."""
        lines = [self.summary]
        for letter, (_, why) in self.options.items():
            if letter != self.answer:
                lines.append(f"Not ({letter}): {why}")
        return lines


@dataclass(frozen=True, eq=False, kw_only=True)
class Text(Exercise):
    """Write a few sentences, for a person to mark. `model` is an answer to compare them with.

    Only the length is judged, and any mistake whose sign, a regular expression, is in the text.
    `scheme` is for the marker: so many marks, and what earns them. They add up to `points`.
    `facts` tells the marker what is true of the data, where that differs between learners.
    """

    model: str
    scheme: Sequence[tuple[int, str]] = ()
    facts: str = ""
    most_words: int = 150
    fewest_words: int = 5

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.scheme and sum(marks for marks, _ in self.scheme) != self.points:
            raise ValueError(f"In {self.name!r}, the scheme's marks must add up to its points.")

    @property
    def worked_prose(self) -> str:
        """The model answer, without the indentation that it has in its record."""
        return inspect.cleandoc(self.model).strip()

    @property
    def worked_code(self) -> str:
        return f'answer = r"""\n{self.worked_prose}\n"""'

    @property
    def blank_code(self) -> str:
        """The code that a notebook of format 2 has. Later ones have a Markdown cell."""
        return '# Write in place of the dots, between the quotes.\nanswer = r"""\n...\n"""'

    def judge(self, given: Any) -> Verdict:
        if not isinstance(given, str):
            return wrong("This answer must be text: a few sentences.", "not-text")
        words = len(given.split())
        if not self.fewest_words <= words <= self.most_words:
            span = f"Write between {self.fewest_words} and {self.most_words}."
            return wrong(f"That is {count(words, 'word')}. {span}", "length")
        for mistake in self.mistakes:
            if any(re.search(sign, given, re.IGNORECASE) for sign in mistake.signs):
                return mistake.verdict
        said = f"That is {count(words, 'word')}. Only a person can mark writing. {self.praise}"
        return Verdict("recorded", said.strip())


@dataclass(frozen=True, eq=False, kw_only=True)
class Number(Exercise):
    """Give a number. The signs of a mistake are its wrong values, and `nudge` is for any other.

    The answer may be rounded to two or more digits. `within` sets a fixed allowance instead: 0 for
    a count, or something generous for a value that is read off a plot. A wrong value is matched
    as strictly as the answer is.
    """

    answer: float
    nudge: str = ""
    within: float | None = None

    @property
    def worked_code(self) -> str:
        return self.solution or f"answer = {self.answer:.10g}"

    @property
    def summary(self) -> str:
        return self.praise

    @property
    def answer_key(self) -> list[Any]:
        return [self.answer, self.within]

    def shown(self, given: Any) -> str:
        values = numbers(given)
        if values is not None and values.size == 1 and math.isfinite(values.item()):
            return f"{values.item():,.10g}"
        return " ".join(given.split())[:100] if isinstance(given, str) else in_brief(given)

    def recorded(self, given: Any) -> Any:
        values = numbers(given)
        if values is not None and values.size == 1:
            return plain(values.item())
        return super().recorded(given) if isinstance(given, str | tuple) else None

    def judge(self, given: Any) -> Verdict:
        if isinstance(given, tuple) and len(given) > 1:
            return wrong(
                f"That is {len(given)} values, and the answer is one number. In Python a comma "
                "separates values, so a number is written as 4300 or 0.25.",
                "comma",
            )
        values = numbers(given)
        if values is None or values.size != 1:
            return wrong(
                "That cannot be read as one number. Give one, such as 4300 or 0.25, with no "
                "words or units.",
                "not-a-number",
            )
        value = values.item()
        if agrees(value, self.answer, self.within):
            return Verdict("correct", self.praise)
        if not math.isfinite(value):
            return wrong(f"That is {value}. {NOT_FINITE} {self.nudge}".strip(), "not-finite")
        return self._listed_mistake(value) or self._slip(value) or self.is_not(f"{value:,.10g}")

    def is_not(self, written: str) -> Verdict:
        """Return the verdict on a number about which nothing more is known."""
        said = f"It is not {written}. {self.nudge}".strip()
        return Verdict("not right yet", said, quotes_answer=True)

    def _listed_mistake(self, value: float) -> Verdict | None:
        """Find the record's nearest wrong value that this one agrees with."""
        signs = [(sign, mistake) for mistake in self.mistakes for sign in mistake.signs]
        for sign, mistake in sorted(signs, key=lambda pair: abs(pair[0] - value)):
            if agrees(value, sign, allowance(sign, self.answer, self.within)):
                return mistake.verdict
        return None

    def _slip(self, value: float) -> Verdict | None:
        """Notice the right answer with the wrong sign, in the wrong unit or rounded too far."""
        if agrees(-value, self.answer, self.within):
            return wrong("The size is right, but look again at the sign.", "wrong-sign")
        for times, said in THOUSANDFOLD.items():
            if math.isclose(value, times * self.answer, rel_tol=SLACK):
                return wrong(
                    f"That is a thousand times too {said}. Check its unit.", "thousandfold"
                )
        if self.within is None and math.isclose(value, self.answer, rel_tol=0.03):
            said = "That is close, but not close enough. If you rounded, keep more digits."
            return wrong(f"{said} {self.nudge}".strip(), "close")
        return None
