"""Project 3's exercise "p3-load": load your table."""

from dataclasses import replace

from course_utils.content.franchise_questions import load_the_table
from course_utils.content.franchises import in_project
from course_utils.content.franchises.project3 import ThirdFranchise, ThirdTruth
from course_utils.exercises.record import Exercise


def make_exercise(mine: ThirdFranchise, truth: ThirdTruth) -> Exercise:
    return replace(load_the_table(mine, truth), name="p3-load")


EXERCISE = in_project(3, make_exercise)
