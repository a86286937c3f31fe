"""Project 1's exercise "p1-slope": read the slope."""

from course_utils.content.franchise_questions import TABLE_UNITS
from course_utils.content.franchises import Truth, in_project
from course_utils.content.franchises.project1 import FirstFranchise
from course_utils.content.project1.shared import IN_PEOPLE, UNFINISHED, best_theta
from course_utils.exercises.answers import Number
from course_utils.exercises.record import Mistake


def make_exercise(mine: FirstFranchise, truth: Truth) -> Number:
    theta = best_theta(truth)
    rise = theta[1] * 2_500 / mine.people_unit
    answer = rise * mine.dollar_unit
    return Number(
        "p1-slope",
        title="read the slope",
        question="""
            Fit the line with `descend_from` and your α, from `np.zeros(2)`, and call the result
            `theta`. One town has 2,500 more people than another. How many more dollars a year
            does the line predict for it, before rent?
        """,
        hints=["Convert twice: the people to the table's units, and the result to dollars."],
        answer=answer,
        solution="""
            theta = descend_from(X, y, np.zeros(2), alpha, mine.steps)
            answer = theta[1] * (2_500 / mine.people_unit) * mine.dollar_unit
        """,
        explanation="The intercept is the same for both towns, so it cancels in the difference.",
        praise=f"The line is θ = ({theta[0]:.5g}, {theta[1]:.5g}), and it rises by ${answer:,.0f} "
        "for every 2,500 people.",
        nudge="The difference in x is 2,500 divided by `mine.people_unit`. That times the slope, "
        "`theta[1]`, is the difference in profit, and that times `mine.dollar_unit` is in "
        f"dollars. {UNFINISHED}",
        mistakes=[
            Mistake("table-units", TABLE_UNITS, rise),
            Mistake(
                "one-unit",
                "That is the rise for one whole unit of population. How many units is 2,500?",
                theta[1],
                theta[1] * mine.dollar_unit,
            ),
            Mistake("input-in-people", IN_PEOPLE, answer * mine.people_unit),
            Mistake(
                "units-dropped",
                "That equals the slope times 2,500, which is right only if population and profit "
                "have the same unit, as in the chapters. Convert each with your own table's unit.",
                theta[1] * 2_500,
            ),
        ],
        points=2,
        reteach="slope-in-dollars",
        builds_on=["p1-gradient", "p1-descent", "p1-learning-rate"],
    )


EXERCISE = in_project(1, make_exercise)
