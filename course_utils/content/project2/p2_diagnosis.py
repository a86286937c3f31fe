"""Project 2's exercise "p2-diagnosis": diagnose the line."""

from dataclasses import dataclass

from course_utils.content.franchises import in_project
from course_utils.content.franchises.project2 import SecondFranchise, SecondTruth
from course_utils.content.franchises.project2_repairs import (
    HETEROSCEDASTIC,
    NON_LINEAR,
    SOUND,
    TYPO,
)
from course_utils.exercises.answers import Choice


@dataclass(frozen=True, eq=False, kw_only=True)
class Diagnosis(Choice):
    """A choice whose worked code keeps its letter, since later solutions depend on it."""

    @property
    def worked_code(self) -> str:
        return f"{super().worked_code}\ndiagnosis = answer  # Later cells use this."


def make_exercise(mine: SecondFranchise, truth: SecondTruth) -> Diagnosis:
    signs = {
        NON_LINEAR: (
            "Non-linearity",
            "the points follow a curve: on one side of zero at both ends, and on the other side "
            "in the middle",
        ),
        HETEROSCEDASTIC: (
            "Heteroscedasticity",
            "the spread of the points grows steadily from one end to the other",
        ),
        TYPO: (
            "An outlier from a typing error",
            "one point is many times further from zero than any other",
        ),
        SOUND: (
            "No problem",
            "the points form a horizontal band with an even spread, and none is far outside it",
        ),
    }
    options = {}
    for letter, (words, sign) in signs.items():
        if letter == truth.diagnosis:
            options[letter] = (words, f"Here {sign}.")
        else:
            options[letter] = (words, f"With {words.lower()}, {sign}. This plot is not like that.")
    return Diagnosis(
        "p2-diagnosis",
        title="diagnose the line",
        question="Exactly one of these describes your residual plot. Which one?",
        hints=[
            "Follow the middle of the band from left to right, and then its top and bottom edges."
        ],
        options=options,
        answer=truth.diagnosis,
        explanation="""
            The example shows heteroscedasticity. The middle of its band stays near zero, so there
            is no sign of non-linearity. Several residuals are nearly as large as the largest, so
            that one is not an outlier.
        """,
        points=2,
        reteach="match-the-lookalikes",
        builds_on=["p2-residuals"],
    )


EXERCISE = in_project(2, make_exercise)
