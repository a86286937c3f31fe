"""Project 2's exercise "p2-repair": repair the table."""

import numpy as np

from course_utils.content.franchises import after_the_choice
from course_utils.content.franchises.portable import Fit
from course_utils.content.franchises.project2 import SecondFranchise, SecondTruth
from course_utils.content.franchises.project2_repairs import SOUND
from course_utils.content.project2.shared import misrepaired
from course_utils.exercises.record import Mistake
from course_utils.exercises.values import Values
from course_utils.maths.inputs import Array


def _table(fit: Fit) -> Array:
    return np.column_stack([fit.x, fit.y])


def make_exercise(mine: SecondFranchise, truth: SecondTruth) -> Values:
    fit, typed = truth.repaired, truth.fits[SOUND]
    table, worst = _table(fit), abs(typed.errors).argmax()
    base_ten = []
    if fit.log_x:
        divisors = np.where([fit.log_x, fit.log_y], np.log(10), 1)  # One for each column.
        base_ten.append(table / divisors)
    return Values(
        "p2-repair",
        title="repair the table",
        question="""
            Make a copy of `towns` called `repaired`, and make the one repair that goes with your
            diagnosis. Keep the columns' names, and the rows in their order.

            | diagnosis | repair |
            | --- | --- |
            | non-linearity | Replace population with its `np.log`. Do not change profit. |
            | heteroscedasticity | Replace both columns with their `np.log`. |
            | an outlier | The accounts show that its profit is 10 times too large. Correct it. |
            | no problem | Change nothing. |
        """,
        hints=[
            "Start from `towns.copy()`, so that running the cell twice does not repair it twice.",
            '`repaired.loc[row, "profit"]` is one value, and `argmax` finds the row in which an '
            "array is largest.",
        ],
        variable="repaired",
        answer=table,
        columns=["population", "profit"],
        solution="""
            repaired = towns.copy()
            if diagnosis == "a":
                repaired["population"] = np.log(towns["population"])
            elif diagnosis == "b":
                repaired = np.log(towns)
            elif diagnosis == "c":
                repaired.loc[np.abs(residuals).argmax(), "profit"] /= 10
        """,
        explanation="This code covers every diagnosis. You need only the lines for your own. "
        "These repairs suit this project's data. Other data may need others.",
        praise="That is the table to use from here on.",
        nudge="Start again from a fresh copy of the file, and make just one repair.",
        mistakes=[
            *misrepaired(truth, _table),
            Mistake(
                "row-deleted",
                "That is the table without the town that has the largest residual. Every repair "
                "keeps all the rows: a wrong value is corrected, and a true one is evidence.",
                np.delete(_table(typed), worst, axis=0),
            ),
            Mistake(
                "base-ten",
                "Those are logs to base 10. They would repair the table too, but the later "
                "questions need natural logs, from np.log.",
                *base_ten,
            ),
        ],
        reteach="repair-engel",
        builds_on=["p2-diagnosis"],
    )


EXERCISE = after_the_choice(2, make_exercise)
