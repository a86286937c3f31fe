"""What the learner reads."""

import html
from dataclasses import dataclass
from typing import Literal

Outcome = Literal["correct", "not right yet", "not tried yet", "no such exercise"]
Verdict = tuple[Outcome, str]
SIGNS = {"correct": "✓", "not right yet": "✗", "not tried yet": "○", "no such exercise": "?"}


def wrong(message: str) -> Verdict:
    """Fail an answer, with what to try next."""
    return "not right yet", message


@dataclass(frozen=True)
class Feedback:
    """The outcome of one check. It says everything in words, and takes the page's own colours."""

    name: str
    outcome: Outcome
    message: str

    @property
    def passed(self) -> bool:
        """Whether the answer was right."""
        return self.outcome == "correct"

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return f"{SIGNS[self.outcome]} {self.name}: {self.outcome}.\n{self.message}"

    def _repr_html_(self) -> str:
        heading, *lines = html.escape(repr(self), quote=False).replace("$", "&#36;").splitlines()
        body = "".join(
            f"<pre>{line}</pre>" if line.startswith("  ") else f"<p>{line}</p>"
            for line in [f"<strong>{heading}</strong>", *lines]
        )
        look = "border-left: 4px solid; padding-left: 0.8em"
        return f'<div class="feedback mathjax_ignore tex2jax_ignore" style="{look}">{body}</div>'
