"""Project 2's exercise "p2-diagnosis": diagnose it."""

from dataclasses import dataclass

from course_utils.content.franchises import in_project
from course_utils.content.franchises.project2 import SecondFranchise, SecondTruth
from course_utils.content.franchises.project2_repairs import BEND, FUNNEL, SOUND, TYPO
from course_utils.exercises.answers import Choice


@dataclass(frozen=True, eq=False, kw_only=True)
class Diagnosis(Choice):
    """A choice whose worked code keeps its letter, since later solutions depend on it."""

    @property
    def worked_code(self) -> str:
        return f"{super().worked_code}\ndiagnosis = answer  # Later cells use this."


def make_exercise(mine: SecondFranchise, truth: SecondTruth) -> Diagnosis:
    signs = {
        BEND: ("A bend", "the dots lie on one side of zero at both ends, and the other between"),
        FUNNEL: ("A funnel", "the band grows steadily deeper from one end to the other"),
        TYPO: ("A typing error", "one dot lies many times further from zero than any other"),
        SOUND: ("Nothing wrong", "the dots form a level band of even depth, with none far outside"),
    }
    options = {}
    for letter, (words, sign) in signs.items():
        if letter == truth.diagnosis:
            options[letter] = (words, f"Here {sign}.")
        else:
            options[letter] = (words, f"With {words.lower()}, {sign}. This plot is not like that.")
    return Diagnosis(
        "p2-diagnosis",
        title="diagnose it",
        question="Just one of these is true of your line. Which does its residual plot show?",
        hints=["Follow the middle of the band from left to right, and then its two edges."],
        options=options,
        answer=truth.diagnosis,
        explanation="""
            The example has a funnel. The middle of its band stays near zero, so there is no bend,
            and its largest misses have company, so no one figure is to blame.
        """,
        points=2,
        reteach="match-the-lookalikes",
        builds_on=["p2-residuals"],
    )


EXERCISE = in_project(2, make_exercise)
