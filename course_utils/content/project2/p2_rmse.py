"""Project 2's exercise "p2-rmse": fit a first line."""

import numpy as np

from course_utils.content.franchise_questions import TABLE_UNITS
from course_utils.content.franchises import in_project
from course_utils.content.franchises.portable import rms
from course_utils.content.franchises.project2 import SecondFranchise, SecondTruth
from course_utils.content.franchises.project2_repairs import SOUND
from course_utils.content.project2.shared import DIGITS, ThreeDigits
from course_utils.exercises.record import Mistake


def make_exercise(mine: SecondFranchise, truth: SecondTruth) -> ThreeDigits:
    fit, unit = truth.fits[SOUND], mine.dollar_unit
    rmse = rms(fit.errors)
    answer = rmse * unit
    return ThreeDigits(
        "p2-rmse",
        title="fit a first line",
        question="""
            Read the file `mine.csv_file` into a table called `towns`. Fit the least-squares line
            that predicts profit from population. Use every row, unchanged. What is the line's RMSE,
            in dollars?
        """,
        hints=["`np.polyfit(x, y, 1)` gives the slope first. Convert to dollars last."],
        answer=answer,
        libraries=["pandas"],
        solution="""
            towns = pd.read_csv(mine.csv_file)
            population, profit = towns["population"].to_numpy(), towns["profit"].to_numpy()
            first_slope, first_intercept = np.polyfit(population, profit, 1)
            residuals = profit - (first_intercept + first_slope * population)
            answer = np.sqrt(np.mean(residuals**2)) * mine.dollar_unit
        """,
        praise=f"The RMSE is ${answer:,.0f}. That number alone cannot say whether a line is a "
        "good model.",
        nudge="Use every row. np.polyfit takes the populations first. A residual is profit − "
        "(intercept + slope × population). The RMSE is the square root of the mean of their "
        f"squares, and that times `mine.dollar_unit` is in dollars. {DIGITS}",
        mistakes=[
            Mistake("table-units", TABLE_UNITS, rmse),
            Mistake(
                "half",
                "That is the square root of J, in dollars. J is half the mean squared error, and "
                "the RMSE has no half.",
                answer / np.sqrt(2),
            ),
            Mistake(
                "divisor",
                "That is the value of s, the residual standard error, whose divisor is m − 2. The "
                "RMSE divides by m.",
                fit.s * unit,
            ),
            Mistake(
                "mean-size",
                "That is the mean absolute error (MAE). The RMSE is the square root of the mean of "
                "the squared residuals.",
                abs(fit.errors).mean() * unit,
            ),
        ],
        reteach="rmse",
    )


EXERCISE = in_project(2, make_exercise)
