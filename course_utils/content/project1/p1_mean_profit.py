"""Project 1's exercise "p1-mean-profit": read it in dollars."""

from course_utils.content.franchise_questions import TABLE_UNITS
from course_utils.content.franchises import Truth, in_project
from course_utils.content.franchises.project1 import FirstFranchise
from course_utils.exercises.answers import Number
from course_utils.exercises.labels import UNITS
from course_utils.exercises.record import Mistake


def make_exercise(mine: FirstFranchise, truth: Truth) -> Number:
    mean = truth.y.mean()
    answer = mean * mine.dollar_unit
    return Number(
        "p1-mean-profit",
        title="read it in dollars",
        question="What is the mean yearly profit of your restaurants before rent, in dollars?",
        hints=["Take the mean of the column. How many dollars is one of its units?"],
        answer=answer,
        solution='answer = towns["profit"].mean() * mine.dollar_unit',
        praise=f"The column's mean is {mean:.5g}, which is ${answer:,.0f}.",
        nudge="Take the mean of the whole profit column, and multiply it by `mine.dollar_unit`.",
        mistakes=[
            Mistake("table-units", TABLE_UNITS, mean),
            Mistake(
                "wrong-unit",
                "That is wrong by a factor of ten or more. Check the unit of your profit column.",
                *(mean * unit for unit in UNITS if unit != mine.dollar_unit),
            ),
            Mistake("total", "That is the total for all the towns.", answer * len(truth.y)),
        ],
        points=2,
        reteach="units",
    )


EXERCISE = in_project(1, make_exercise)
