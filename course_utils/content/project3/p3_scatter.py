"""Project 3's exercise "p3-scatter": plot it."""

from dataclasses import replace

from course_utils.content.franchise_questions import draw_the_towns
from course_utils.content.franchises import in_project
from course_utils.content.franchises.project3 import ThirdFranchise, ThirdTruth
from course_utils.exercises.record import Exercise


def make_exercise(mine: ThirdFranchise, truth: ThirdTruth) -> Exercise:
    return replace(
        draw_the_towns(mine, truth),
        name="p3-scatter",
        explanation="The points follow a curve. Cross-validation will choose its degree.",
        praise=f"The scatter plot has a point for each of the {len(truth.x)} towns, near a curve.",
    )


EXERCISE = in_project(3, make_exercise)
