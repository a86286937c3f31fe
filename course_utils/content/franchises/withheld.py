"""Judge a question that depends on a marked choice, without revealing that choice."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from course_utils.exercises.pictures import Plot
from course_utils.exercises.record import Exercise, Verdict, wrong

COULD_BE = (
    "That could be right. Whether it is depends on your {choice}, so your teacher will mark it."
)
# These say only how an answer differs from one version's, which need not be the student's.
ONE_SIDED = {
    None,
    "wrong-values",
    "wrong-dots",
    "wrong-x",
    "wrong-y",
    "no-repair",
    "wrong-repair",
    "line",
    "too-stiff",
    "overfitted",
    "too-far",
}


@dataclass(frozen=True, eq=False, kw_only=True)
class Withheld(Exercise):
    """A question in one version for each option of a `choice`. It is not told which is right.

    An answer that passes any version is recorded. One that passes none is told its mistake.
    """

    choice: str
    versions: Sequence[Exercise]

    def shown(self, given: Any) -> str | None:
        return self.versions[0].shown(given)

    def recorded(self, given: Any) -> Any:
        return self.versions[0].recorded(given)

    def judge(self, given: Any) -> Verdict:
        verdicts = [version.judge(given) for version in self.versions]
        for verdict in verdicts:
            if verdict.outcome == "correct":
                said = COULD_BE.format(choice=self.choice)
                return Verdict("recorded", said, evidence=verdict.evidence)
        for verdict in verdicts:
            if verdict.mistake not in ONE_SIDED or len(set(verdicts)) == 1:
                return verdict
        nudge = getattr(self.versions[0], "nudge", "")
        return wrong(f"That is not right, whatever the {self.choice}. {nudge}".strip())


def fault(key: Exercise, evidence: str) -> Verdict:
    """Say what is wrong with a recorded plot, table or array that the right version rejects."""
    if isinstance(key, Plot):
        return key.judge_evidence(evidence)
    return key.judge(json.loads(evidence))
