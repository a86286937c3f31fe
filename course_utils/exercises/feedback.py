"""The result of a check: words for the learner, and a record that is saved beside them."""

import html
from dataclasses import asdict, dataclass, field
from typing import Any

from course_utils.exercises.catalogue import label_of
from course_utils.exercises.record import Outcome

RESULT = "application/vnd.where-to-open-next.result+json"
RESULT_VERSION = 1
FOR_MARKING = ("evidence", "cell", "above", "franchise", "borrowed", "unknown_name")
LEFTOVER = "leftover"  # The mistake of checking another exercise's answer.
# The mistakes of an answer that cannot be read. Being told of one says nothing of what is right.
UNREADABLE = ("not-a-letter", "not-digits", "not-a-number", "comma", "not-finite", "unreadable")
SIGNS = {
    "correct": "✓",
    "not right yet": "✗",
    "not tried yet": "○",
    "recorded": "✎",
    "no such exercise": "?",
}


@dataclass(frozen=True)
class Feedback:
    """The outcome of one check. It says everything in words, and takes the page's own colours.

    Attributes
    ----------
    name : the exercise
    outcome : "correct", "not right yet", "not tried yet", "no such exercise", or "recorded" for
        writing, which a person has to mark
    message : what the learner reads
    mistake : the id of the mistake that was made, or None
    given : the answer, as plain values. For a function, its source.
    evidence : what a right answer returned or drew, so that a marker can judge it again
    cell : the code of the cell that ran the check
    above : if that cell is only the check, the code of the one that was run before it
    franchise : in a project, the student's id and the class code that its data came from
    borrowed : the course's own functions that the answer is, or calls
    unknown_name : the name behind a NameError in the learner's code
    shown : the value that was judged, on one short line
    after_mistake : whether this question of the bank's got a wrong answer earlier in this kernel
    """

    name: str
    outcome: Outcome
    message: str
    mistake: str | None = None
    given: Any = None
    evidence: str | None = field(default=None, compare=False)
    cell: str | None = field(default=None, compare=False)
    above: str | None = field(default=None, compare=False)
    franchise: list[str] | None = None
    borrowed: list[str] | None = None
    unknown_name: str | None = None
    shown: str | None = field(default=None, compare=False)
    after_mistake: bool = field(default=False, compare=False)

    @property
    def passed(self) -> bool:
        """Whether the answer was right."""
        return self.outcome == "correct"

    @property
    def is_attempt(self) -> bool:
        """Whether an answer was given, and could be read."""
        return self.given is not None and self.mistake not in UNREADABLE

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        heading = f"{SIGNS[self.outcome]} {label_of(self.name)}: {self.outcome}."
        answer = f"Your answer: {self.shown}\n" if self.shown else ""
        return f"{heading}\n{answer}{self.message}"

    def _repr_html_(self) -> str:
        heading, *lines = html.escape(repr(self), quote=False).replace("$", "&#36;").splitlines()
        body = "".join(
            f"<pre>{line}</pre>" if line.startswith("  ") else f"<p>{line}</p>"
            for line in [f"<strong>{heading}</strong>", *lines]
        )
        look = "border-left: 4px solid; padding-left: 0.8em"
        return f'<div class="feedback mathjax_ignore tex2jax_ignore" style="{look}">{body}</div>'

    def saved(self) -> dict[str, Any]:
        """Return the record that a notebook keeps."""
        fields = asdict(self)
        for key in (*FOR_MARKING, "shown", "after_mistake"):
            if not fields[key]:
                del fields[key]
        return {"version": RESULT_VERSION, **fields}

    def _repr_mimebundle_(self, **_: Any) -> dict[str, Any]:
        return {RESULT: self.saved()}
