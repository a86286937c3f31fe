"""Project 3's exercise "p3-degree": choose."""

from course_utils.content.franchises import in_project
from course_utils.content.franchises.project3 import DEGREES, ThirdFranchise, ThirdTruth
from course_utils.exercises.answers import Choice


def make_exercise(mine: ThirdFranchise, truth: ThirdTruth) -> Choice:
    best, letters = truth.degree - 1, "abcdefghi"
    whys = ["That curve is too stiff to follow your towns."] * best
    whys += ["It has the lowest error on hidden towns."]
    whys += ["It fits your own towns better, but some of its bends are luck."] * DEGREES
    return Choice(
        "p3-degree",
        title="choose",
        question="Which degree should you use for new towns?",
        hints=["Which error speaks for towns that the curve has not seen?"],
        options={letter: (f"Degree {k + 1}", whys[k]) for k, letter in enumerate(letters)},
        answer=letters[best],
        points=2,
        reteach="choose-the-degree",
        builds_on=["p3-errors"],
    )


EXERCISE = in_project(3, make_exercise)
