"""Project 3's exercise "p3-degree": select the model."""

from string import ascii_lowercase

from course_utils.content.franchises import in_project
from course_utils.content.franchises.project3 import DEGREES, ThirdFranchise, ThirdTruth
from course_utils.exercises.answers import Choice

LETTERS = dict(enumerate(ascii_lowercase[:DEGREES], start=1))  # The option for each degree.


def _why(degree: int, best: int) -> str:
    """Say why a degree is or is not the one to use."""
    if degree < best:
        return "Its validation error is higher. It underfits: it cannot follow the real shape."
    if degree > best:
        return "Its training error is lower, but its validation error is higher. It overfits."
    return "It has the lowest validation error."


def make_exercise(mine: ThirdFranchise, truth: ThirdTruth) -> Choice:
    return Choice(
        "p3-degree",
        title="select the model",
        question="Which degree should you use for new towns?",
        hints=["Which measures generalisation: the training error, or the validation error?"],
        options={
            letter: (f"Degree {degree}", _why(degree, truth.degree))
            for degree, letter in LETTERS.items()
        },
        answer=LETTERS[truth.degree],
        points=2,
        reteach="choose-the-degree",
        builds_on=["p3-errors"],
    )


EXERCISE = in_project(3, make_exercise)
