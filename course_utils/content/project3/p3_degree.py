"""Project 3's exercise "p3-degree": choose."""

from string import ascii_lowercase

from course_utils.content.franchises import in_project
from course_utils.content.franchises.project3 import DEGREES, ThirdFranchise, ThirdTruth
from course_utils.exercises.answers import Choice

LETTERS = dict(enumerate(ascii_lowercase[:DEGREES], start=1))  # The option for each degree.


def _why(degree: int, best: int) -> str:
    """Say why a degree is or is not the one to use."""
    if degree < best:
        return "That curve is too stiff to follow your towns."
    if degree > best:
        return "It fits your own towns better, but some of its bends are luck."
    return "It has the lowest error on hidden towns."


def make_exercise(mine: ThirdFranchise, truth: ThirdTruth) -> Choice:
    return Choice(
        "p3-degree",
        title="choose",
        question="Which degree should you use for new towns?",
        hints=["Which error speaks for towns that the curve has not seen?"],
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
